"""Go with area scoring, no suicide and positional superko."""

import re
from collections.abc import Iterator

from domain.actions import unknown_action, words
from domain.bits import each_index
from domain.game import Context
from domain.games.go.grid import Grid, Point, handicap_points, point_name
from domain.games.go.position import BLACK, WHITE, Position
from domain.games.go.reading.survey import propose_dead
from domain.games.go.scoring import score
from domain.games.go.state import (
    PASS,
    Accepted,
    Count,
    CountOpened,
    GoEvent,
    Marked,
    Passed,
    Placed,
    Resumed,
    Scored,
    Start,
    State,
    StonesSet,
)
from domain.refusal import illegal, invalid, require, require_turn
from domain.result import Result, drawn, won_by
from domain.text import quoted
from domain.units import Millis, Seat, opponent

POINT_PATTERN = re.compile(r"[a-z][0-9]{1,2}")


def start(state: State, context: Context) -> list[GoEvent]:
    stones = handicap_points(state.options.size, state.options.handicap)
    return set_up(state, Start(stones, turn=1), context) if stones else []


def set_up(state: State, given: Start, context: Context) -> list[GoEvent]:
    grid = state.position.grid
    black, white = (
        ["".join(words(name)) for name in names] for names in (given.black, given.white)
    )
    for name in black + white:
        if name not in grid.point:
            raise invalid("off-the-board", point=quoted(name), corner=_far_corner(grid))

    position = Position.of(grid.size, black, white)
    if shared := position.black & position.white:
        raise invalid("set-up-twice", point=grid.names(shared)[0])
    if smothered := position.smothered(BLACK) | position.smothered(WHITE):
        raise invalid("set-up-smothered", point=grid.names(smothered)[0])
    return [StonesSet(grid.names(position.black), grid.names(position.white), given.turn)]


def decide(state: State, seat: Seat, action: str, context: Context) -> list[GoEvent]:
    if state.count:
        return _decide_in_count(state, state.count, seat, action)

    # Records give free handicap stones, and problems, as several moves by one side.
    require_turn(seat == state.turn or context.from_record)

    match words(action):
        case ["pass"] if state.passes and not context.from_record:
            return [Passed(seat), _open_count(state.position)]
        case ["pass"]:
            return [Passed(seat)]
        case ["accept"] | ["resume"] | ["dead", *_]:
            raise illegal("not-counting")
        case typed:
            point = _parse_point(state.position.grid, typed, action)
            return [_place(state, seat, point, context)]


def is_heavy(state: State, action: str | None) -> bool:
    """The second pass starts the playouts that find dead stones."""
    return state.passes == 1 and words(action or "") == [PASS]


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    position = state.position
    if state.count is None:
        if seat != state.turn:
            return []
        return [*(position.grid.name[point] for point in _playable(state, position)), PASS]

    if seat in state.count.accepted_by:
        return []
    marks = [f"dead {name}" for name in position.grid.names(position.occupied)]
    return ["accept", "resume", *marks]


def result(state: State) -> Result | None:
    if state.score is None:
        return None

    black, white = state.score
    if black == white:
        return drawn(2, "equal-scores")
    return won_by([BLACK if black > white else WHITE], 2, "count")


def _place(state: State, seat: Seat, point: Point, context: Context) -> Placed:
    before = state.position
    name = before.grid.name[point]
    require(before.empty >> point & 1, "point-taken", point=name)

    after = before.after(seat, point)
    require(not after.smothered(seat), "suicide", point=name)

    # Other rule sets let a position come back, so a record may.
    if after.fingerprint() in state.seen and not context.from_record:
        is_plain_ko = after.fingerprint() in state.seen[-2:]
        raise illegal("ko", point=name) if is_plain_ko else illegal("superko", point=name)

    return Placed(seat, name, before.grid.names(before.occupied & ~after.occupied))


def _playable(state: State, position: Position) -> Iterator[Point]:
    seat, seen = state.turn, set(state.seen)

    # Most moves take nothing and have a liberty of their own, and need no closer look.
    quiet = position.grid.adjoining(position.empty)
    for group in position.groups(opponent(seat)):
        liberties = position.liberties(group)
        if liberties.bit_count() == 1:
            quiet &= ~liberties

    for point in each_index(position.empty):
        if quiet >> point & 1:
            after = position.with_stone(seat, point)
        elif (after := position.after(seat, point)).smothered(seat):
            continue

        if after.fingerprint() not in seen:
            yield point


def _open_count(position: Position) -> CountOpened:
    dead, doubtful = propose_dead(position)
    return CountOpened(position.grid.names(dead), position.grid.names(doubtful))


def _decide_in_count(state: State, count: Count, seat: Seat, action: str) -> list[GoEvent]:
    require_turn(seat not in count.accepted_by)
    position = state.position
    grid = position.grid

    match words(action):
        case ["accept"] if count.accepted_by:
            living = position.without_named(count.dead)
            return [Accepted(seat), Scored(*score(living, state.options.komi))]
        case ["accept"]:
            return [Accepted(seat)]
        case ["resume"]:
            return [Resumed(seat)]
        case ["dead", *typed]:
            point = _parse_point(grid, typed, action)
            name = grid.name[point]
            require(position.occupied >> point & 1, "no-stone", point=name)
            stones = grid.names(position.group_at(point))
            return [Marked(seat, name, stones, dead=name not in count.dead)]
        case _:
            raise illegal("counting")


def _parse_point(grid: Grid, typed: list[str], action: str) -> Point:
    name = "".join(typed)
    if not POINT_PATTERN.fullmatch(name):
        raise unknown_action(action)

    require(not name.startswith("i"), "no-column-i")
    require(name in grid.point, "off-the-board", point=name, corner=_far_corner(grid))
    return grid.point[name]


def _far_corner(grid: Grid) -> str:
    return point_name(grid.size - 1, grid.size - 1)
