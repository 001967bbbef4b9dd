"""A first impression of every move, which steers the search until playouts know better.

Each reason for or against a move is worth some imagined playouts, all won or all lost.
"""

from collections import Counter
from functools import cache

from domain.bits import each_index
from domain.games.go.grid import Grid, Point, Points
from domain.games.go.reading.board import PLENTY, FastBoard
from domain.games.go.reading.shapes import (
    ROOMY,
    makes_empty_triangle,
    outlook,
    urgent_shapes,
    vital_point,
)
from domain.games.go.reading.tactics import Ladder, counter_captures, is_sensible
from domain.search.montecarlo import Prior

EVEN = 10

FOR_ONE_STONE = 18
FOR_SEVERAL_STONES = 45
FOR_MORE_LIBERTIES = 8
FOR_PATTERN = 15
FOR_VITAL_POINT = 30
FOR_NEARNESS = (22, 20, 8)

AGAINST_SELF_ATARI = 20
AGAINST_RUNNING_A_LADDER = 40
AGAINST_EMPTY_TRIANGLE = 6
AGAINST_SETTLED = 40

# Away from all stones, by the line that a move is on: the edge is line 1.
AGAINST_LOW_LINE = {1: 40, 2: 20}
FOR_OPEN_SIDE = 9
FOR_OPEN_CORNER = 35
FOR_WIDE_SPACE = 9


def priors(board: FastBoard, settled: Points = 0) -> list[Prior]:
    """For the sensible moves only. `settled` are the points that are not worth a move."""
    pros, cons = _liberty_fights(board)
    _add_vital_points(board, pros)
    _add_nearness(board, pros)
    _add_open_ground(board, pros, cons)
    urgent = urgent_shapes()

    found = []
    for point in board.vacant:
        shape = board.shape[point]
        pro, con = pros.get(point, 0), cons.get(point, 0)

        if outlook(shape) != ROOMY:
            if not is_sensible(board, point):
                continue
            if board.liberties_after(point, board.side) == 1:
                con += AGAINST_SELF_ATARI

        if shape in urgent:
            pro += FOR_PATTERN
        if makes_empty_triangle(shape, board.side):
            con += AGAINST_EMPTY_TRIANGLE
        if settled >> point & 1:
            con += AGAINST_SETTLED
        found.append(Prior(point, EVEN / 2 + pro, EVEN + pro + con))
    return found


def _liberty_fights(board: FastBoard) -> tuple[Counter[Point], Counter[Point]]:
    pros: Counter[Point] = Counter()
    cons: Counter[Point] = Counter()

    for group in {board.head[stone] for stone in each_index(board.grid.whole ^ board.empty)}:
        if board.liberties(group).bit_count() > 2:
            continue

        stake = FOR_ONE_STONE if len(board.members[group]) == 1 else FOR_SEVERAL_STONES
        liberties = list(each_index(board.liberties(group)))

        if board.colour[group] != board.side:
            good = _attacks(board, group, liberties)
        elif len(liberties) == 2:
            good = _escapes_in_time(board, group, liberties)
        elif Ladder(group).catches_runner(board):
            good = counter_captures(board, group)
            cons[liberties[0]] += AGAINST_RUNNING_A_LADDER
        else:
            good = [*counter_captures(board, group), *liberties]

        for point in set(good):
            pros[point] += stake
        if len(liberties) == 2:
            for point in _ways_out(board, group, liberties):
                pros[point] += FOR_MORE_LIBERTIES
    return pros, cons


def _attacks(board: FastBoard, group: Point, liberties: list[Point]) -> list[Point]:
    if len(liberties) == 1:
        return liberties
    return [atari for atari in liberties if Ladder(group).works_from(board, atari)]


def _ways_out(board: FastBoard, group: Point, liberties: list[Point]) -> list[Point]:
    owner = board.colour[group]
    return [point for point in liberties if board.liberties_after(point, owner) >= PLENTY]


def _escapes_in_time(board: FastBoard, group: Point, liberties: list[Point]) -> list[Point]:
    """Ways to more liberties for a group that a ladder would otherwise catch."""
    escapes = _ways_out(board, group, liberties)
    if not escapes:
        return []

    ignored = board.copy()
    ignored.side = 1 - board.side
    return escapes if _attacks(ignored, group, liberties) else []


def _add_vital_points(board: FastBoard, pros: Counter[Point]) -> None:
    for space in board.grid.parts(board.empty):
        if vital := vital_point(board.grid, space):
            pros[vital] += FOR_VITAL_POINT


def _add_nearness(board: FastBoard, pros: Counter[Point]) -> None:
    """Distance from the last move, where crossing a whole group is one step."""
    if not board.last:
        return

    grid = board.grid
    reached = grid.connected(1 << board.last, board.stones[1 - board.side])
    for bonus in FOR_NEARNESS:
        step = grid.spread(reached) & ~reached
        for point in each_index(step & board.empty):
            pros[point] += bonus

        reached |= step
        for stones in board.stones:
            reached |= grid.connected(step & stones, stones)


def _add_open_ground(board: FastBoard, pros: Counter[Point], cons: Counter[Point]) -> None:
    """Corners, then sides, and never the edge: playouts are too blunt to find that out."""
    grid = board.grid
    near_stones = grid.spread(grid.spread(grid.whole ^ board.empty))
    in_reach = grid.spread(near_stones)
    lines = _lines(grid)

    for point in each_index(grid.whole & ~near_stones):
        line, other_line = lines[point]
        if line in AGAINST_LOW_LINE:
            cons[point] += AGAINST_LOW_LINE[line]
        elif line <= 4 or grid.size == 9:
            pros[point] += FOR_OPEN_SIDE
            if grid.size > 9 and not in_reach >> point & 1:
                pros[point] += FOR_WIDE_SPACE + FOR_OPEN_CORNER * (other_line == 4)


@cache
def _lines(grid: Grid) -> dict[Point, list[int]]:
    """The lines that each point is on, counted from the two nearest edges, the lower first."""
    return {
        point: sorted(min(place + 1, grid.size - place) for place in grid.row_and_column(point))
        for point in grid.name
    }
