"""Points, headings, circles and cones, in whole numbers only."""

from math import isqrt
from typing import TypeAlias

from domain.scene.worlds import TICK_MILLIS, TILE
from domain.units import rounded_up

Point: TypeAlias = tuple[int, int]
Cell: TypeAlias = tuple[int, int]

SECOND = 1000 // TICK_MILLIS

# Headings are in degrees, clockwise from east.
COMPASS = {"e": 0, "se": 45, "s": 90, "sw": 135, "w": 180, "nw": 225, "n": 270, "ne": 315}

UNIT = 10_000


def _sine(degrees: int) -> int:
    """By Taylor's series in whole numbers, since floats may differ between machines."""
    scale = 10**18
    angle = degrees * 3_141_592_653_589_793_238 // 180
    total, term = 0, angle
    for power in range(3, 25, 2):
        total += term
        term = -term * angle * angle // (scale * scale * power * (power - 1))
    return (total * UNIT + scale // 2) // scale


_QUARTER = [_sine(degrees) for degrees in range(91)]
_HALF = _QUARTER + _QUARTER[-2:0:-1]
SINES = _HALF + [-sine for sine in _HALF]


def ticks(millis: int) -> int:
    return rounded_up(millis, TICK_MILLIS)


def cell_of(x: int, y: int) -> Cell:
    return x // TILE, y // TILE


def middle_of(cell: Cell) -> Point:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2


def distance(start: Point, end: Point) -> int:
    return isqrt((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2)


def in_circle(centre: Point, radius: int, point: Point) -> bool:
    across, down = point[0] - centre[0], point[1] - centre[1]
    return across * across + down * down <= radius * radius


def in_cone(apex: Point, facing: int, radius: int, arc: int, point: Point) -> bool:
    """`arc` is the cone's whole width in degrees."""
    if point == apex:
        return True
    return in_circle(apex, radius, point) and 2 * turn_between(facing, heading(apex, point)) <= arc


def turn_between(first: int, second: int) -> int:
    return abs((second - first + 180) % 360 - 180)


def along(facing: int, length: int) -> Point:
    return _scaled(SINES[(facing + 90) % 360], length), _scaled(SINES[facing % 360], length)


def heading(start: Point, end: Point) -> int:
    """To the nearest degree."""
    across, down = end[0] - start[0], end[1] - start[1]
    run, rise = abs(across), abs(down)

    # The first degree of the quarter whose upper half lies beyond the line.
    low, high = 0, 90
    while low < high:
        degree = (low + high) // 2
        sine = _QUARTER[degree] + _QUARTER[degree + 1]
        cosine = _QUARTER[90 - degree] + _QUARTER[89 - degree]
        if sine * run >= cosine * rise:
            high = degree
        else:
            low = degree + 1

    angle = 180 - low if across < 0 else low
    return -angle % 360 if down < 0 else angle


def _scaled(sine: int, length: int) -> int:
    """Rounded alike on both sides of zero, so that no direction is the quicker one."""
    size = (abs(sine * length) + UNIT // 2) // UNIT
    return size if sine * length >= 0 else -size
