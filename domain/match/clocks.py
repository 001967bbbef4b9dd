"""Players' clocks. An event sets them whenever they change hands, so replay needs no time."""

from domain.game import AnyGame
from domain.match import events
from domain.match.change import Change
from domain.match.state import AnyMatch, legal
from domain.refusal import invalid
from domain.rounds import NEXT
from domain.units import DAY, Millis, Seat
from domain.wire import ClockFace, TimeControl

LEAST_SECONDS = 10


def check_control(control: TimeControl, seats: int) -> None:
    if seats == 1:
        raise invalid("clock-alone")

    is_live = control.seconds >= LEAST_SECONDS and not control.days
    is_daily = control.days and not control.seconds and not control.increment
    if not is_live and not is_daily:
        raise invalid("clock-unclear", least=LEAST_SECONDS)


def timed(game: AnyGame, change: Change, now: Millis, mover: Seat | None = None) -> Change:
    """Adds the clocks' new setting to a change, if it has one."""
    match = change.match
    control = match.created.clock
    if control is None or not match.started:
        return change

    running = tuple(seat for seat in sorted(match.people) if _is_thinking(game, match, seat, now))
    was_running = match.clocks.running if match.clocks else ()
    left = time_left(match, now)

    if control.days:
        for seat in was_running:
            if not match.result and (seat == mover or seat not in running):
                left[seat] = control.days * DAY
    elif mover in was_running and mover not in running and not match.result:
        left[mover] += control.increment * 1000

    if match.clocks and running == was_running and left == time_left(match, now):
        return change
    return change.then(game, [events.ClocksSet(now, tuple(left), running)])


def give_back(game: AnyGame, match: AnyMatch, millis: int, now: Millis) -> Change:
    """Returns to the running clocks the time for which the server was down."""
    assert match.clocks is not None
    running = match.clocks.running
    left = time_left(match, Millis(now - millis))
    returned = [events.TimeReturned(millis), events.ClocksSet(now, tuple(left), running)]
    return Change(match).then(game, returned)


def time_left(match: AnyMatch, now: Millis) -> list[int]:
    """Below zero for a flag that has fallen, so that the first to fall can be told."""
    control, clocks = match.created.clock, match.clocks
    assert control is not None
    if clocks is None:
        return [control.days * DAY + control.seconds * 1000] * len(match.occupants)

    left = list(clocks.left)
    for seat in clocks.running:
        left[seat] -= max(now - clocks.at, 0)
    return left


def fallen_flag(match: AnyMatch, now: Millis) -> Seat | None:
    if match.clocks is None or not match.clocks.running:
        return None

    left = time_left(match, now)
    first = min(match.clocks.running, key=lambda seat: left[seat])
    return first if left[first] <= 0 else None


def faces(match: AnyMatch, now: Millis) -> tuple[ClockFace | None, ...] | None:
    """Bots play without a clock."""
    if match.created.clock is None:
        return None

    running = match.clocks.running if match.clocks else ()
    shown = []
    for seat, millis in enumerate(time_left(match, now)):
        occupant = match.occupants[seat]
        is_bot = occupant.level and not occupant.player
        shown.append(None if is_bot else ClockFace(max(millis, 0), seat in running))
    return tuple(shown)


def _is_thinking(game: AnyGame, match: AnyMatch, seat: Seat, now: Millis) -> bool:
    """Reading a round's summary costs no time."""
    if game.may_wait and game.may_wait(match.state, seat):
        return False
    return legal(game, match, seat, now) not in ([], [NEXT])
