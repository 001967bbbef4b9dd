"""Leaving a match under way: by choice, on time, or by staying away."""

from msgspec.structs import replace

from domain.game import AnyGame
from domain.match import events
from domain.match.change import (
    Change,
    context_of,
    finish,
    require_started,
    require_still_seated,
    require_unfinished,
)
from domain.match.clocks import timed
from domain.match.events import LeavingCause
from domain.match.state import AnyMatch
from domain.refusal import Code, Refusal
from domain.result import Result, drawn, won_by
from domain.units import Millis, Seat, all_seats, opponent


def depart(game: AnyGame, match: AnyMatch, leaving: events.Left, now: Millis) -> Change:
    change = Change(match).then(game, [leaving])
    if game.depart:
        context = context_of(change.match, now)
        change = change.then(game, game.depart(match.state, leaving.seat, context))

    if result := _result_after(game, change.match, leaving):
        change = finish(game, change, result)
    return timed(game, change, now)


def forfeit(game: AnyGame, match: AnyMatch, seat: Seat, cause: LeavingCause, now: Millis) -> Change:
    return depart(game, match, events.Left(seat, resigned=True, cause=cause), now)


def claim(game: AnyGame, match: AnyMatch, seat: Seat, absent: Seat, now: Millis) -> Change:
    """The server has checked that the grace is over."""
    require_claimable(game, match, seat, absent)
    return forfeit(game, match, absent, "absence", now)


def stand_in(
    game: AnyGame, match: AnyMatch, seat: Seat, absent: Seat, level: str, now: Millis
) -> Change:
    require_claimable(game, match, seat, absent)
    if match.occupants[absent].level:
        raise Refusal(Code.FORBIDDEN, "bot-stands-in")
    return hold_seat(game, match, absent, level, now)


def hold_seat(game: AnyGame, match: AnyMatch, absent: Seat, level: str, now: Millis) -> Change:
    return timed(game, Change(match).then(game, [events.StoodIn(absent, level)]), now)


def come_back(game: AnyGame, match: AnyMatch, seat: Seat, now: Millis) -> Change:
    require_unfinished(match)
    return timed(game, Change(match).then(game, [events.CameBack(seat)]), now)


def is_held(match: AnyMatch, seat: Seat | None) -> bool:
    """Whether a bot holds this person's seat for them."""
    if seat is None or match.result:
        return False
    occupant = match.occupants[seat]
    return bool(occupant.player and occupant.level and not occupant.left)


def allows_claims(game: AnyGame, match: AnyMatch) -> bool:
    """With days for each move, being away is the usual thing."""
    if game.cooperative:
        return False

    control = match.created.clock
    return match.status == "playing" and match.is_between_people and not (control and control.days)


def require_claimable(game: AnyGame, match: AnyMatch, seat: Seat, absent: Seat) -> None:
    require_still_seated(match, seat)
    require_started(match)
    if not allows_claims(game, match):
        raise Refusal(Code.FORBIDDEN, "no-claims")

    is_other_seat = absent != seat and 0 <= absent < len(match.occupants)
    if not is_other_seat or not match.occupants[absent].player or match.occupants[absent].left:
        raise Refusal(Code.FORBIDDEN, "not-another-player")


def _result_after(game: AnyGame, match: AnyMatch, leaving: events.Left) -> Result | None:
    seat, seats = leaving.seat, len(match.occupants)
    lost = won_by(set(all_seats(seats)) - {seat}, seats, "resignation")
    result = game.result(match.state) if game.depart else lost
    if result is None:
        return None

    if leaving.cause == "time" and game.can_win and not game.can_win(match.state, opponent(seat)):
        return drawn(seats, "time-draw")

    # A player may leave while ahead and win by it, but to resign is always to lose.
    if leaving.resigned and result.outcomes[seat] != "loss":
        result = replace(lost, scores=result.scores, rounds=result.rounds)
    return result if leaving.cause == "choice" else replace(result, reason=leaving.cause)
