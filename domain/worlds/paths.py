"""Shortest ways over a grid, in eight directions and never across a solid corner."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from domain.worlds.geometry import Cell
from domain.worlds.grid import Grid

STRAIGHT, DIAGONAL = 10, 14
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))

# Tiles to look at before giving up, which bounds what one search adds to a tick.
MOST_EFFORT = 4000

# A search that has looked at so many first makes sure that there is a way at all.
DOUBTFUL_EFFORT = 100


def find_path(grid: Grid, start: Cell, goal: Cell, effort: int = MOST_EFFORT) -> list[Cell] | None:
    """The tiles after `start`. If the goal is solid, the way ends at one of its four edges."""
    is_open = grid.is_open(*goal)
    ends = [goal] if is_open else [(goal[0] + x, goal[1] + y) for x, y in SIDES]
    ends = [end for end in ends if grid.is_open(*end)]

    costs, came_from = {start: 0}, {start: start}
    frontier = [(0, 0, start)] if ends else []
    looked_at = 0
    while frontier and looked_at < effort:
        _, least_cost, cell = heappop(frontier)
        if cell in ends:
            return _traced(came_from, cell)
        if -least_cost > costs[cell]:
            continue

        looked_at += 1
        if looked_at == DOUBTFUL_EFFORT and not _are_joined(grid, costs, ends):
            return None

        for neighbour, length in neighbours(grid, cell):
            cost = costs[cell] + length
            if cost < costs.get(neighbour, cost + 1):
                costs[neighbour], came_from[neighbour] = cost, cell
                rest = _least_way(neighbour, goal) - (0 if is_open else STRAIGHT)
                heappush(frontier, (cost + rest, -cost, neighbour))
    return None


def reachable(grid: Grid, start: Cell) -> set[Cell]:
    found, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        for across, down in SIDES:
            cell = x + across, y + down
            if cell not in found and grid.is_open(*cell):
                found.add(cell)
                frontier.append(cell)
    return found


def neighbours(grid: Grid, cell: Cell) -> Iterator[tuple[Cell, int]]:
    x, y = cell
    for across, down in SIDES:
        if grid.is_open(x + across, y + down):
            yield (x + across, y + down), STRAIGHT

    for across, down in CORNERS:
        is_roomy = grid.is_open(x + across, y) and grid.is_open(x, y + down)
        if is_roomy and grid.is_open(x + across, y + down):
            yield (x + across, y + down), DIAGONAL


def _are_joined(grid: Grid, some: Iterable[Cell], others: Iterable[Cell]) -> bool:
    """Floods the whole map at once, as one number with a bit for each open tile."""
    digits = {ord(tile): "0" if tile in grid.solid else "1" for tile in set("".join(grid.rows))}
    open_tiles = int("0".join(row.translate(digits) for row in grid.rows)[::-1], 2)
    stride = grid.width + 1

    def bits(cells: Iterable[Cell]) -> int:
        return sum(1 << (y * stride + x) for x, y in cells if grid.is_open(x, y))

    flood, goal, before = bits(some), bits(others), 0
    while flood != before and not flood & goal:
        before = flood
        flood |= (flood << 1 | flood >> 1 | flood << stride | flood >> stride) & open_tiles
    return bool(flood & goal)


def _least_way(start: Cell, end: Cell) -> int:
    run, rise = abs(end[0] - start[0]), abs(end[1] - start[1])
    return STRAIGHT * max(run, rise) + (DIAGONAL - STRAIGHT) * min(run, rise)


def _traced(came_from: dict[Cell, Cell], cell: Cell) -> list[Cell]:
    path = []
    while came_from[cell] != cell:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
