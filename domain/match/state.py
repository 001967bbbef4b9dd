"""A match's state, as a fold over its events."""

from collections.abc import Iterable
from typing import Any, Generic, TypeAlias, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from domain.game import AnyGame, Event, StateT
from domain.match import events
from domain.match.events import ClocksSet, Created, MatchEvent
from domain.result import Result
from domain.tuples import with_item
from domain.units import MatchId, Millis, PlayerId, Seat
from domain.wire import Offer, OfferKind, Status

# How many of the game's events a take-back can undo.
LONGEST_PAST = 24

# The reasons for which a table closes without a game having been decided.
CLOSINGS = ("cancelled", "declined", "expired")

MATCH_EVENTS = frozenset(get_args(MatchEvent))


class Occupant(Struct, frozen=True):
    """A person, a bot, a bot that stands in for a person, or with neither an open seat."""

    player: PlayerId | None = None
    level: str | None = None
    left: bool = False
    resigned: bool = False
    kept_for: PlayerId | None = None


OPEN = Occupant()


class Match(Struct, Generic[StateT], frozen=True, gc=False):
    """`played` counts the game's own events, which is what keys the random stream.

    `past` has the state before each event that could be taken back, with that event's version.
    `offered` is what each seat has asked for since the last move.
    """

    created: Created
    occupants: tuple[Occupant, ...]
    state: StateT
    version: int = 1
    played: int = 0
    started: bool = False
    result: Result | None = None
    next_match: MatchId | None = None
    clocks: ClocksSet | None = None
    offer: Offer | None = None
    back_to: int | None = None
    offered: tuple[tuple[Seat, OfferKind], ...] = ()
    past: tuple[tuple[int, StateT], ...] = ()

    # These follow from the occupants. Every move asks for them, so they are kept.
    seats: dict[PlayerId, Seat] = {}
    people: frozenset[Seat] = frozenset()  # The seats that are neither left nor held by a bot.
    is_between_people: bool = False
    has_bots: bool = False

    @property
    def status(self) -> Status:
        if self.result:
            return "finished"
        return "playing" if self.started else "waiting"

    @property
    def open_seats(self) -> list[Seat]:
        return [
            Seat(seat)
            for seat, occupant in enumerate(self.occupants)
            if not occupant.player and not occupant.level
        ]

    @property
    def is_ready_to_start(self) -> bool:
        return not self.started and not self.result and not self.open_seats

    @property
    def is_rated(self) -> bool:
        if not self.created.rated or self.was_closed:
            return False
        return all(occupant.player or not occupant.level for occupant in self.occupants)

    @property
    def was_closed(self) -> bool:
        return self.result is not None and self.result.reason in CLOSINGS

    def seat_of(self, player: PlayerId) -> Seat | None:
        return self.seats.get(player)

    def seat_kept_for(self, player: PlayerId) -> Seat | None:
        for seat, occupant in enumerate(self.occupants):
            if occupant.kept_for == player:
                return Seat(seat)
        return None


AnyMatch: TypeAlias = Match[Any]


def begin(game: AnyGame, created: Created) -> AnyMatch:
    fewest, most = game.seats
    if created.game != game.id or not fewest <= created.seats <= most:
        raise ValueError(f"this is not a match of {game.id}")

    options = msgspec.convert(created.options, game.options_type)
    return Match(created, (OPEN,) * created.seats, game.initial(options, created.seats))


def evolve(game: AnyGame, match: AnyMatch, event: Event) -> AnyMatch:
    version = match.version + 1
    if type(event) in MATCH_EVENTS:
        return replace(_evolve_table(match, event), version=version)

    if match.offered:
        match = _after_a_move(match)
    return replace(
        match,
        state=game.evolve(match.state, event),
        version=version,
        played=match.played + 1,
        past=_past_before(game, match, event),
    )


def fold(game: AnyGame, history: Iterable[Event], match: AnyMatch | None = None) -> AnyMatch:
    """Replays a stream from its first event, or on from a snapshot."""
    for event in history:
        if match is not None:
            match = evolve(game, match, event)
        elif isinstance(event, Created):
            match = begin(game, event)
        else:
            break

    if match is None:
        raise ValueError("a stream must begin by creating its match")
    return match


def legal(game: AnyGame, match: AnyMatch, seat: Seat | None, now: Millis) -> list[str]:
    if seat is None or match.result or not match.started or match.occupants[seat].left:
        return []
    return game.legal(match.state, seat, now)


def due(game: AnyGame, match: AnyMatch) -> Millis | None:
    """When time next matters: to the game, to a clock, or to a table that does not start."""
    if match.result:
        return None
    if not match.started:
        return match.created.expires

    by_rules = game.timekeeping.due(match.state) if game.timekeeping else None
    clocks = match.clocks
    if clocks is None or not clocks.running:
        return by_rules

    flag_falls = Millis(clocks.at + min(clocks.left[seat] for seat in clocks.running))
    return flag_falls if by_rules is None else min(by_rules, flag_falls)


def bot_to_move(game: AnyGame, match: AnyMatch, now: Millis) -> Seat | None:
    for seat, occupant in enumerate(match.occupants):
        if occupant.level and _has_bot_work(game, match, Seat(seat), now):
            return Seat(seat)
    return None


def _has_bot_work(game: AnyGame, match: AnyMatch, seat: Seat, now: Millis) -> bool:
    """On a team, a bot does only what the others would have to wait for."""
    if game.cooperative and game.may_wait and game.may_wait(match.state, seat):
        return False
    return bool(legal(game, match, seat, now))


def changes_listing(game: AnyGame, before: AnyMatch, after: AnyMatch) -> bool:
    if before.started != after.started or before.result is not after.result:
        return True
    if game.marks and game.marks(before.state) != game.marks(after.state):
        return True
    return before.occupants is not after.occupants


def has_offers(game: AnyGame, match: AnyMatch) -> bool:
    """Draws and take-backs are between rivals, with nothing else at stake."""
    return match.created.seats > 1 and not match.created.parent and not game.cooperative


def _past_before(game: AnyGame, match: AnyMatch, event: Event) -> tuple[tuple[int, Any], ...]:
    if match.created.from_record or not has_offers(game, match):
        return ()
    if isinstance(event, game.chance) and match.is_between_people:
        return ()
    return (*match.past[1 - LONGEST_PAST :], (match.version + 1, match.state))


def _after_a_move(match: AnyMatch) -> AnyMatch:
    """A draw offer outlasts its maker's own move. Another player's move declines it."""
    stands = match.offer if match.offer and match.offer.kind == "draw" else None
    return replace(match, offer=stands, back_to=None, offered=())


def _evolve_table(match: AnyMatch, event: Event) -> AnyMatch:
    if isinstance(event, events.SeatEvent):
        occupant = _occupant_after(match.occupants[event.seat], event)
        match = _seated(match, with_item(match.occupants, event.seat, occupant))

    match event:
        case events.Started():
            return replace(match, started=True)
        case events.Finished(result):
            return replace(match, result=result, offer=None, past=())
        case ClocksSet():
            return replace(match, clocks=event)
        case events.Left():
            return replace(match, offer=None, past=())
        case events.StoodIn():
            return replace(match, offer=None)
        case events.Continued(match=next_match):
            return replace(match, next_match=next_match)
        case Created():
            raise ValueError("a match is created only once")
    return _evolve_offer(match, event) if isinstance(event, events.OfferEvent) else match


def _seated(match: AnyMatch, occupants: tuple[Occupant, ...]) -> AnyMatch:
    seats, people, has_bots = {}, [], False
    for seat, occupant in enumerate(occupants):
        if occupant.player:
            seats[occupant.player] = seat
        if occupant.level and not occupant.left:
            has_bots = True
        elif occupant.player and not occupant.left:
            people.append(seat)

    return replace(
        match,
        occupants=occupants,
        seats=seats,
        people=frozenset(people),
        is_between_people=len(seats) > 1,
        has_bots=has_bots,
    )


def _evolve_offer(match: AnyMatch, event: events.OfferEvent) -> AnyMatch:
    match event:
        case events.Offered(seat, kind, waiting, back_to):
            offer = Offer(match.version + 1, kind, seat, waiting)
            offered = (*match.offered, (seat, kind))
            return replace(match, offer=offer, back_to=back_to, offered=offered)
        case events.OfferAccepted(seat):
            assert match.offer is not None
            waiting = tuple(other for other in match.offer.waiting if other != seat)
            return replace(match, offer=replace(match.offer, waiting=waiting))
        case events.OfferDeclined():
            return replace(match, offer=None)
        case events.TakenBack(back_to=back_to):
            earlier = tuple(step for step in match.past if step[0] < back_to)
            state = dict(match.past)[back_to]
            return replace(match, state=state, past=earlier, offer=None, offered=())


def _occupant_after(occupant: Occupant, event: events.SeatEvent) -> Occupant:
    match event:
        case events.Seated(player=player):
            return Occupant(player=player)
        case events.BotSeated(level=level):
            return Occupant(level=level)
        case events.Reserved(player=player):
            return Occupant(kept_for=player)
        case events.Vacated():
            return OPEN
        case events.Left(resigned=resigned):
            return replace(occupant, left=True, resigned=resigned)
        case events.StoodIn(level=level):
            return replace(occupant, level=level)
        case events.CameBack():
            return replace(occupant, level=None)
        case events.EngineFailed():
            return replace(occupant, level="hard")
