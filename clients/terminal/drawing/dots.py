"""Lines in braille, which has two dots across and four down in a character."""

import math
from typing import TypeAlias

from rich.style import Style

from clients.terminal.drawing.canvas import Canvas

Position: TypeAlias = tuple[float, float]

BLANK = 0x2800
BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


class Dots:
    """Positions are in characters, and a whole number is the middle of one."""

    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], int] = {}

    def line(self, start: Position, end: Position, *, spacing: float = 1) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        steps = max(round(max(2 * abs(across), 4 * abs(down)) / spacing), 1)
        for step in range(steps + 1):
            self._set(start[0] + across * step / steps, start[1] + down * step / steps)

    def draw_on(self, canvas: Canvas, style: Style) -> None:
        for (x, y), bits in self.cells.items():
            canvas.write_over(x, y, chr(BLANK + bits), style)

    def _set(self, x: float, y: float) -> None:
        column, across = divmod(math.floor(2 * x + 0.99), 2)
        row, down = divmod(math.floor(4 * y + 1.99), 4)
        self.cells[column, row] = self.cells.get((column, row), 0) | BITS[down][across]
