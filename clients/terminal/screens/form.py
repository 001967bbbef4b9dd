"""A screen of questions that ends in a match."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from clients.terminal.form import BadAnswer, Field, Form
from clients.terminal.keys import letter
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.rules import RulesScreen
from domain.wire import GameInfo

CONTROLS = "Chooser, Input, Button"


class Chooser(Widget, can_focus=True):
    """One of a few values, changed with the arrows or a click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)"),
        Binding("right,space", "turn(1)"),
    ]

    class Changed(Message):
        pass

    def __init__(self, form: Form, field: Field) -> None:
        super().__init__(id=field.name)
        self._form = form
        self._field = field

    def render(self) -> Text:
        assert self._field.choices is not None
        label = self._field.choices[self._form.value(self._field)]
        return plain(f"◀ {label} ▶" if self.has_focus else f"‹ {label} ›")

    def action_turn(self, by: int) -> None:
        values = list(self._field.choices or ())
        index = values.index(self._form.value(self._field))
        self._form.answers[self._field.name] = values[(index + by) % len(values)]
        self.refresh()
        self.post_message(self.Changed())

    def on_click(self, event: events.Click) -> None:
        self.action_turn(-1 if event.x < 2 else 1)


class Questions(Vertical):
    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form
        self._rows: dict[str, tuple[Field, Widget]] = {}

    async def on_mount(self) -> None:
        await self._arrange()

    async def on_chooser_changed(self) -> None:
        await self._arrange()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._form.answers[event.input.id or ""] = event.value.strip()

    async def _arrange(self) -> None:
        """An answer may add or remove other questions. The rest stay, and so keep the focus."""
        fields = self._form.fields()
        for name, (field, row) in list(self._rows.items()):
            if field not in fields:
                del self._rows[name]
                await row.remove()

        for index, field in enumerate(fields):
            if field.name not in self._rows:
                row = self._row(field)
                self._rows[field.name] = field, row
                await self.mount(row, before=index if index < len(self.children) else None)

    def _row(self, field: Field) -> Widget:
        label = Static(plain(f"{field.label} {field.help}"), classes="label")
        if field.choices:
            return Horizontal(label, Chooser(self._form, field))
        return Horizontal(label, Input(str(self._form.value(field)), id=field.name, compact=True))


class FormScreen(Page[None]):
    """`op` is sent with the form's request, and answers with a match."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("up,shift+tab", "go(-1)", priority=True),
        Binding("down,tab", "go(1)", priority=True),
        Binding("enter", "start", priority=True),
        letter("r", "rules"),
    ]

    def __init__(self, game: GameInfo, form: Form, op: str, heading: str, note: str) -> None:
        super().__init__()
        self._game = game
        self._form = form
        self._op = op
        self._heading = heading
        self._note = note
        self._is_starting = False

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog", can_focus=False):
            yield Static(plain(self._heading), classes="heading")
            yield Static(plain(self._note), classes="note")
            yield Questions(self._form)
            start = self.say("run-start" if self._game.cooperative else "start")
            yield Button(plain(start), variant="primary", compact=True)
            yield Static(id="remark")
        yield KeyHints("keys-setup")

    def on_mount(self) -> None:
        self.query(CONTROLS).first().focus()

    def on_button_pressed(self) -> None:
        self.action_start()

    def action_go(self, by: int) -> None:
        """Textual's own order is by place on the screen, which a new question has not got yet."""
        controls = list(self.query(CONTROLS))
        here = controls.index(self.focused) if self.focused in controls else -1
        self.set_focus(controls[(here + by) % len(controls)])

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen(self._game.id))

    def action_start(self) -> None:
        if not self._is_starting:
            self._is_starting = True
            self.attempt(self._start())

    def show_error(self, message: str) -> None:
        remark = self.query_one("#remark", Static)
        remark.add_class("error").update(plain(message))
        remark.scroll_visible(animate=False)

    async def _start(self) -> None:
        try:
            reply = await self.link.request(self._op, **self._form.request())
            self.bunker.open_table(reply["match"])
        except BadAnswer as error:
            self.show_error(str(error))
        finally:
            self._is_starting = False
