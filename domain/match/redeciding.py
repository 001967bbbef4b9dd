"""Recorded commands, put through today's rules again with their own seed and times."""

from collections import deque
from collections.abc import Collection, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from domain.game import AnyGame, Event
from domain.match import clocks, commands, departures, events, pausing, requests, seating
from domain.match.change import Change, finish
from domain.match.seating import Plan
from domain.match.state import MATCH_EVENTS, AnyMatch, due, fold
from domain.refusal import Code, Refusal
from domain.units import Millis, PlayerId, Seat
from domain.worlds.log import Paused, Resumed

# More than a take-back can reach over.
ACTIONS_REMEMBERED = 200

SEATINGS = (events.Seated, events.BotSeated, events.Reserved)
OPENINGS = (events.Known, events.Started)


class Command(NamedTuple):
    """Who did what and when. Its recorded `events` also hold what the text leaves unsaid."""

    actor: str | None
    action: str
    at: Millis
    events: Sequence[Event] = ()


class Difference(NamedTuple):
    """The first event that is not the same. `error` is a refusal or a fault of today's rules."""

    version: int
    command: Command
    recorded: Event | None
    decided: Event | None = None
    error: Exception | None = None


class Redecider:
    """Takes a stream's commands in order, as long as none differs."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._match: AnyMatch | None = None
        self._actors: deque[tuple[int, str | None]] = deque(maxlen=ACTIONS_REMEMBERED)

    def check(self, command: Command) -> Difference | None:
        first = self._match.version + 1 if self._match else 1
        try:
            recorded, change = self._decide(command)
        except Exception as error:
            return Difference(first, command, command.events[0], error=error)

        for version, (old, new) in enumerate(zip_longest(recorded, change.events), start=first):
            if old != new:
                return Difference(version, command, old, new)

        self._match = change.match
        self._actors.append((first, command.actor))
        return None

    def _decide(self, command: Command) -> tuple[Sequence[Event], Change]:
        game, match = self._game, self._match
        if match is not None:
            _require_on_time(game, match, command)
            own = [version for version, actor in self._actors if actor == command.actor]
            return command.events, carry_out(game, match, command, own)

        # An option that has been added since is no difference, as it has its default.
        created, *others = command.events
        assert isinstance(created, events.Created)
        created = replace(created, options=commands.full_options(game, created.options))

        now = None if created.expires is None else command.at
        change = commands.create(game, _plan(game, created, others), now)
        return [created, *others], started_if_full(game, change, command.at, command.events)


def carry_out(
    game: AnyGame, match: AnyMatch, command: Command, own_actions: Collection[int]
) -> Change:
    """What the server does with a command. `own_actions` are as for a take-back."""
    if command.actor is None:
        change = _by_server(game, match, command)
    elif command.events and type(command.events[0]) not in MATCH_EVENTS:
        change = play(game, match, command)
    else:
        player = PlayerId(command.actor)
        change = (
            _about_seats(game, match, command)
            or requests.grant(game, match, player, command.action, own_actions, command.at)
            or play(game, match, command)
        )
    return started_if_full(game, change, command.at, command.events)


def play(game: AnyGame, match: AnyMatch, command: Command) -> Change:
    """Takes the command as a game's action, whatever its text looks like."""
    is_seatless_host = command.actor == match.created.host and _seat(match, command) is None
    if is_seatless_host and command.action.lower() in commands.DEPARTURES:
        return seating.close(game, match, "cancelled")
    return commands.act(game, match, _own_seat(match, command), command.action, command.at)


def started_if_full(
    game: AnyGame, change: Change, now: Millis, recorded: Sequence[Event] = ()
) -> Change:
    if not change.match.is_ready_to_start:
        return change

    known = next((event for event in recorded if isinstance(event, events.Known)), None)
    return commands.start(game, change, now, known)


def seat_of_actor(match: AnyMatch, actor: str) -> Seat | None:
    number = actor.removeprefix("bot:")
    if number != actor and number.isdecimal() and int(number) < len(match.occupants):
        return Seat(int(number))
    return match.seat_of(PlayerId(actor))


def _plan(game: AnyGame, created: events.Created, others: Sequence[Event]) -> Plan:
    """What a fork inherits is taken as given: it was decided in its source."""
    laid = list(takewhile(lambda event: not isinstance(event, OPENINGS), others))
    seatings = [event for event in laid if isinstance(event, SEATINGS)]
    return Plan(
        occupants=fold(game, [created, *seatings]).occupants,
        options=created.options,
        seed=created.seed,
        host=created.host,
        setup=created.setup,
        from_record=created.from_record,
        parent=created.parent,
        clock=created.clock,
        rated=created.rated,
        public=created.public,
        fork=created.fork,
        inherits=laid[len(seatings) :] if created.fork else (),
    )


def _require_on_time(game: AnyGame, match: AnyMatch, command: Command) -> None:
    """A server meets every deadline before it takes a command, and none before its time."""
    deadline = due(game, match)
    is_due = deadline is not None and deadline <= command.at
    by_server = command.action if command.actor is None else None

    if by_server == "tick" and not is_due:
        raise Refusal(Code.STALE, "nothing-due")
    if is_due and by_server not in ("tick", "downtime", pausing.PAUSE, pausing.RESUME):
        raise Refusal(Code.STALE, "deadline-missed")


def _by_server(game: AnyGame, match: AnyMatch, command: Command) -> Change:
    """All but a tick bring a fact from outside the rules, which only the record can tell."""
    match command.events:
        case _ if command.action == "tick":
            return commands.tick(game, match, command.at)
        case [*_, Paused(tick=tick) | Resumed(tick=tick)]:
            return pausing.switch(game, match, command.action, tick, command.at)
        case [events.ErrandEnded(result=result), *_]:
            return commands.settle(game, match, result, command.at)
        case [events.TimeReturned(millis=millis), *_]:
            return clocks.give_back(game, match, millis, command.at)
        case [events.StoodIn(seat=seat, level=level), *_]:
            return departures.hold_seat(game, match, seat, level, command.at)
        case [events.EngineFailed() as failure]:
            return Change(match).then(game, [failure])
        case [events.Finished(result=result)] if match.created.from_record:
            return finish(game, Change(match), result)
    raise Refusal(Code.BAD_REQUEST, "unknown-command")


def _about_seats(game: AnyGame, match: AnyMatch, command: Command) -> Change | None:
    player = PlayerId(command.actor or "")
    match command.action.split(), command.events:
        case ["join"], [events.Seated(seat=seat), *_]:
            return seating.join(game, match, player, seat)
        case ["join"], _:
            return seating.join(game, match, player, None)
        case ["again"], [events.Continued(match=rematch)]:
            return Change(match).then(game, [events.Continued(_own_seat(match, command), rematch)])
    return None


def _seat(match: AnyMatch, command: Command) -> Seat | None:
    return seat_of_actor(match, command.actor or "")


def _own_seat(match: AnyMatch, command: Command) -> Seat:
    seat = _seat(match, command)
    if seat is None:
        raise Refusal(Code.FORBIDDEN, "actor-not-seated")
    return seat
