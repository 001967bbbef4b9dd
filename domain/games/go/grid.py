"""The geometry of a board. A point is a number, and a set of points is an int with those bits.

An unused border surrounds the board, so that stepping off an edge never lands on another point.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from domain.bits import each_index

Point: TypeAlias = int
Points: TypeAlias = int

COLUMNS = "abcdefghjklmnopqrst"


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = stride = size + 1
        self.length = (size + 2) * stride + 1

        self.name = {
            self.at(row, column): point_name(row, column)
            for row in range(size)
            for column in range(size)
        }
        self.point = {name: point for point, name in self.name.items()}
        self.whole = self.points_named(self.point)

        # Clockwise from straight up, so even places are along the lines and odd ones diagonal.
        self.compass = (stride, stride + 1, 1, 1 - stride, -stride, -stride - 1, -1, stride - 1)
        self.neighbours = self._reached_by(self.compass[::2])
        self.ring = self._reached_by(self.compass)
        self.beside = [sum(1 << other for other in others) for others in self.neighbours]

    def at(self, row: int, column: int) -> Point:
        """Rows and columns count from 0 at the bottom left."""
        return (row + 1) * self.stride + column + 1

    def row_and_column(self, point: Point) -> tuple[int, int]:
        return divmod(point - self.stride - 1, self.stride)

    def points_named(self, names: Iterable[str]) -> Points:
        return sum(1 << self.point[name] for name in set(names))

    def names(self, points: Points) -> tuple[str, ...]:
        return tuple(self.name[point] for point in each_index(points))

    def adjoining(self, points: Points) -> Points:
        """The points that have one of these for a neighbour."""
        along = points << 1 | points >> 1
        across = points << self.stride | points >> self.stride
        return (along | across) & self.whole

    def spread(self, points: Points) -> Points:
        return points | self.adjoining(points)

    def connected(self, seed: Points, within: Points) -> Points:
        while (grown := self.spread(seed) & within) != seed:
            seed = grown
        return seed

    def parts(self, points: Points) -> Iterator[Points]:
        """Splits points into connected sets."""
        while points:
            part = self.connected(points & -points, points)
            points ^= part
            yield part

    def _reached_by(self, steps: tuple[int, ...]) -> list[tuple[Point, ...]]:
        reached: list[tuple[Point, ...]] = [()] * self.length
        for point in self.name:
            reached[point] = tuple(point + step for step in steps if point + step in self.name)
        return reached


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)


def point_name(row: int, column: int) -> str:
    return f"{COLUMNS[column]}{row + 1}"


def star_points(size: int) -> tuple[str, ...]:
    return handicap_points(size, 9 if size == 19 else 5)


def handicap_points(size: int, stones: int) -> tuple[str, ...]:
    """The fixed placement of the Go Text Protocol. A handicap of one is just the first move."""
    if stones < 2:
        return ()

    low = 2 if size < 13 else 3
    middle, high = size // 2, size - 1 - low
    corners = [(low, low), (high, high), (high, low), (low, high)]
    sides = [(middle, low), (middle, high), (low, middle), (high, middle)]

    places = (corners + sides)[:stones]
    if stones > 4 and stones % 2:
        places = [*places[: stones - 1], (middle, middle)]
    return tuple(point_name(*place) for place in places)
