"""A match: the table, and all that can be done beside making moves."""

import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from clients.terminal.chat import Chat
from clients.terminal.keys import CHAT_KEYS
from clients.terminal.link import Refused
from clients.terminal.news import News
from clients.terminal.replies import Times
from clients.terminal.screens.base import Page
from clients.terminal.screens.chat import ChatScreen
from clients.terminal.screens.rules import RulesScreen
from clients.terminal.table.felt import Felt
from clients.terminal.table.model import TableModel
from clients.terminal.table.options import Options
from clients.terminal.widgets.chat import ChatEntry
from domain.scene import Move
from domain.wire import TableNews, Update

HINT_TRIES = 3
WAYS_OUT = ("resign", "leave")

# A bot that answers sooner than this has not lost the player's attention.
LONG_WAIT_SECONDS = 5


class TableScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "options"),
        Binding("question_mark,f1", "play('/rules')"),
        Binding("exclamation_mark", "play('/hint')"),
        Binding(CHAT_KEYS, "write"),
        Binding("up", "read"),
    ]
    ACTING = ("write",)
    AUTO_FOCUS = "Felt"
    SHOWS_WORLDS = False

    def __init__(self, match: str, way_back: str, *, from_menu: bool = False) -> None:
        super().__init__()
        self.match = match
        self.felt = Felt(self.link, self.action_play, self._press)
        self._way_back = way_back
        self._chat = Chat(self.link, match)
        self._entry = ChatEntry(self._chat)
        self._news: TableNews | None = None
        self._has_moved = False
        self._is_arriving = from_menu
        self._waiting_since = time.monotonic()

    def compose(self) -> ComposeResult:
        yield self.felt
        yield self._entry

    def on_mount(self) -> None:
        self.attempt(self._subscribe())

    def on_unmount(self) -> None:
        self.link.unwatch(self.match)

    def on_descendant_focus(self) -> None:
        self._entry.set_class(self._entry.field.has_focus, "open")

    def on_chat_entry_done(self) -> None:
        self.set_focus(self.felt)

    def concerns(self, match: str) -> bool:
        model = self.felt.model
        return match == self.match or (model is not None and match == model.update.next_match)

    def hear(self, news: News) -> None:
        model = self.felt.model
        if isinstance(news, Update) and news.match == self.match:
            self._receive(news)
        elif isinstance(news, TableNews) and news.match == self.match:
            self._news = news
            if model:
                model.receive_news(news)
        elif not self._chat.hear(news):
            return
        elif model:
            model.note_line(self._chat.lines[-1])
        self.felt.redraw()

    def catch_up(self) -> None:
        self.attempt(self._load_chat())

    def show_error(self, message: str) -> None:
        if self.felt.model is None:
            super().show_error(message)
            return

        self.felt.model.tell(message, is_error=True)
        self.felt.redraw()

    def show_status(self) -> None:
        super().show_status()
        self.felt.redraw()

    def action_options(self) -> None:
        if self._entry.has_class("open"):
            self.set_focus(self.felt)
        elif self.felt.model:
            self.attempt(self._choose_option(self.felt.model))
        else:
            self.dismiss()

    def action_write(self) -> None:
        model = self.felt.model
        if model and model.has_company:
            model.has_unread = False
            self._entry.show_words("keys-writing")
            self._entry.add_class("open")
            self.set_focus(self._entry.field)

    def action_read(self) -> None:
        self.set_focus(self.felt)
        self.action_play("/history")

    def action_play(self, action: str) -> None:
        """A move, or after a slash one of the client's own commands."""
        model = self.felt.model
        if model is None or not action:
            return

        way_out = action.strip().lower()
        if way_out in WAYS_OUT and not model.game.saved:
            self.attempt(Options(self, model).give_up(way_out))
        elif not action.startswith("/"):
            self._send(model, self._act(model, action))
        elif not self._navigate(model, action):
            self._command(model, *action.split(maxsplit=1))

    async def _subscribe(self) -> None:
        await self.link.watch(self.match)

    def _press(self, move: Move) -> None:
        """Presses go beside the other moves, so that neither holds up the other."""
        if model := self.felt.model:
            model.presses.add(move)
            self.attempt(model.presses.drain(lambda action: self.link.act(self.match, action)))

    def _navigate(self, model: TableModel, command: str) -> bool:
        match command:
            case "/menu":
                self.dismiss()
            case "/door" if model.door:
                self.bunker.open_table(model.door.match)
            case "/rules":
                self.app.push_screen(RulesScreen(model.game.id))
            case "/replay":
                self.bunker.open_replay(self.match)
            case "/history":
                model.has_unread = False
                self.app.push_screen(ChatScreen(self._chat))
            case "/bell":
                self.bunker.switch_bell()
                model.tell(f"{self.say('bell')}: {self.say('on' if self.bunker.rings else 'off')}")
                self.felt.redraw()
            case _:
                return False
        return True

    def _command(self, model: TableModel, command: str, argument: str = "") -> None:
        options = Options(self, model)

        def request(op: str, **fields: Any) -> Coroutine[Any, Any, object]:
            return self.link.request(op, match=self.match, **fields)

        errands: dict[str, Callable[[], Coroutine[Any, Any, object]]] = {
            "/again": self._play_again,
            "/no-rematch": lambda: self._turn_down_rematch(model),
            "/join": lambda: request("join"),
            "/turn-down": lambda: request("decline"),
            "/skip": lambda: request("hurry"),
            "/offer": lambda: request("offer", kind=argument),
            "/accept": lambda: request("accept", offer=int(argument)),
            "/decline": lambda: request("decline", offer=int(argument)),
            "/absence": lambda: options.settle_absence(int(argument)),
            "/fill": options.fill,
            "/invite": options.invite,
            "/players": options.list_players,
            "/report": options.report,
            "/hint": lambda: self._hint(model),
            "/language": self.bunker.switch_language,
        }
        self._send(model, errands[command]())

    def _send(self, model: TableModel, errand: Coroutine[Any, Any, object]) -> None:
        async def send() -> None:
            try:
                await errand
            finally:
                model.is_sending = False
            if model.is_offered_rematch:
                self.felt.redraw()

        model.is_sending = True
        self.attempt(send())

    def _receive(self, update: Update) -> None:
        if self.bunker.games[update.game].realtime and not self.SHOWS_WORLDS:
            self.bunker.pages[0].attempt(self.bunker.open_world(self.match), group="world")
            return

        moves = update.scene.moves if update.scene and self._is_arriving else ()
        self._is_arriving = False
        if arrival := next((move for move in moves if move.on_arrival), None):
            self.attempt(self._arrive(arrival.action))
            return

        model = self.felt.model = self.felt.model or self._new_model(update)
        model.game, model.say = self.bunker.games[update.game], self.say
        before = model.update
        had_door = before is update or model.scene.door is not None
        model.receive(update)
        self._ring(model, before)

        # The invitation to a rematch may have come before the table told of it.
        if update.next_match:
            self.bunker.calls.drop(update.next_match)

        if model.scene.door and not had_door and self._has_moved:
            self.bunker.open_table(model.scene.door.match)
            return
        self._has_moved = False

        # The end of a match lets its players read what the gallery said.
        if before is update or update.status != before.status:
            self.catch_up()
        if update.result and update.result.timing and update.seat is not None:
            self.attempt(self._load_best_times(model))

    def _new_model(self, update: Update) -> TableModel:
        model = TableModel(update, self.bunker.games[update.game], self.say, chat=self._chat)
        model.player, model.way_back = self.link.player, self._way_back
        model.only_looks = self.link.only_looks
        if self._news:
            model.receive_news(self._news)
        return model

    def _ring(self, model: TableModel, before: Update) -> None:
        update = model.update
        if before.legal:
            self._waiting_since = time.monotonic()
        has_waited = time.monotonic() - self._waiting_since > LONG_WAIT_SECONDS

        is_my_turn = update.legal and not before.legal and (model.has_rivals or has_waited)
        has_started = before.status == "waiting" and update.status == "playing" and model.has_rivals
        is_asked = update.offer and not before.offer and update.seat in update.offer.waiting
        is_rematch = model.is_offered_rematch and not before.next_match
        if update.seat is not None and (is_my_turn or has_started or is_asked or is_rematch):
            self.bunker.ring()

    async def _choose_option(self, model: TableModel) -> None:
        self.action_play(await Options(self, model).choose())

    async def _play_again(self) -> None:
        reply = await self.link.request("again", match=self.match)
        self.bunker.open_table(reply["match"])

    async def _turn_down_rematch(self, model: TableModel) -> None:
        """It is off even if the answer is refused, since then its table has closed already."""
        model.is_rematch_off = True
        self.felt.redraw()
        await self.link.request("decline", match=model.update.next_match)

    async def _arrive(self, action: str) -> None:
        """The update before this move is not shown, so its log is asked for again."""
        try:
            await self.link.act(self.match, action)
        finally:
            await self.link.watch(self.match)

    async def _act(self, model: TableModel, action: str) -> None:
        exits = any(
            move.exits and move.action == action.strip().lower() for move in model.scene.moves
        )
        # This move may take away the one that has just been pressed, or spend what it earned.
        if presses := model.presses.take():
            with suppress(Refused):
                await self.link.act(self.match, presses)

        self._has_moved = True
        model.has_unread = False
        await self.link.act(self.match, action)
        if exits:
            self.dismiss()

    async def _hint(self, model: TableModel) -> None:
        """Asks again if another seat has acted meanwhile."""
        for _ in range(HINT_TRIES):
            reply = await self.link.request("hint", match=self.match)
            if reply["version"] == model.update.version:
                model.follow_hint(reply["action"])
                self.felt.redraw()
                return

    async def _load_chat(self) -> None:
        if self.felt.model and self.felt.model.has_company:
            await self._chat.load()
            self.felt.redraw()

    async def _load_best_times(self, model: TableModel) -> None:
        model.best_times = (await self.link.fetch(Times, "best_times", game=model.game.id)).times
        self.felt.redraw()
