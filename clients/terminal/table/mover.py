"""Turning keys and picks into moves."""

from collections.abc import Callable

from textual import events

from clients.terminal.bout import CONTROLS
from clients.terminal.keys import as_latin
from clients.terminal.table.alerts import current_alert
from clients.terminal.table.buttons import ACCEPT, AGAIN
from clients.terminal.table.model import TableModel
from clients.terminal.table.presses import Echo
from clients.terminal.table.steering import Steering
from domain.scene import Move

LONGEST_ACTION = 200


class Mover:
    """Letters and digits type a move, so its other keys are all arrows and punctuation."""

    def __init__(
        self,
        steering: Steering,
        play: Callable[[str], None],
        press: Callable[[Move], None],
        draw: Callable[[TableModel], None],
    ) -> None:
        self._steering = steering
        self._play = play
        self._press = press
        self._draw = draw
        self._echo = Echo()

    def answer(self, model: TableModel, move: Move) -> None:
        if not model.is_sending and _is_meant(model, move):
            self._play(move.action)

    def take_key(self, model: TableModel, event: events.Key) -> bool:
        model.notice = ""
        if model.asking_text:
            self._answer_in_words(model, model.asking_text, event)
            return True
        if self._echo.swallows(as_latin(event.character or "").lower()):
            return True

        # Any key shows the rest of a speech. With nothing to pick, that is all that it does.
        was_listening = model.speech.spoken is not None and not model.targets()
        model.speech.finish()
        if was_listening and not any(move.repeats for move in model.scene.moves):
            return True

        letter = "" if model.typed else as_latin(event.character or "").lower()
        shortcuts = {move.key: move for move in model.scene.moves if move.key}
        if answer := answers(model).get(letter):
            self.answer(model, answer)
            return True
        if letter in shortcuts:
            self._echo.expect(letter, shortcuts[letter].action)
            self.send(model, shortcuts[letter])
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
                self.use_alternate(model, model.cursor or "")
            case _ if event.is_printable and event.character:
                if not (model.typed or event.character.isalnum()):
                    return False
                self.type(model, event.character)
            case _:
                return False
        return True

    def _answer_in_words(self, model: TableModel, move: Move, event: events.Key) -> None:
        if event.key == "enter" and model.typed.strip():
            self.send(model, Move(f"{move.action} {model.typed}".strip().lstrip("/ ")))
        elif event.key in ("enter", "escape"):
            model.cancel()
        elif event.key == "backspace":
            model.typed = model.typed[:-1]
        elif event.is_printable and event.character:
            self.type(model, event.character)

    def type(self, model: TableModel, text: str) -> None:
        if model.asking_text:
            model.typed = (model.typed + text)[:LONGEST_ACTION]
            return

        if model.asking_amount and not model.typed and text[:1].isdecimal():
            model.typed = f"{model.asking_amount.action} "

        # A slash would make it one of the client's own commands.
        model.typed = (model.typed + text).lstrip("/")[:LONGEST_ACTION]

    def _enter(self, model: TableModel) -> None:
        if tab := model.typed and not model.asking_amount and _tab_called(model):
            model.typed = ""
            model.open_towards([tab])
        elif model.typed:
            self.send(model, Move(model.typed_action()))
        elif model.cursor and not self._steering.reveal(model):
            self.choose(model, model.cursor)

    def choose(self, model: TableModel, target: str) -> None:
        if button := model.buttons().get(target):
            self.send(model, button)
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
            self.send(model, move)
        elif onward := model.next_hinted():
            model.open_towards([onward])
            model.cursor = onward
        elif picking.picked and not (here and here.fixed):
            model.open_towards(picking.targets())
            self._draw(model)
            self._steering.lead(model)

    def use_alternate(self, model: TableModel, target: str) -> None:
        if move := model.picking.alternate(target):
            self.send(model, move)
        elif not model.alternates():
            self.choose(model, target)

    def send(self, model: TableModel, move: Move) -> None:
        if model.is_sending and (move.path or move.label) and not move.repeats:
            return
        if not _is_meant(model, move):
            return

        self._put_down(model)
        if move.amount:
            model.asking_amount = move
        elif move.asks:
            model.asking_text = move
        elif move.repeats:
            self._press(move)
        else:
            self._play(move.action)

    def _put_down(self, model: TableModel) -> None:
        """The cursor goes back to the row that a move began from."""
        move = model.asking_amount
        origin = (move.path if move else model.picking.picked)[:1]
        if any(spot.readable and spot.id in origin for spot in self._steering.spots):
            model.cursor = origin[0]
        model.cancel()


def _tab_called(model: TableModel) -> str | None:
    """The tab whose id or label has been typed, unless that is a move as well."""
    typed = " ".join(as_latin(model.typed).lower().split())
    if typed in model.update.legal:
        return None

    tabs = (tab for strip in model.reading.strips for tab in strip.tabs)
    return next((tab.id for tab in tabs if typed in (tab.id, as_latin(tab.label).lower())), None)


def _is_meant(model: TableModel, move: Move) -> bool:
    """Nothing is agreed to before there has been time to read it."""
    if move.action.startswith((ACCEPT, AGAIN)) and not model.is_settled:
        model.tell(model.say("just-changed"))
        return False
    return True


def answers(model: TableModel) -> dict[str, Move]:
    alert = current_alert(model)
    return alert.answers if alert else {}


def repeating(model: TableModel, target: str) -> Move | None:
    """The move that a click there would make, if it is one that repeats."""
    move = model.buttons().get(target) or model.picking.pick(target).settled()
    return move if move and move.repeats else None
