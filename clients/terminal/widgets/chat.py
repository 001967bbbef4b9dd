"""A chat's history, and the line in which to write."""

from typing import Any, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Input, Label, OptionList
from textual.widgets.option_list import Option

from clients.terminal.chat import Chat
from clients.terminal.drawing.look import ACCENT, CHAT, QUIET
from clients.terminal.link import Refused
from clients.terminal.screens.base import Page, plain
from clients.terminal.wording import local_time, speaker_name
from domain.wire import ChatLine

EARLIER = "/earlier"


class ChatLog(OptionList):
    """Choosing a line leads to its author."""

    def __init__(self, chat: Chat) -> None:
        super().__init__(compact=True)
        self._chat = chat

    @property
    def _page(self) -> Page[Any]:
        return cast(Page[Any], self.screen)

    def on_mount(self) -> None:
        self.show_lines()

    def on_resize(self) -> None:
        if not self.has_focus:
            self.scroll_end(animate=False)

    def on_blur(self) -> None:
        self.call_later(self.show_lines)

    def show_lines(self) -> None:
        """It follows the latest line, unless it is being read further up."""
        say = self._page.say
        before = self.highlighted_option
        is_reading = self.has_focus and self.highlighted != self.option_count - 1

        options = [Option(self._text(line), id=str(line.id)) for line in self._chat.lines]
        if self._chat.has_earlier:
            options.insert(0, Option(plain(f"{say('chat-earlier')}…", ACCENT), id=EARLIER))
        self.set_options(options or [Option(plain(say("chat-empty"), QUIET), disabled=True)])

        ids = [option.id for option in options]
        if is_reading and before and before.id in ids:
            self.highlighted = ids.index(before.id)
        elif options:
            self.highlighted = len(options) - 1

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        authors = {str(line.id): line.player for line in self._chat.lines}
        if event.option_id == EARLIER:
            self._page.attempt(self._load_earlier())
        elif author := authors.get(event.option_id or ""):
            self._page.attempt(self._page.bunker.meet(author))

    async def _load_earlier(self) -> None:
        earliest = str(self._chat.lines[0].id)
        await self._chat.load_earlier()
        self.show_lines()
        self.highlighted = max(self.get_option_index(earliest) - 1, 0)

    def _text(self, line: ChatLine) -> Text:
        return Text.assemble(
            plain(local_time(line.at, "%H:%M "), QUIET),
            plain(f"{speaker_name(self._page.say, line)}: ", f"bold {CHAT}"),
            plain(line.text),
        )


class ChatEntry(Horizontal):
    """What the server refuses stays in the field, to be mended or sent again."""

    class Done(Message):
        pass

    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self._chat = chat
        self.field = Input(compact=True, select_on_focus=False)

    def compose(self) -> ComposeResult:
        yield Label()
        yield self.field

    def on_mount(self) -> None:
        self.show_words("chat-prompt")
        if cast(Page[Any], self.screen).link.only_looks:
            self.display = False

    def show_words(self, placeholder_key: str) -> None:
        say = cast(Page[Any], self.screen).say
        self.query_one(Label).update(plain(f" {say('chat')} › "))
        self.field.placeholder = say(placeholder_key)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.field.clear()
        self.post_message(self.Done())
        if text := event.value.strip():
            cast(Page[Any], self.screen).attempt(self._send(text))

    async def _send(self, text: str) -> None:
        try:
            await self._chat.send(text)
        except Refused:
            self.field.value = self.field.value or text
            raise
