"""A picture whose colours can still be mixed, before it becomes a canvas."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rich.cells import cell_len
from rich.color import Color, blend_rgb
from rich.style import Style

from clients.terminal.drawing.canvas import Canvas
from clients.terminal.drawing.look import TEXT
from domain.text import printable

VOID = "#0c0d0e"


class Dot(NamedTuple):
    """Its `weight` is all that is left to tell it by without colour."""

    sign: str = " "
    front: str = TEXT
    back: str = VOID
    weight: Literal["faint", "bold", "lit"] = "faint"


@lru_cache(maxsize=8192)
def mixed(colour: str, other: str, share: float) -> str:
    first, second = (Color.parse(each).get_truecolor() for each in (colour, other))
    return blend_rgb(first, second, share).hex


@lru_cache(maxsize=8192)
def tinted(dot: Dot, colour: str, share: float) -> Dot:
    return dot._replace(front=mixed(dot.front, colour, share), back=mixed(dot.back, colour, share))


class Film:
    def __init__(self, rows: list[list[Dot]]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]) if rows else 0, len(rows)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def write(self, x: int, y: int, text: str, front: str, back: str = "") -> None:
        """With no `back` it keeps the ground's."""
        for column, sign in enumerate(text, start=x):
            if self.holds(column, y):
                under = self.rows[y][column].back
                self.rows[y][column] = Dot(sign, front, back or under, "lit" if back else "bold")

    def shine(self, x: int, y: int, colour: str, share: float, sign: str = "") -> None:
        """Lights the ground, and puts the sign where nobody stands."""
        if self.holds(x, y):
            dot = self.rows[y][x]
            dot = dot._replace(back=mixed(dot.back, colour, share))
            is_free = sign and dot.weight == "faint"
            self.rows[y][x] = Dot(sign, colour, dot.back, "bold") if is_free else dot

    def developed(self, *, colour: bool) -> Canvas:
        return Canvas.of_cells([[_cell(dot, colour) for dot in row] for row in self.rows])


@lru_cache(maxsize=8192)
def _cell(dot: Dot, colour: bool) -> tuple[str, Style]:
    """A sign that is an escape code, or not one column wide, would tear the picture."""
    is_safe = printable(dot.sign) == dot.sign and cell_len(dot.sign) == 1
    return dot.sign if is_safe else "?", _style(dot.front, dot.back, dot.weight, colour)


@lru_cache(maxsize=4096)
def _style(front: str, back: str, weight: str, colour: bool) -> Style:
    if colour:
        return Style(color=front, bgcolor=back, bold=weight != "faint")
    return Style(dim=weight == "faint", bold=weight != "faint", reverse=weight == "lit")
