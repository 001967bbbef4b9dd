"""Small questions and notes that appear over a screen."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from clients.terminal.screens.base import KeyHints, Page, plain, plain_lines

LONGEST_ANSWER = 200


class Dialog(Page[str], ModalScreen[str]):
    """Dismissed with an answer, or with an empty one by Esc."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss('')")]

    def __init__(self, title: str, notes: Sequence[str] = ()) -> None:
        super().__init__()
        self._heading = title
        self._notes = notes

    async def answer(self) -> str:
        """Shows it and waits, which only work given to `attempt` may do."""
        return await self.app.push_screen_wait(self) or ""

    def compose_head(self) -> ComposeResult:
        yield Static(plain(self._heading), classes="heading")
        for note in filter(None, self._notes):
            yield Static(plain_lines(note), classes="note")


class Choose(Dialog):
    def __init__(self, title: str, choices: Mapping[str, str], notes: Sequence[str] = ()) -> None:
        super().__init__(title, notes)
        self._choices = choices

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield from self.compose_head()
            yield OptionList(*map(Option, map(plain, self._choices.values())), compact=True)
        yield KeyHints("keys-dialog")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(list(self._choices)[event.option_index])


class Confirm(Choose):
    """The cursor starts on No, whose answer is empty."""

    def __init__(self, title: str, notes: Sequence[str] = ()) -> None:
        super().__init__(title, {"": self.say("no"), "yes": self.say("yes")}, notes)


class Note(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "dismiss('')")]

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog"):
            yield from self.compose_head()
        yield KeyHints("keys-note")


class Ask(Dialog):
    def __init__(
        self, title: str, value: str = "", placeholder: str = "", notes: Sequence[str] = ()
    ) -> None:
        super().__init__(title, notes)
        self._entry = Input(value, placeholder, max_length=LONGEST_ANSWER)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield from self.compose_head()
            yield self._entry
        yield KeyHints("keys-dialog")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value.strip())
