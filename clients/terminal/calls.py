"""Matches that want the player while they are somewhere else, and answering an invitation."""

from typing import TYPE_CHECKING, NamedTuple

from clients.terminal.listed import unusual_options
from clients.terminal.news import MatchNews
from clients.terminal.replies import Matches
from clients.terminal.screens.dialogs import Choose
from clients.terminal.wording import terms
from domain.scene.notation import dotted
from domain.wire import MatchInfo

if TYPE_CHECKING:
    from clients.terminal.app import BunkerApp

# An invitation stays until it is looked at. Other calls are in "My games" anyway.
CALL_SECONDS = 12


class Call(NamedTuple):
    info: MatchInfo
    text: str


class Calls:
    def __init__(self, app: "BunkerApp") -> None:
        self._app = app
        self._calls: dict[str, Call] = {}

    @property
    def latest(self) -> Call | None:
        """Invitations come before all others."""
        return max(reversed(self._calls.values()), key=lambda call: call.info.invited, default=None)

    async def hear(self, news: MatchNews) -> None:
        app = self._app
        info = await self._find(news)
        self.drop(news.match)
        if info is None or app.is_at(news.match) or not app.say.knows(f"news-{news.reason}"):
            return

        # Bots can wait.
        if all(sitter.kind == "bot" or sitter.player == app.link.player for sitter in info.seats):
            return

        text = app.say(f"news-{news.reason}", game=app.games[info.game].title, name=_inviter(info))
        call = self._calls[news.match] = Call(info, text)
        if not info.invited:
            app.set_timer(CALL_SECONDS, lambda: self._expire(call))
        app.show_status()
        app.ring()

    def drop(self, match: str) -> None:
        if self._calls.pop(match, None):
            self._app.show_status()

    def clear(self) -> None:
        self._calls.clear()

    async def answer(self, info: MatchInfo) -> None:
        """Goes to the table, by way of a question if this is an invitation."""
        app, say = self._app, self._app.say
        self.drop(info.match)
        if not info.invited or app.link.only_looks:
            app.open_table(info.match)
            return

        game = app.games[info.game]
        title = say("invited-by", name=_inviter(info), game=game.title)
        note = dotted(terms(say, info.clock, info.rated), unusual_options(say, game, info.options))
        choices = {"join": say("accept"), "decline": say("decline"), "": say("later")}
        if op := await Choose(title, choices, [note]).answer():
            await app.link.request(op, match=info.match)
            if op == "join":
                app.open_table(info.match)
            else:
                app.catch_up()

    async def _find(self, news: MatchNews) -> MatchInfo | None:
        kind = "history" if news.reason == "finished" else "mine"
        found = await self._app.link.fetch(Matches, "tables", list=kind, limit=100)
        return next((info for info in found.matches if info.match == news.match), None)

    def _expire(self, call: Call) -> None:
        if self._calls.get(call.info.match) is call:
            self.drop(call.info.match)


def _inviter(info: MatchInfo) -> str:
    return ", ".join(sitter.name for sitter in info.seats if sitter.kind == "person")
