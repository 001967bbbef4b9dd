"""The widget that shows a moment of a replay."""

from collections.abc import Callable

from textual import events

from clients.terminal.bout import CONTROLS
from clients.terminal.drawing.tabs import TURN
from clients.terminal.replay.layout import TIMELINE, Playback, draw_replay, position_at
from clients.terminal.table.felt import FRAME_SECONDS
from clients.terminal.table.layout import Window
from clients.terminal.table.reading import Reading
from clients.terminal.table.scroll import LINES_PER_STEP
from clients.terminal.table.side import SIDE
from clients.terminal.widgets.canvas import CanvasView


class Projector(CanvasView):
    """Its `reading` lasts from moment to moment, so that tabs stay open and a fight plays on."""

    def __init__(self, playback: Callable[[], Playback | None]) -> None:
        super().__init__()
        self._playback = playback
        self.reading = Reading()

    def on_mount(self) -> None:
        self.set_interval(FRAME_SECONDS, self._play_fight)

    def redraw(self) -> None:
        if playback := self._playback():
            self.canvas = draw_replay(playback, Window(*self.size, not self.app.no_color))
            self.repaint()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_page(1, is_on_side=SIDE in self.canvas.ids_at(event.x, event.y))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_page(-1, is_on_side=SIDE in self.canvas.ids_at(event.x, event.y))

    def scroll_page(self, steps: int, *, is_on_side: bool = False) -> None:
        """The side panel goes on where the page ends."""
        lines = steps * LINES_PER_STEP
        if is_on_side or not self.reading.scroll.move(lines):
            self.reading.side_scroll.move(lines)
        self.redraw()

    def turn_tabs(self, by: int) -> None:
        self.reading.turn(by, None)
        self.redraw()

    def control_fight(self, control: str) -> None:
        if bout := self.reading.shown_bout:
            bout.use(control)
            self.redraw()

    async def on_click(self, event: events.Click) -> None:
        playback = self._playback()
        spot = next((spot for spot in self.canvas.spots if spot.holds(event.x, event.y)), None)
        if not (playback and spot):
            return

        if spot.id in CONTROLS:
            self.control_fight(spot.id)
        elif spot.id.startswith(TURN):
            self.reading.open_clicked(spot.id, None)
            self.redraw()
        else:
            jump = f"seek({position_at(playback.frame, spot, event.x)})"
            await self.run_action(f"screen.{jump if spot.id == TIMELINE else spot.id}")

    def _play_fight(self) -> None:
        if self.reading.advance():
            self.redraw()
