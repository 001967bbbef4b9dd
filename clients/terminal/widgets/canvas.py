"""A widget that shows a canvas of its own size."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from clients.terminal.drawing.canvas import PLAIN, Canvas


class CanvasView(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = self._painted = Canvas(0, 0)
        self._base = PLAIN

    def redraw(self) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        """Only the rows that have changed are sent to the terminal."""
        rows, self._painted = self.canvas.rows_unlike(self._painted), self.canvas
        if rows:
            self.refresh(*(Region(0, y, self.canvas.width, 1) for y in rows))

    def on_resize(self) -> None:
        self.redraw()

    def render_lines(self, crop: Region) -> list[Strip]:
        """The widget's own style is too slow to work out again for each line."""
        self._base = self.rich_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        segments = self.canvas.segments(y) if y < self.canvas.height else []
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self._base)
