"""What the eight points around an empty one say about playing there.

A shape is those points' colours, two bits each, in the order of `Grid.compass`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from domain.bits import each_index
from domain.games.go.grid import Grid, Point, Points
from domain.games.go.position import BLACK, WHITE

EMPTY, EDGE = 2, 3

# Added to the shape of a point that holds a stone, so that it matches no pattern.
OCCUPIED = 1 << 16

# Local fights that want an answer at the middle point, after Gelly and others' MoGo. X and O are
# the two sides either way round; x is anything but X, o anything but O, and # the edge.
URGENT_PATTERNS = {
    "hane between two stones": "XOX ... ???",
    "hane that cannot be cut": "XO. ... ?.?",
    "turn round the head": "XO? X.. x.?",
    "hane at the head of two": "XOO ... ?.?",
    "diagonal attachment": ".O. X.. ...",
    "cut": "XO? O.o ?o?",
    "cut after a peep": "XO? O.X ???",
    "push through a jump": "?X? O.O ooo",
    "chase along the edge": "X.? O.? ###",
    "block on the edge": "OX? X.O ###",
    "link under a stone": "?X? x.O ###",
    "descent to the edge": "?XO x.x ###",
    "cut on the edge": "?OX X.O ###",
}

# Where each direction of the compass lies in a pattern's text.
COMPASS_IN_PATTERN = (1, 2, 6, 10, 9, 8, 4, 0)

# Eye spaces that make only one eye, each known by how many neighbours its points have in it.
KILLING_SHAPES = {
    "three": [1, 1, 2],
    "pyramid four": [1, 1, 1, 3],
    "square four": [2, 2, 2, 2],
    "crossed five": [1, 1, 1, 1, 4],
    "bulky five": [1, 2, 2, 2, 3],
    "rabbity six": [1, 1, 2, 2, 2, 4],
}
LARGEST_KILLING_SHAPE = 6

# What `outlook` can say. BLACK and WHITE stand for an eye of that side.
ROOMY, CRAMPED = 2, 3


def shape_of(colours: Sequence[int]) -> int:
    return sum(colour << 2 * place for place, colour in enumerate(colours))


@cache
def urgent_shapes() -> frozenset[int]:
    shapes: set[int] = set()
    for pattern, side in product(URGENT_PATTERNS.values(), (BLACK, WHITE)):
        choices = [_colours_meant(pattern[place], side) for place in COMPASS_IN_PATTERN]
        for turned in _symmetries(choices):
            shapes.update(map(shape_of, product(*turned)))
    return frozenset(shapes)


@cache
def outlook(shape: int) -> int:
    """ROOMY where a stone would have two liberties of its own, an eye's side, or else CRAMPED."""
    colours = _colours(shape)
    lines, diagonals = colours[::2], colours[1::2]
    if lines.count(EMPTY) >= 2:
        return ROOMY

    for side in (BLACK, WHITE):
        flaws = diagonals.count(1 - side) + (EDGE in diagonals)
        if set(lines) <= {side, EDGE} and flaws < 2:
            return side
    return CRAMPED


@cache
def makes_empty_triangle(shape: int, side: int) -> bool:
    """Three stones in a bend with the fourth point empty, where no enemy threatens to cut."""
    colours = _colours(shape) * 2
    corners = [colours[place : place + 3] for place in range(0, 8, 2)]
    if [side, 1 - side, side] in corners:
        return False
    return any(sorted(corner) == [side, side, EMPTY] for corner in corners)


def vital_point(grid: Grid, space: Points) -> Point | None:
    """Where one stone leaves this space a single eye, if there is such a point."""
    if space.bit_count() > LARGEST_KILLING_SHAPE:
        return None

    contacts = {point: (grid.beside[point] & space).bit_count() for point in each_index(space)}
    if sorted(contacts.values()) not in KILLING_SHAPES.values():
        return None
    return max(contacts, key=contacts.__getitem__)


def _colours(shape: int) -> list[int]:
    return [shape >> 2 * place & 3 for place in range(8)]


def _colours_meant(sign: str, side: int) -> set[int]:
    anything = {BLACK, WHITE, EMPTY, EDGE}
    meanings = {
        "X": {side},
        "O": {1 - side},
        "x": anything - {side},
        "o": anything - {1 - side},
        ".": {EMPTY},
        "#": {EDGE},
        "?": anything,
    }
    return meanings[sign]


def _symmetries(ring: list[set[int]]) -> Iterator[list[set[int]]]:
    for quarter in range(0, 8, 2):
        turned = ring[quarter:] + ring[:quarter]
        yield turned
        yield [turned[0], *reversed(turned[1:])]
