"""A board built for speed. It changes in place, trusts its callers, and knows only simple ko."""

from functools import cache

from domain.bits import each_index
from domain.games.go.grid import Grid, Point, Points
from domain.games.go.position import SIDES, Position
from domain.games.go.reading.shapes import EDGE, EMPTY, OCCUPIED, shape_of, vital_point

# A border point, so it is never a move and always false. As a move it is a pass.
NOWHERE: Point = 0

# As many liberties as any tactic here cares about.
PLENTY = 3


class FastBoard:
    """A group is known by one of its stones, its `head`, which indexes `members` and `halo`.

    A halo is every point next to the group, so its liberties are `halo & empty` and need no upkeep.
    The last move left the groups in `weak` short of liberties, and its capture left `vital` open.
    """

    __slots__ = (
        "colour",
        "empty",
        "grid",
        "halo",
        "head",
        "ko",
        "last",
        "members",
        "shape",
        "shape_changes",
        "side",
        "stones",
        "vacant",
        "vital",
        "weak",
    )

    def __init__(self, position: Position, side: int, last: Point = NOWHERE) -> None:
        self.grid = grid = position.grid
        self.shape_changes = _shape_changes(grid)
        self.colour = [EMPTY if point in grid.name else EDGE for point in range(grid.length)]
        self.shape = list(_bare_shapes(grid))
        self.head = [NOWHERE] * grid.length
        self.members: list[tuple[Point, ...]] = [()] * grid.length
        self.halo = [0] * grid.length
        self.stones = [0, 0]
        self.empty = grid.whole
        self.vacant = list(grid.name)

        for owner in SIDES:
            for point in each_index(position.stones(owner)):
                self.side: int = owner
                self.play(point)

        self.side = side
        self.last = last
        self.ko = self.vital = NOWHERE
        self.weak: list[Point] = []

    def copy(self) -> "FastBoard":
        twin = object.__new__(FastBoard)
        twin.grid, twin.shape_changes = self.grid, self.shape_changes
        twin.colour, twin.shape = self.colour[:], self.shape[:]
        twin.head, twin.members, twin.halo = self.head[:], self.members[:], self.halo[:]
        twin.stones, twin.empty, twin.vacant = self.stones[:], self.empty, self.vacant[:]
        twin.side, twin.last, twin.ko = self.side, self.last, self.ko
        twin.vital, twin.weak = self.vital, self.weak
        return twin

    def position(self) -> Position:
        return Position(self.grid, *self.stones)

    def liberties(self, stone: Point) -> Points:
        return self.halo[self.head[stone]] & self.empty

    def liberties_after(self, point: Point, side: int) -> int:
        """How many liberties a stone here would have. Any capture is taken for plenty."""
        colour, head, halo = self.colour, self.head, self.halo
        empty = self.empty ^ 1 << point
        reach = self.grid.beside[point]

        for other in self.grid.neighbours[point]:
            found = colour[other]
            if found == side:
                reach |= halo[head[other]]
            elif found != EMPTY and not halo[head[other]] & empty:
                return PLENTY
        return (reach & empty).bit_count()

    def play(self, point: Point) -> None:
        side = self.side
        self.side = 1 - side
        self.last = point
        self.ko = self.vital = NOWHERE
        self.weak = []
        if point:
            self._put(point, side)

    def _put(self, point: Point, side: int) -> None:
        colour, head, halo, shape = self.colour, self.head, self.halo, self.shape
        bit = 1 << point
        colour[point] = side
        self.stones[side] |= bit
        self.empty ^= bit
        self.vacant.remove(point)
        for other, change in self.shape_changes[side][point]:
            shape[other] += change

        head[point] = own = point
        halo[point] = self.grid.beside[point]
        self.members[point] = (point,)
        captured = 0

        for other in self.grid.neighbours[point]:
            found = colour[other]
            if found == side:
                if head[other] != own:
                    own = self._join(head[other], own)
            elif found != EMPTY:
                liberties = (halo[head[other]] & self.empty).bit_count()
                if not liberties:
                    captured |= self._take_off(head[other])
                elif liberties < PLENTY:
                    self.weak.append(other)

        liberties = (halo[own] & self.empty).bit_count()
        if liberties < PLENTY:
            self.weak.append(point)
        if captured:
            self._note_capture(captured, by_lone_stone=liberties == len(self.members[own]) == 1)

    def _join(self, kept: Point, merged: Point) -> Point:
        members, head = self.members, self.head
        if len(members[kept]) < len(members[merged]):
            kept, merged = merged, kept

        for stone in members[merged]:
            head[stone] = kept
        members[kept] += members[merged]
        self.halo[kept] |= self.halo[merged]
        return kept

    def _take_off(self, group: Point) -> Points:
        side, shape = self.side, self.shape
        taken = 0
        for stone in self.members[group]:
            taken |= 1 << stone
            self.colour[stone] = EMPTY
            for other, change in self.shape_changes[side][stone]:
                shape[other] -= change

        self.vacant += self.members[group]
        self.stones[side] ^= taken
        self.empty |= taken
        return taken

    def _note_capture(self, captured: Points, by_lone_stone: bool) -> None:
        stones = captured.bit_count()
        if stones == 1 and by_lone_stone:
            self.ko = captured.bit_length() - 1
        elif stones > 2:
            self.vital = vital_point(self.grid, captured) or NOWHERE


@cache
def _bare_shapes(grid: Grid) -> tuple[int, ...]:
    return tuple(
        shape_of([EMPTY if point + step in grid.name else EDGE for step in grid.compass])
        for point in range(grid.length)
    )


@cache
def _shape_changes(grid: Grid) -> list[dict[Point, list[tuple[Point, int]]]]:
    """By side and point: what a stone there adds to each shape that it is part of."""

    def changes(side: int, point: Point) -> list[tuple[Point, int]]:
        found = [(point, OCCUPIED)]
        for place, step in enumerate(grid.compass):
            if point - step in grid.name:
                found.append((point - step, (side - EMPTY) << 2 * place))
        return found

    return [{point: changes(side, point) for point in grid.name} for side in SIDES]
