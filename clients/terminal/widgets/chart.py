"""A rating after each match, as a line that steps up and down."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text
from textual.widget import Widget

from clients.terminal.drawing.look import ACCENT, QUIET
from clients.terminal.wording import local_time
from domain.wire import RatingPoint

AXIS_WIDTH = 6


class RatingChart(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._points: Sequence[RatingPoint] = ()

    def show(self, points: Sequence[RatingPoint]) -> None:
        self._points = points
        self.refresh()

    def render(self) -> Text:
        width, height = self.size.width - AXIS_WIDTH, self.size.height - 1
        points = self._points[-width:]
        if not points or width < 1 or height < 2:
            return Text()

        ratings = [point.rating for point in points]
        labels = {0: max(ratings), height - 1: min(ratings)}
        chart = Text(no_wrap=True)
        for y, row in enumerate(stepped_line(ratings, width, height)):
            chart.append(f"{labels[y]:>4} ┤" if y in labels else "     │", QUIET)
            chart.append(f"{row}\n", ACCENT)

        first, last = (local_time(point.at, "%Y-%m-%d") for point in (points[0], points[-1]))
        return chart.append(" " * AXIS_WIDTH + first + last.rjust(width - len(first)), QUIET)


def stepped_line(values: Sequence[int], width: int, height: int) -> list[str]:
    """The rows from the top. Each value gets an equal share of the columns."""
    span = max(values) - min(values) or 1
    shown = [values[x * len(values) // width] for x in range(width)]
    depths = [round((max(values) - value) * (height - 1) / span) for value in shown]

    grid = [[" "] * width for _ in range(height)]
    for x, (before, after) in enumerate(pairwise([depths[0], *depths])):
        for y in range(min(before, after), max(before, after)):
            grid[y][x] = "│"
        if before == after:
            grid[after][x] = "─"
        else:
            grid[before][x], grid[after][x] = ("╯", "╭") if after < before else ("╮", "╰")
    return ["".join(row) for row in grid]
