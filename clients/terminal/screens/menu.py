"""The main menu: the story, the way to the games, other people, and whatever is under way."""

from collections.abc import Iterator
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from clients.terminal.address import invited_match
from clients.terminal.drawing.look import ACCENT, QUIET
from clients.terminal.keys import as_latin, letter
from clients.terminal.listed import state_of
from clients.terminal.news import MatchNews, News
from clients.terminal.replies import Matches, Saves
from clients.terminal.screens.account import AccountScreen
from clients.terminal.screens.banner import Banner
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.dialogs import Ask
from clients.terminal.screens.games import GamesScreen, enter_game
from clients.terminal.screens.leaderboards import LeaderboardScreen
from clients.terminal.screens.lobby import LobbyScreen
from clients.terminal.screens.profile import ProfileScreen
from clients.terminal.screens.rules import RulesScreen
from clients.terminal.signing_in import ask_name
from clients.terminal.wording import local_time
from domain.scene.notation import dotted
from domain.wire import MatchInfo
from domain.wire.worlds import SaveInfo

# The rows that are not games or matches. Each is a message's key after a slash.
PLACES = ("/just-games", "/lobby", "/leaderboards", "/profile", "/account")


class MenuScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        letter("r", "rules"),
        letter("j", "join"),
        letter("n", "rename"),
        letter("l", "language"),
        letter("q", "app.quit"),
    ]
    MANAGING = ("rename",)
    hub = "menu"

    def __init__(self) -> None:
        super().__init__()
        self._matches: dict[str, MatchInfo] = {}
        self._saves: dict[str, SaveInfo] = {}

    def compose(self) -> ComposeResult:
        yield Banner()
        yield Static(id="tagline")
        yield OptionList(compact=True)
        yield KeyHints("keys-menu")

    def on_screen_resume(self) -> None:
        self.catch_up()

    def hear(self, news: News) -> None:
        if isinstance(news, MatchNews) and self.is_active:
            self.catch_up()

    def catch_up(self) -> None:
        self.attempt(self._load())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        chosen = event.option_id or ""
        if chosen in self._matches:
            self.attempt(self.bunker.calls.answer(self._matches[chosen]))
        elif chosen in self._saves:
            self.attempt(self._resume(self._saves[chosen]))
        elif chosen in PLACES:
            self._go_to(chosen)
        else:
            self.attempt(enter_game(self.bunker, self.bunker.games[chosen]))

    def action_rules(self) -> None:
        option = self.query_one(OptionList).highlighted_option
        if option and option.id not in PLACES:
            chosen = option.id or ""
            match = self._matches.get(chosen) or self._saves.get(chosen)
            self.app.push_screen(RulesScreen(match.game if match else chosen))

    def action_join(self) -> None:
        def join(typed: str | None) -> None:
            if typed:
                self.attempt(self.bunker.join(invited_match(typed) or as_latin(typed)))

        self.app.push_screen(Ask(self.say("join-title"), placeholder=self.say("join-prompt")), join)

    def action_rename(self) -> None:
        self.attempt(ask_name(self.bunker))

    def action_language(self) -> None:
        async def switch() -> None:
            await self.bunker.switch_language()
            await self._load()

        self.attempt(switch())

    def _go_to(self, place: str) -> None:
        match place:
            case "/just-games":
                self.app.push_screen(GamesScreen())
            case "/lobby":
                self.app.push_screen(LobbyScreen())
            case "/leaderboards":
                self.app.push_screen(LeaderboardScreen())
            case "/profile":
                self.app.push_screen(ProfileScreen(self.link.player))
            case "/account":
                self.app.push_screen(AccountScreen())

    async def _resume(self, save: SaveInfo) -> None:
        game = self.bunker.games[save.game]
        if game.realtime:
            await self.bunker.open_world(save.match)
        else:
            await self.bunker.open_save(game)

    async def _load(self) -> None:
        await self.bunker.load_games()
        matches = (await self.link.fetch(Matches, "matches")).matches
        self._matches = {info.match: info for info in matches}

        # A featured save has its own row.
        saves, games = (await self.link.fetch(Saves, "saves")).saves, self.bunker.games
        self._saves = {save.match: save for save in saves if games[save.game].group != "featured"}
        self._fill()

    def _fill(self) -> None:
        menu = self.query_one(OptionList)
        before = menu.highlighted_option
        options = list(self._options())
        choosable = [option.id for option in options if option.id]
        kept = before.id if before and before.id in choosable else choosable[0]
        menu.set_options(options)
        menu.highlighted = menu.get_option_index(kept or "")

        playing_as = dotted(
            self.say("playing-as", name=self.link.name),
            self.say("watcher-only-looks") if self.link.only_looks else "",
            self.say("auth-off").lower() if self.link.is_auth_off else "",
        )
        self.query_one("#tagline", Static).update(plain(f"{self.say('tagline')} {playing_as}."))
        self.show_status()

    def _options(self) -> Iterator[Option]:
        games = self.bunker.games
        places = {place: self.say(place[1:]) for place in PLACES}
        width = max(map(len, [*places.values(), *(game.title for game in games.values())]))

        def row(title: str, detail: Text) -> Text:
            return Text.assemble(plain(f"  {title.ljust(width)}  "), detail)

        yield Option(" ", disabled=True)
        for game in (game for game in games.values() if game.group == "featured"):
            yield Option(row(game.title, plain(game.blurb, QUIET)), id=game.id)
        for place, title in places.items():
            yield Option(row(title, plain(self.say(f"{place[1:]}-blurb"), QUIET)), id=place)
        yield Option(" ", disabled=True)

        if self._matches or self._saves:
            yield self._heading("continue")
        for info in self._matches.values():
            yield Option(row(games[info.game].title, state_of(self.say, info)), id=info.match)
        for save in self._saves.values():
            slot = self.say("slot", number=save.options["slot"]) if save.options else ""
            detail = plain(dotted(slot, local_time(save.updated)), QUIET)
            yield Option(row(games[save.game].title, detail), id=save.match)

    def _heading(self, key: str) -> Option:
        return Option(plain(self.say(key).upper(), f"bold {ACCENT}"), disabled=True)
