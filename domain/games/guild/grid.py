"""The battlefield's squares. They are numbered row by row, and named from `a1` at the top left."""

from string import ascii_lowercase

WIDTH, HEIGHT = 10, 6
SIDE_COLUMNS = 4

SQUARES = range(WIDTH * HEIGHT)


def square_at(x: int, y: int) -> int:
    return y * WIDTH + x


def column(square: int) -> int:
    return square % WIDTH


def row(square: int) -> int:
    return square // WIDTH


NAMES = tuple(f"{ascii_lowercase[column(square)]}{row(square) + 1}" for square in SQUARES)
BY_NAME = {name: square for square, name in enumerate(NAMES)}

HOME = tuple(square for square in SQUARES if column(square) < SIDE_COLUMNS)
AWAY = tuple(square for square in SQUARES if column(square) >= WIDTH - SIDE_COLUMNS)

_PLACES = [(column(square), row(square)) for square in SQUARES]
_OFFSETS = [[(abs(x - u), abs(y - v)) for u, v in _PLACES] for x, y in _PLACES]

# A diagonal step counts as one. `SPAN` is the straight line's square, which settles ties.
STEPS = [[max(offset) for offset in offsets] for offsets in _OFFSETS]
SPAN = [[across * across + down * down for across, down in offsets] for offsets in _OFFSETS]

NEIGHBOURS = [[other for other in SQUARES if steps[other] == 1] for steps in STEPS]
