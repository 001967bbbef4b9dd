"""The widget that draws a table and turns keys and clicks into moves."""

import time
from collections.abc import Callable

from textual import events

from clients.terminal.bout import CONTROLS
from clients.terminal.drawing.tabs import TURN
from clients.terminal.keys import as_latin, hinted_key
from clients.terminal.link import Link
from clients.terminal.table.alerts import current_alert
from clients.terminal.table.bars import key_hints
from clients.terminal.table.layout import Window, draw_screen
from clients.terminal.table.model import ACCEPT, AGAIN, HISTORY, TableModel, answer_id
from clients.terminal.table.scroll import LINES_PER_STEP
from clients.terminal.table.side import SIDE
from clients.terminal.table.steering import Steering
from clients.terminal.table.timing import readings
from clients.terminal.widgets.canvas import CanvasView
from domain.scene import Move

RIGHT_BUTTON = 3
LONGEST_ACTION = 200
CLOCK_SECONDS = 0.1
FRAME_SECONDS = 0.05
HELD_SECONDS = 0.07


class Felt(CanvasView, can_focus=True):
    """Letters and digits type a move, so its other keys are all arrows and punctuation."""

    def __init__(
        self, link: Link, play: Callable[[str], None], press: Callable[[Move], None]
    ) -> None:
        super().__init__()
        self.model: TableModel | None = None
        self._link = link
        self._play = play
        self._press = press
        self._steering = Steering()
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
        self.refresh()

    def on_key(self, event: events.Key) -> None:
        model = self.model
        streak = model.presses.streak if model else 0
        if model is None or not self._take_key(model, event):
            return

        event.stop()
        event.prevent_default()

        # A held key would outrun the drawing, so the timer shows its latest presses.
        is_held = model.presses.streak > streak > 0
        if not (is_held and time.monotonic() - self._drawn_at < HELD_SECONDS):
            self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        if self.model:
            self._type(self.model, " ".join(event.text.split()))
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        model = self.model
        if model is None:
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
            self._use_alternate(model, under[0] if under else "")
        else:
            self._choose(model, target)
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, LINES_PER_STEP)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -LINES_PER_STEP)

    def _wheel(self, event: events.MouseEvent, lines: int) -> None:
        if self.model:
            reading, is_on_side = self.model.reading, SIDE in self.canvas.ids_at(event.x, event.y)
            if (reading.side_scroll if is_on_side else reading.scroll).move(lines):
                self.redraw()

    def _click_bar(self, model: TableModel, event: events.Click, under: list[str]) -> None:
        if event.y == 0:
            for move in _answers(model).values():
                if answer_id(move) in under:
                    self._answer(model, move)
        elif not model.typed and (
            key := hinted_key(key_hints(model, self.size.width), event.x - 1)
        ):
            self.app.simulate_key(key)

    def _answer(self, model: TableModel, move: Move) -> None:
        if not model.is_sending and _is_meant(model, move):
            self._play(move.action)

    def _take_key(self, model: TableModel, event: events.Key) -> bool:
        model.notice = ""

        # Any key shows the rest of a speech. With nothing to pick, that is all that it does.
        was_listening = model.speech.spoken is not None and not model.targets()
        model.speech.finish()
        if was_listening and not any(move.repeats for move in model.scene.moves):
            return True

        letter = "" if model.typed else as_latin(event.character or "").lower()
        shortcuts = {move.key: move for move in model.scene.moves if move.key}
        if answer := _answers(model).get(letter):
            self._answer(model, answer)
            return True
        if letter in shortcuts:
            self._send(model, shortcuts[letter])
            return True
        bout = None if model.typed else model.reading.running_bout
        if bout and bout.take_key(event.key):
            return True
        return self._steering.take_key(model, event.key) or self._build_move(model, event)

    def _build_move(self, model: TableModel, event: events.Key) -> bool:
        match event.key:
            case "enter":
                self._enter(model)
            case "escape" if model.is_mid_move:
                self._put_down(model)
            case "backspace":
                model.typed = model.typed[:-1]
            case "space" if not model.typed:
                self._use_alternate(model, model.cursor or "")
            case _ if event.is_printable and event.character:
                if not (model.typed or event.character.isalnum()):
                    return False
                self._type(model, event.character)
            case _:
                return False
        return True

    def _type(self, model: TableModel, text: str) -> None:
        if model.asking_amount and not model.typed and text[:1].isdecimal():
            model.typed = f"{model.asking_amount.action} "

        # A slash would make it one of the client's own commands.
        model.typed = (model.typed + as_latin(text)).lstrip("/")[:LONGEST_ACTION]

    def _enter(self, model: TableModel) -> None:
        if model.typed:
            self._send(model, Move(model.typed_action()))
        elif model.cursor and not self._steering.reveal(model):
            self._choose(model, model.cursor)

    def _choose(self, model: TableModel, target: str) -> None:
        if button := model.buttons().get(target):
            self._send(model, button)
            return

        if target in CONTROLS and model.reading.bout:
            model.reading.bout.use(target)
            return

        picking = model.picking.pick(target)
        move, here = picking.settled(), self._steering.here
        if model.is_sending and not (move and move.repeats):
            return

        model.asking_amount = None
        model.picking = picking
        if move:
            self._send(model, move)
        elif onward := model.next_hinted():
            model.open_towards([onward])
            model.cursor = onward
        elif picking.picked and not (here and here.fixed):
            model.open_towards(picking.targets())
            self._draw(model)
            self._steering.lead(model)

    def _use_alternate(self, model: TableModel, target: str) -> None:
        if move := model.picking.alternate(target):
            self._send(model, move)
        elif not any(move.alternate for move in model.scene.moves):
            self._choose(model, target)

    def _send(self, model: TableModel, move: Move) -> None:
        if model.is_sending and (move.path or move.label) and not move.repeats:
            return
        if not _is_meant(model, move):
            return

        self._put_down(model)
        if move.amount:
            model.asking_amount = move
        elif move.repeats:
            self._press(move)
        else:
            self._play(move.action)

    def _put_down(self, model: TableModel) -> None:
        """The cursor goes back to the row that a move began from."""
        move = model.asking_amount
        origin = (move.path if move else model.picking.picked)[:1]
        if any(spot.readable and spot.id in origin for spot in self.canvas.spots):
            model.cursor = origin[0]
        model.cancel()

    def _run_timers(self) -> None:
        """Looks often, so that seconds pass evenly, but draws only when one has."""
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


def _is_meant(model: TableModel, move: Move) -> bool:
    """Nothing is agreed to before there has been time to read it."""
    if move.action.startswith((ACCEPT, AGAIN)) and not model.is_settled:
        model.tell(model.say("just-changed"))
        return False
    return True


def _answers(model: TableModel) -> dict[str, Move]:
    alert = current_alert(model)
    return alert.answers if alert else {}
