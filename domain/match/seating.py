"""Laying a table and filling its seats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from domain.game import AnyGame, Event
from domain.match import events
from domain.match.change import Change, finish, require_unfinished
from domain.match.state import OPEN, AnyMatch, Occupant
from domain.refusal import Code, Refusal, invalid
from domain.result import drawn
from domain.saves import Errand
from domain.units import DAY, HOUR, MatchId, Millis, PlayerId, Seat
from domain.wire import TimeControl


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """A match that somebody asks for. A fork begins with the events that it `inherits`."""

    occupants: Sequence[Occupant]
    options: dict[str, Any]
    seed: str
    host: PlayerId | None = None
    setup: dict[str, Any] | None = None
    from_record: bool = False
    parent: MatchId | None = None
    clock: TimeControl | None = None
    rated: bool = False
    public: bool = False
    fork: events.ForkPoint | None = None
    inherits: Sequence[Event] = ()

    @property
    def patience(self) -> int:
        """How long the table waits for its players."""
        if self.clock and self.clock.days:
            return 7 * DAY
        return HOUR if self.public else DAY

    def expiry(self, now: Millis | None) -> Millis | None:
        is_full = all(occupant.player or occupant.level for occupant in self.occupants)
        return None if is_full or now is None else Millis(now + self.patience)


def plan_errand(errand: Errand, player: PlayerId, save: MatchId, seed: str) -> Plan:
    occupants = [Occupant(player), *[Occupant(level=errand.level)] * (errand.seats - 1)]
    return Plan(occupants=occupants, options=errand.options, seed=seed, host=player, parent=save)


def plan_again(match: AnyMatch, player: PlayerId, seed: str) -> Plan:
    """The same table with every seat moved on by one, and other people's seats kept for them."""
    occupants = []
    for occupant in (match.occupants[-1], *match.occupants[:-1]):
        if occupant.player == player:
            occupants.append(Occupant(player))
        elif occupant.player:
            occupants.append(Occupant(kept_for=occupant.player))
        else:
            occupants.append(Occupant(level=occupant.level, kept_for=occupant.kept_for))

    created = match.created
    return Plan(
        occupants=occupants,
        options=created.options,
        seed=seed,
        host=player,
        clock=created.clock,
        rated=created.rated and not any(occupant.level for occupant in occupants),
        public=created.public,
    )


def seatings(occupants: Sequence[Occupant]) -> Iterator[Event]:
    for seat, occupant in enumerate(occupants):
        if occupant.player:
            yield events.Seated(Seat(seat), occupant.player)
        elif occupant.level:
            yield events.BotSeated(Seat(seat), occupant.level)
        elif occupant.kept_for:
            yield events.Reserved(Seat(seat), occupant.kept_for)


def join(game: AnyGame, match: AnyMatch, player: PlayerId, seat: Seat | None) -> Change:
    require_unfinished(match)
    if seat is not None and not 0 <= seat < len(match.occupants):
        raise invalid("no-such-seat", last=len(match.occupants) - 1)

    own = match.seat_kept_for(player)
    free = [each for each in match.open_seats if match.occupants[each] == OPEN]
    choices = free if own is None else [own]
    if not choices:
        raise Refusal(Code.FORBIDDEN, "seats-kept" if match.open_seats else "table-full")
    if seat is not None and seat not in choices:
        raise Refusal(Code.FORBIDDEN, "seat-taken", seat=seat)

    return Change(match).then(game, [events.Seated(choices[0] if seat is None else seat, player)])


def fill(game: AnyGame, match: AnyMatch, player: PlayerId, level: str) -> Change:
    require_unfinished(match)
    if player != match.created.host:
        raise Refusal(Code.FORBIDDEN, "host-only")
    if not match.open_seats:
        raise Refusal(Code.FORBIDDEN, "table-full")
    return Change(match).then(game, [events.BotSeated(seat, level) for seat in match.open_seats])


def turn_down(game: AnyGame, match: AnyMatch, player: PlayerId) -> Change:
    """Declines a challenge. A larger table can go on without the player."""
    require_unfinished(match)
    seat = match.seat_kept_for(player)
    if seat is None:
        raise Refusal(Code.FORBIDDEN, "not-invited")
    if len(match.occupants) == 2:
        return close(game, match, "declined")
    return Change(match).then(game, [events.Vacated(seat)])


def stand_up(game: AnyGame, match: AnyMatch, seat: Seat) -> Change:
    """Leaves before the start."""
    if match.occupants[seat].player == match.created.host:
        return close(game, match, "cancelled")
    return Change(match).then(game, [events.Vacated(seat)])


def close(game: AnyGame, match: AnyMatch, reason: str) -> Change:
    require_unfinished(match)
    return finish(game, Change(match), drawn(len(match.occupants), reason))
