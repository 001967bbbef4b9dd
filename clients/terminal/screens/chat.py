"""All that was said at a table, over one side of it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from clients.terminal.chat import Chat
from clients.terminal.news import News
from clients.terminal.screens.base import KeyHints, Page
from clients.terminal.widgets.chat import ChatEntry, ChatLog


class ChatScreen(Page[None], ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self._chat = chat

    def compose(self) -> ComposeResult:
        with Vertical():
            yield ChatLog(self._chat)
            yield ChatEntry(self._chat)
        yield KeyHints("keys-chat-history")

    def on_screen_resume(self) -> None:
        self.catch_up()

    def hear(self, news: News) -> None:
        if self._chat.hear(news):
            for log in self.query(ChatLog):
                log.show_lines()

    def catch_up(self) -> None:
        self.attempt(self._load())

    async def _load(self) -> None:
        await self._chat.load()
        self.query_one(ChatLog).show_lines()
