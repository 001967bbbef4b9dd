"""A widget that shows a canvas of its own size."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from clients.terminal.drawing.canvas import Canvas


class CanvasView(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)

    def redraw(self) -> None:
        raise NotImplementedError

    def repaint(self, before: Canvas) -> None:
        """Only the rows that have changed are sent to the terminal."""
        if rows := self.canvas.rows_unlike(before):
            self.refresh(*(Region(0, y, self.canvas.width, 1) for y in rows))

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        segments = self.canvas.segments(y) if y < self.canvas.height else []
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self.rich_style)
