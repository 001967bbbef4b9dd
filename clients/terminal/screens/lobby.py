"""The lobby: tables to join or watch, the player's own, who is online, and a chat."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical

from clients.terminal.chat import Chat
from clients.terminal.drawing.look import QUIET
from clients.terminal.keys import CHAT_KEYS, letter
from clients.terminal.listed import tables
from clients.terminal.news import LobbyNews, MatchNews, News
from clients.terminal.replies import Matches, Players
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.people import choose_game
from clients.terminal.screens.setup import PairingScreen, SetupScreen
from clients.terminal.widgets.bars import TabBar, TitleBar
from clients.terminal.widgets.chat import ChatEntry, ChatLog
from clients.terminal.widgets.listing import Listing, Row
from domain.scene.notation import dotted
from domain.wire import GameInfo, MatchInfo, PlayerInfo

LISTS = ("open", "live", "mine")
ONLINE = "online"


class LobbyScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
        Binding(CHAT_KEYS, "chat"),
        letter("n", "new_table"),
        letter("p", "pair"),
        letter("g", "filter"),
    ]
    ACTING = ("new_table", "pair", "chat")
    hub = "lobby"

    def __init__(self) -> None:
        super().__init__()
        labels = {kind: self.say(f"list-{kind}") for kind in LISTS} | {ONLINE: self.say("online")}
        self._tabs = TabBar(labels, self._show_tab)
        self._listing: Listing[Any] = Listing(self._choose)
        self._chat = Chat(self.link, None)
        self._game: GameInfo | None = None
        self._is_stale = False
        self._is_reloading = False

    def compose(self) -> ComposeResult:
        yield TitleBar(self.say("lobby"))
        with Container(id="halves"):
            with Vertical(id="lists"):
                yield self._tabs
                yield self._listing
            with Vertical(id="talk"):
                yield ChatLog(self._chat)
                yield ChatEntry(self._chat)
        yield KeyHints("keys-lobby")

    def on_mount(self) -> None:
        self._show_tab()

    def on_unmount(self) -> None:
        self.link.tell("leave_lobby")

    def on_screen_resume(self) -> None:
        self.catch_up()

    def on_descendant_focus(self) -> None:
        hints = "keys-lobby" if self._listing.has_focus else "keys-lobby-chat"
        self.query_one(KeyHints).show(hints)

    def hear(self, news: News) -> None:
        if not (self.is_mounted and self.is_active):
            return

        if self._chat.hear(news):
            self.query_one(ChatLog).show_lines()
        elif isinstance(news, LobbyNews | MatchNews):
            self._is_stale = True
            if not self._is_reloading:
                self._is_reloading = True
                self.attempt(self._reload_until_fresh())

    def catch_up(self) -> None:
        self.attempt(self._enter())

    def action_back(self) -> None:
        if self._listing.has_focus:
            self.dismiss()
        else:
            self._listing.focus()

    def action_turn(self, by: int) -> None:
        self._tabs.turn(by)

    def action_chat(self) -> None:
        self.set_focus(self.query_one(ChatEntry).field)

    def action_new_table(self) -> None:
        self.attempt(self._set_up(partial(SetupScreen, for_lobby=True), "new-table"))

    def action_pair(self) -> None:
        self.attempt(self._set_up(PairingScreen, "quick-pair"))

    def action_filter(self) -> None:
        self.attempt(self._filter())

    def _show_tab(self) -> None:
        kind = self._tabs.current
        self.set_focus(self._listing)
        if kind == ONLINE:
            self.attempt(self._listing.show(self._online))
        else:
            source = tables(self.bunker, kind, game=self._game.id if self._game else None)
            self.attempt(self._listing.show(source, f"none-{kind}"))

    def _choose(self, chosen: MatchInfo | PlayerInfo) -> None:
        if isinstance(chosen, PlayerInfo):
            self.attempt(self.bunker.meet(chosen.player))
        elif self._tabs.current == "open":
            self.attempt(self.bunker.join(chosen.match))
        else:
            self.attempt(self.bunker.calls.answer(chosen))

    async def _enter(self) -> None:
        await self.link.request("enter_lobby")
        await self._reload()
        await self._chat.load()
        self.query_one(ChatLog).show_lines()
        self.query_one(ChatEntry).show_words("chat-prompt")

    async def _reload_until_fresh(self) -> None:
        """News that comes faster than a slow line answers must not pile up requests."""
        try:
            while self._is_stale:
                self._is_stale = False
                await self._reload()
        finally:
            self._is_reloading = False

    async def _reload(self) -> None:
        await self._listing.reload()
        online = await self.link.fetch(Players, "online", limit=1)
        mine = await self.link.fetch(Matches, "matches")
        waiting = sum(info.your_turn or info.invited for info in mine.matches)

        say, labels = self.say, self._tabs.labels
        labels |= {kind: say(f"list-{kind}") for kind in LISTS}
        labels["mine"] += f" ●{waiting}" if waiting else ""
        labels[ONLINE] = say("online-count", count=online.total)
        self._tabs.refresh()

        title = dotted(say("lobby"), self._game.title if self._game else "")
        self.query_one(TitleBar).show(title, say("playing-as", name=self.link.name))

    async def _online(self, after: Any) -> tuple[list[Row[PlayerInfo]], Any]:
        found = await self.link.fetch(Players, "online", after=after)
        rows = []
        for info in found.players:
            you = self.say("you") if info.player == self.link.player else ""
            note = self.say("is-muted") if info.muted else you
            rows.append(Row(info.player, info, [plain(info.name), plain(note, QUIET)]))
        return rows, found.next

    async def _set_up(self, screen: Callable[[GameInfo], Page[None]], title_key: str) -> None:
        if game := self._game or await choose_game(self.bunker, self.say(title_key)):
            self.app.push_screen(screen(game))

    async def _filter(self) -> None:
        self._game = await choose_game(self.bunker, self.say("game"), or_all=True)
        self._show_tab()
