"""The application: its screens, and what they share."""

import contextlib
import os
from dataclasses import dataclass
from typing import Any, ClassVar

import msgspec
import tzlocal
from textual import events
from textual.binding import Binding, BindingType
from textual.theme import Theme

from clients.terminal.calls import Calls
from clients.terminal.drawing import look
from clients.terminal.link import Link, Refused
from clients.terminal.news import MatchNews, News
from clients.terminal.profile import Profile, UnreadableProfile
from clients.terminal.replay.viewer import ReplayScreen
from clients.terminal.screens import people
from clients.terminal.screens.base import Page
from clients.terminal.screens.dialogs import Note
from clients.terminal.screens.menu import MenuScreen
from clients.terminal.screens.profile import ProfileScreen
from clients.terminal.screens.table import TableScreen
from clients.terminal.signing_in import ask_name, link_by_code, sign_in_again
from clients.terminal.typeahead import OrderlyApp
from clients.terminal.wording import terminal_speaker
from clients.terminal.world.felt import WorldFelt, way_of
from clients.terminal.world.screen import WorldScreen
from clients.terminal.world.slots import choose_save
from domain.messages import Language, Speaker
from domain.wire import GameInfo

WIDE_SCREEN = 110

# Every cell is painted, so the terminal's own background, light or dark, does not show.
THEME = Theme(
    name="bunker",
    primary=look.ACCENT,
    accent=look.ACCENT,
    secondary=look.CHAT,
    foreground=look.TEXT,
    background=look.BACKGROUND,
    surface=look.BACKGROUND,
    panel=look.PANEL,
    error=look.DANGER,
    success=look.GOOD,
)


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """What the command line asked for. Closing the replay of a file closes the program."""

    name: str | None = None
    code: str | None = None
    invite: str | None = None
    replay: str | None = None
    is_file: bool = False
    warnings: str = ""


class BunkerApp(OrderlyApp):
    TITLE = "Bunker"
    CSS_PATH: ClassVar = ["app.tcss", "screens/screens.tcss"]
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+o", "answer_call", priority=True),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (WIDE_SCREEN, "wide")]  # noqa: RUF012

    def __init__(self, link: Link, profile: Profile, arrival: Arrival) -> None:
        # Under NO_COLOR this keeps the terminal's own colours, where Textual would paint greys.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.link = link
        self.games: dict[str, GameInfo] = {}
        self.calls = Calls(self)
        self.rings = profile.rings
        self.is_reconnecting = False
        self._profile = profile
        self._arrival = arrival
        self._games_language: Language | None = None

    @property
    def say(self) -> Speaker:
        return terminal_speaker(self.link.language)

    @property
    def other_language(self) -> Language:
        return "ru" if self.link.language == "en" else "en"

    @property
    def other_language_name(self) -> str:
        return terminal_speaker(self.other_language)("language-name")

    @property
    def pages(self) -> list[Page[Any]]:
        """From the menu up."""
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    async def on_mount(self) -> None:
        self.register_theme(THEME)
        self.theme = "ansi-dark" if self.no_color else THEME.name
        self.set_class(self.no_color, "no-colour")

        self.link.on_news = self._hear
        self.link.on_status = self._follow_link
        self.run_worker(self._stay_signed_in())

        menu = MenuScreen()
        await self.push_screen(menu)
        menu.attempt(self._arrive())

    def may_lead_elsewhere(self, event: events.Key | events.Paste) -> bool:
        is_arrow = isinstance(event, events.Key) and way_of(event)
        return not (is_arrow and isinstance(self.focused, WorldFelt))

    def action_answer_call(self) -> None:
        if call := self.calls.latest:
            self.pages[-1].attempt(self.calls.answer(call.info))

    async def load_games(self) -> None:
        language = self.link.language
        if self._games_language != language:
            reply = await self.link.request("games")
            self.games = {game.id: game for game in msgspec.convert(reply["games"], list[GameInfo])}
            self._games_language = language

    async def switch_language(self) -> None:
        await self.link.speak(self.other_language)
        await self.load_games()
        await self.link.watch_again()
        with contextlib.suppress(UnreadableProfile):
            self._profile.keep_language(self.link.language)

    def switch_bell(self) -> None:
        self.rings = not self.rings
        self.ring()
        with contextlib.suppress(UnreadableProfile):
            self._profile.keep_bell(rings=self.rings)

    def ring(self) -> None:
        if self.rings:
            self.bell()

    async def rename(self, name: str) -> None:
        if name != self.link.name:
            self.link.name = (await self.link.request("rename", name=name))["name"]
            self.catch_up()

    async def join(self, typed_code: str) -> None:
        """Takes a seat, or watches if there is none."""
        match = "".join(typed_code.lower().split())
        try:
            if not self.link.only_looks:
                await self.link.request("join", match=match)
        except Refused as refusal:
            if refusal.code not in ("forbidden", "finished"):
                raise
        self.open_table(match)

    async def meet(self, player: str) -> None:
        await people.meet(self, player)

    async def open_save(self, game: GameInfo) -> None:
        if game.realtime:
            if match := await choose_save(self, game):
                await self.open_world(match)
            return
        if self.link.only_looks:
            self.open_table((await self.link.request("watch_save", game=game.id))["match"])
            return

        has_days = "timezone" in game.options["properties"]
        options = {"timezone": _local_zone()} if has_days else {}
        reply = await self.link.request("create", game=game.id, options=options)
        self.open_table(reply["match"], from_menu=True)

    def open_table(self, match: str, *, from_menu: bool = False) -> None:
        """A hub is always what lies under a table, so there is never more than one table."""
        self.calls.drop(match)
        while not (page := self.pages[-1]).hub:
            if isinstance(page, TableScreen) and page.match == match:
                return
            self.pop_screen()

        self.push_screen(TableScreen(match, page.hub, from_menu=from_menu))

    async def open_world(self, match: str) -> None:
        """A table that was opened by its link must have let go of the match first."""
        while not (page := self.pages[-1]).hub:
            await self.pop_screen()
        self.push_screen(WorldScreen(match, page.hub))

    def open_replay(self, match: str) -> None:
        self.push_screen(ReplayScreen(match))

    def open_profile(self, player: str) -> None:
        self.push_screen(ProfileScreen(player))

    def is_at(self, match: str) -> bool:
        """Whether the match, or the offer of it as a rematch, is on the screen."""
        return isinstance(self.screen, TableScreen) and self.screen.concerns(match)

    def show_status(self) -> None:
        for page in self.pages:
            page.show_status()

    def catch_up(self) -> None:
        for page in self.pages:
            if page.is_mounted:
                page.catch_up()

    async def _arrive(self) -> None:
        arrival, say = self._arrival, self.say
        await self.load_games()
        if arrival.code:
            await link_by_code(self, arrival.code)
        elif self.link.was_forgotten:
            await Note(say("signed-out"), [say("now-a-guest", name=self.link.name)]).answer()

        if arrival.name:
            await self.rename(arrival.name)
        elif arrival.invite and self.link.is_new_guest:
            await ask_name(self)

        if arrival.invite:
            await self.join(arrival.invite)
        elif arrival.replay:
            self.push_screen(ReplayScreen(arrival.replay, is_whole_program=arrival.is_file))
        if arrival.warnings:
            self.push_screen(Note(say("about-the-file"), [arrival.warnings]))

    async def _stay_signed_in(self) -> None:
        while True:
            await self.link.keep_open()

            self.is_reconnecting = False
            self.calls.clear()
            while len(self.pages) > 1:
                self.pop_screen()
            if not await sign_in_again(self):
                self.exit()
                return
            self.catch_up()

    def _hear(self, news: News) -> None:
        for page in self.pages:
            page.hear(news)
        if isinstance(news, MatchNews) and self.games:
            self.pages[0].attempt(self.calls.hear(news))

    def _follow_link(self) -> None:
        self.is_reconnecting = not self.link.is_online
        self.show_status()
        if self.link.is_online:
            self.catch_up()


def _local_zone() -> str:
    try:
        return tzlocal.get_localzone_name() or "UTC"
    except LookupError:
        return "UTC"
