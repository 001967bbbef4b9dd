"""A rectangle of styled characters that knows which id lies where."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from domain.text import printable

PLAIN = Style.null()

# Stands in the second column of a wide character.
OVERHANG = ""

# Rich breaks a line at any space, so a no-break one is hidden from it as a private character.
NO_BREAK, HIDDEN_SPACE = "\N{NO-BREAK SPACE}", "\ue000"

Item = TypeVar("Item")

_wrapper = Console(color_system=None)


class Spot(NamedTuple):
    """Where an id can be clicked. The cursor may rest on a `fixed` one even if it is no target.

    So it may on a `readable` one, a menu's row or a map's place. A `hidden` one is scrolled away.
    """

    id: str
    x: int
    y: int
    width: int
    height: int
    fixed: bool = False
    readable: bool = False
    hidden: bool = False

    def holds(self, x: int, y: int) -> bool:
        is_inside = self.x <= x < self.x + self.width and self.y <= y < self.y + self.height
        return is_inside and not self.hidden

    def moved(self, across: int, down: int) -> "Spot":
        return self._replace(x=self.x + across, y=self.y + down)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = max(width, 0)
        self.height = max(height, 0)
        self.spots: list[Spot] = []
        self.margins: list[Spot] = []  # Further places to click for an id, under all the spots.
        self._rows: list[list[tuple[str, Style] | None]] = [
            [None] * self.width for _ in range(self.height)
        ]

    @classmethod
    def of_cells(cls, rows: Sequence[Sequence[tuple[str, Style]]]) -> "Canvas":
        """The caller vouches that each character is printable and one column wide."""
        canvas = cls(len(rows[0]) if rows else 0, 0)
        canvas.height, canvas._rows = len(rows), [list(row) for row in rows]
        return canvas

    def rows_unlike(self, other: "Canvas") -> list[int]:
        if (self.width, self.height) != (other.width, other.height):
            return list(range(self.height))
        return [y for y, row in enumerate(self._rows) if row != other._rows[y]]

    def write(self, x: int, y: int, text: str, style: Style = PLAIN) -> None:
        """All text comes through here, so none can reach the terminal as an escape code."""
        cells = _cells(text, style)
        if 0 <= y < self.height and 0 <= x <= self.width - len(cells):
            self._rows[y][x : x + len(cells)] = cells
            return

        for character in printable(text):
            width = cell_len(character)
            if width and 0 <= y < self.height and 0 <= x <= self.width - width:
                self._rows[y][x : x + width] = [(character, style), (OVERHANG, style)][:width]
            x += width

    def write_over(self, x: int, y: int, text: str, style: Style) -> None:
        """Keeps the background that is there."""
        for character in text:
            under = self._rows[y][x] if 0 <= y < self.height and 0 <= x < self.width else None
            self.write(x, y, character, under[1].background_style + style if under else style)
            x += cell_len(character)

    def fill(self, x: int, y: int, width: int, height: int, style: Style) -> None:
        for row in range(y, y + height):
            self.write(x, row, " " * width, style)

    def frame(self, x: int, y: int, width: int, height: int, style: Style, lines: str) -> None:
        """`lines` are the four corners, then the horizontal and the vertical."""
        inside = width - 2
        self.write(x, y, lines[0] + lines[4] * inside + lines[1], style)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, lines[5] + " " * inside + lines[5], style)
        self.write(x, y + height - 1, lines[2] + lines[4] * inside + lines[3], style)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        for row in range(max(y, 0), min(y + other.height, self.height)):
            cells, pasted = self._rows[row], other._rows[row - y]
            if 0 <= x <= self.width - other.width and all(pasted):
                cells[x : x + other.width] = pasted
                continue

            for column, cell in enumerate(pasted, start=x):
                if cell and 0 <= column < self.width:
                    cells[column] = cell

        self.spots += (spot.moved(x, y) for spot in other.spots)
        self.margins += (spot.moved(x, y) for spot in other.margins)

    def hide_what_is_outside(self) -> None:
        def cut(spot: Spot) -> Spot:
            top, bottom = max(spot.y, 0), min(spot.y + spot.height, self.height)
            if top >= bottom:
                return spot._replace(hidden=True)
            return spot._replace(y=top, height=bottom - top)

        self.spots = [cut(spot) for spot in self.spots]
        self.margins = [cut(spot) for spot in self.margins]

    def ids_at(self, x: int, y: int) -> list[str]:
        """From the top one down."""
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        under = [spot.id for spot in reversed(self.spots) if is_inside and spot.holds(x, y)]
        return under or [spot.id for spot in self.margins if spot.holds(x, y)][-1:]

    def segments(self, y: int) -> list[Segment]:
        cells = (cell or (" ", PLAIN) for cell in self._rows[y])

        # Styles are shared, and far quicker to tell apart by identity.
        runs = (list(run) for _, run in groupby(cells, key=lambda cell: id(cell[1])))
        return [Segment("".join([text for text, _ in run]), run[0][1]) for run in runs]

    def __str__(self) -> str:
        lines = ("".join(part.text for part in self.segments(y)) for y in range(self.height))
        return "\n".join(line.rstrip() for line in lines)


@lru_cache(maxsize=2048)
def _cells(text: str, style: Style) -> tuple[tuple[str, Style], ...]:
    return tuple(
        cell
        for character in printable(text)
        for cell in [(character, style), (OVERHANG, style)][: cell_len(character)]
    )


def clipped(text: str, width: int) -> str:
    text = printable(text)
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, max(width - 1, 0)).rstrip() + "…"


def line(text: str, style: Style = PLAIN) -> Canvas:
    canvas = Canvas(cell_len(printable(text)), 1)
    canvas.write(0, 0, text, style)
    return canvas


def paragraph(text: str, width: int, style: Style = PLAIN, *, centred: bool = False) -> Canvas:
    rows = [line(row, style) for row in _wrapped(printable(text), max(width, 1))]
    return rows[0] if len(rows) == 1 else stacked(rows, centred=centred)


@lru_cache(maxsize=1024)
def _wrapped(text: str, width: int) -> tuple[str, ...]:
    """Remembered, since a held key has the same page drawn many times a second."""
    rows = Text(text.replace(NO_BREAK, HIDDEN_SPACE)).wrap(_wrapper, width)
    return tuple(row.plain.rstrip().replace(HIDDEN_SPACE, NO_BREAK) for row in rows)


@lru_cache(maxsize=256)
def hanging(text: str, width: int, style: Style = PLAIN) -> Canvas:
    """Lines after the first are indented, which keeps the entries of a list apart.

    Remembered, since a log is drawn again with every frame, so the result is not to be changed.
    """
    text = printable(text)
    if cell_len(text) <= width:
        return line(text, style)

    first, *rest = _wrapped(text, max(width - 1, 1))
    rows = [first, *(f" {row}" for row in rest)]
    return stacked([line(row, style) for row in rows], centred=False)


def stacked(
    canvases: Iterable[Canvas], gap: int = 0, *, centred: bool = True, width: int = 0
) -> Canvas:
    parts = [canvas for canvas in canvases if canvas.height]
    width = max([width, *(part.width for part in parts)])
    whole = Canvas(width, sum(part.height + gap for part in parts) - gap)

    y = 0
    for part in parts:
        whole.paste(part, (width - part.width) // 2 if centred else 0, y)
        y += part.height + gap
    return whole


def beside(parts: Sequence[Canvas], gap: int = 0) -> Canvas:
    height = max((part.height for part in parts), default=0)
    whole = Canvas(sum(part.width + gap for part in parts) - gap, height)

    x = 0
    for part in parts:
        whole.paste(part, x, 0)
        x += part.width + gap
    return whole


def evenly(items: tuple[Item, ...], most: int) -> list[tuple[Item, ...]]:
    """The fewest rows of at most so many, and of about one length."""
    rows = math.ceil(len(items) / most)
    each = math.ceil(len(items) / rows)
    return [items[start : start + each] for start in range(0, len(items), each)]


def flowed(
    parts: Iterable[Canvas], width: int, gap: int, *, centred: bool = True, upwards: bool = False
) -> Canvas:
    """Side by side, on as many rows as it takes."""
    rows: list[list[Canvas]] = [[]]
    for part in parts:
        used = sum(earlier.width + gap for earlier in rows[-1])
        if rows[-1] and used + part.width > width:
            rows.append([])
        if part.width:
            rows[-1].append(part)
    if upwards:
        rows.reverse()
    return stacked((beside(row, gap) for row in rows), centred=centred)
