"""The widget that draws a table and turns keys and clicks into moves."""

import time
from collections.abc import Callable

from textual import events

from clients.terminal.drawing.tabs import TURN
from clients.terminal.keys import hinted_key
from clients.terminal.link import Link
from clients.terminal.table.bars import key_hints
from clients.terminal.table.buttons import HISTORY
from clients.terminal.table.layout import Window, draw_screen
from clients.terminal.table.model import TableModel, answer_id
from clients.terminal.table.mover import Mover, answers, repeating
from clients.terminal.table.presses import Hold
from clients.terminal.table.scroll import LINES_PER_STEP
from clients.terminal.table.side import SIDE
from clients.terminal.table.steering import Steering
from clients.terminal.table.timing import readings
from clients.terminal.widgets.canvas import CanvasView
from domain.scene import Move

LEFT_BUTTON, RIGHT_BUTTON = 1, 3
CLOCK_SECONDS = 0.1
FRAME_SECONDS = 0.05
HELD_SECONDS = 0.07


class Felt(CanvasView, can_focus=True):
    def __init__(
        self, link: Link, play: Callable[[str], None], press: Callable[[Move], None]
    ) -> None:
        super().__init__()
        self.model: TableModel | None = None
        self._link = link
        self._play = play
        self._steering = Steering()
        self._mover = Mover(self._steering, play, press, self._draw)
        self._hold = Hold()
        self._last_clicked = ""
        self._was_speaking = False
        self._drawn_at = 0.0
        self._readings: list[int | str] = []

    def on_mount(self) -> None:
        self.set_interval(CLOCK_SECONDS, self._run_timers)
        self.set_interval(FRAME_SECONDS, self._animate_frame)

    def redraw(self) -> None:
        model = self.model
        if model is None or not self.size.area:
            return

        self._draw(model)
        resting_place = self._steering.rest(model)
        if resting_place != model.cursor:
            model.cursor = resting_place
            self._draw(model)
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        model = self.model
        streak = model.presses.streak if model else 0
        if model is None or not self._take_key(model, event):
            return

        event.stop()
        event.prevent_default()
        self._show_key(is_held=model.presses.streak > streak > 0)

    def on_paste(self, event: events.Paste) -> None:
        if self.model:
            self._mover.type(self.model, " ".join(event.text.split()))
            self.redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        under = self.canvas.ids_at(event.x, event.y)
        self._hold.begin(under[0] if under and event.button == LEFT_BUTTON else "")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """A release outside the window is never reported, but the next move has no button."""
        if not event.button or self._hold.target not in self.canvas.ids_at(event.x, event.y):
            self._hold.end()

    def on_mouse_up(self) -> None:
        self._hold.end()

    def on_leave(self) -> None:
        self._hold.end()

    def on_blur(self) -> None:
        self._hold.end()

    def on_click(self, event: events.Click) -> None:
        model = self.model
        if model is None or self._hold.has_repeated:
            return

        model.speech.finish()
        under = self.canvas.ids_at(event.x, event.y)
        if HISTORY in under:
            self._play(HISTORY)
            return
        if event.y in (0, self.size.height - 1):
            self._click_bar(model, event, under)
            self.redraw()
            return

        if under and under[0].startswith(TURN):
            model.cursor = model.reading.open_clicked(under[0], model.cursor)
            self.redraw()
            return

        wanted = model.targets() | set(model.buttons())
        target = next((each for each in under if each in wanted), under[0] if under else "")

        # The second half of a double click must not press a button that the first one brought.
        is_stray = event.chain > 1 and target in model.buttons() and target != self._last_clicked
        self._last_clicked = target
        if is_stray or target == SIDE:
            return

        model.notice = ""
        if any(spot.id == target for spot in self._steering.stops(model)):
            model.cursor = target
        if event.button == RIGHT_BUTTON or (event.chain == 2 and target in model.picking.picked):
            self._mover.use_alternate(model, under[0] if under else "")
        else:
            self._mover.choose(model, target)
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, LINES_PER_STEP)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -LINES_PER_STEP)

    def _take_key(self, model: TableModel, event: events.Key) -> bool:
        return self._mover.take_key(model, event)

    def _show_key(self, *, is_held: bool) -> None:
        """A held key would outrun the drawing, so the timer shows its latest presses."""
        if not (is_held and time.monotonic() - self._drawn_at < HELD_SECONDS):
            self.redraw()

    def _wheel(self, event: events.MouseEvent, lines: int) -> None:
        if self.model:
            reading, is_on_side = self.model.reading, SIDE in self.canvas.ids_at(event.x, event.y)
            if (reading.side_scroll if is_on_side else reading.scroll).move(lines):
                self.redraw()

    def _click_bar(self, model: TableModel, event: events.Click, under: list[str]) -> None:
        if event.y == 0:
            for move in answers(model).values():
                if answer_id(move) in under:
                    self._mover.answer(model, move)
        elif not model.typed and (
            key := hinted_key(key_hints(model, self.size.width), event.x - 1)
        ):
            self.app.simulate_key(key)

    def _run_timers(self) -> None:
        """Looks often, so that seconds pass evenly, but draws only when something has changed."""
        if self.model and self._hold.is_due and repeating(self.model, self._hold.target):
            self._hold.has_repeated = True
            self._mover.choose(self.model, self._hold.target)

        if self.model and (latest := readings(self.model)) != self._readings:
            self._readings = latest
            self.redraw()

    def _animate_frame(self) -> None:
        if self.model is None:
            return

        reading, is_speaking = self.model.reading, self.model.speech.spoken is not None
        if (reading.advance() and self.screen.is_active) or is_speaking or self._was_speaking:
            self.redraw()
        self._was_speaking = is_speaking

    def _draw(self, model: TableModel) -> None:
        colour = not self.app.no_color
        window = Window(*self.size, colour, self._link.public_address, self._link.is_online)
        self.canvas = draw_screen(model, window)
        self._steering.spots = self.canvas.spots
        self._drawn_at = time.monotonic()
