"""All the games at a glance, a column to a group, and the way into each."""

from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from clients.terminal.keys import letter
from clients.terminal.listed import state_of
from clients.terminal.replies import Matches
from clients.terminal.screens.banner import Banner
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.dialogs import Choose
from clients.terminal.screens.rules import RulesScreen
from clients.terminal.screens.setup import SetupScreen
from clients.terminal.wording import local_time
from domain.scene.notation import dotted
from domain.wire import GameInfo

if TYPE_CHECKING:
    from clients.terminal.app import BunkerApp

GROUPS = ("long", "board", "cards", "solo")
ROOM_FOR_ALL_COLUMNS = 72
NEW_RUN = "/new"


class GamesScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("left", "cross(-1)", priority=True),
        Binding("right", "cross(1)", priority=True),
        letter("r", "rules"),
        letter("l", "language"),
        letter("q", "app.quit"),
    ]
    hub = "menu"

    def compose(self) -> ComposeResult:
        yield Banner()
        with Grid():
            for group in GROUPS:
                with Vertical():
                    yield Static(id=f"title-{group}", classes="group")
                    yield OptionList(id=group, compact=True)
        yield Static(id="blurb")
        yield KeyHints("keys-games")

    def on_mount(self) -> None:
        self._fill()

    def on_screen_resume(self) -> None:
        """The language may have been changed at a table."""
        self._fill()

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width < ROOM_FOR_ALL_COLUMNS, "folded")

    def on_descendant_focus(self) -> None:
        self._describe()

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.attempt(enter_game(self.bunker, self.bunker.games[event.option_id or ""]))

    def action_cross(self, by: int) -> None:
        columns = [column for column in self.query(OptionList) if column.option_count]
        if isinstance(here := self.focused, OptionList):
            there = columns[(columns.index(here) + by) % len(columns)]
            there.highlighted = min(here.highlighted or 0, there.option_count - 1)
            self.set_focus(there)

    def action_rules(self) -> None:
        if game := self._current:
            self.app.push_screen(RulesScreen(game.id))

    def action_language(self) -> None:
        async def switch() -> None:
            await self.bunker.switch_language()
            self._fill()

        self.attempt(switch())

    @property
    def _current(self) -> GameInfo | None:
        option = self.focused.highlighted_option if isinstance(self.focused, OptionList) else None
        return self.bunker.games.get(option.id or "") if option else None

    def _fill(self) -> None:
        games = sorted(self.bunker.games.values(), key=lambda game: game.title)
        for group in GROUPS:
            column = self.query_one(f"#{group}", OptionList)
            before = column.highlighted_option
            members = [game for game in games if game.group == group]
            column.set_options(Option(plain(f" {game.title}"), id=game.id) for game in members)
            column.highlighted = column.get_option_index(before.id or "") if before else 0
            column.can_focus = bool(members)
            self.query_one(f"#title-{group}", Static).update(plain(self.say(f"group-{group}")))

        self._describe()
        self.show_status()

    def _describe(self) -> None:
        if game := self._current:
            self.query_one("#blurb", Static).update(plain(f"{game.title}. {game.blurb}"))


async def enter_game(app: "BunkerApp", game: GameInfo) -> None:
    if game.saved:
        await app.open_save(game)
    elif app.link.only_looks:
        app.push_screen(RulesScreen(game.id))
    elif game.cooperative and (chosen := await _choose_run(app, game)) != NEW_RUN:
        if chosen:
            app.open_table(chosen)
    else:
        app.push_screen(SetupScreen(game))


async def _choose_run(app: "BunkerApp", game: GameInfo) -> str:
    """There is nothing to ask while no run is under way."""
    say, choices = app.say, {}
    for info in (await app.link.fetch(Matches, "tables", list="mine", game=game.id)).matches:
        if not info.invited:
            company = state_of(say, info).plain if len(info.seats) > 1 else say("run-alone")
            choices[info.match] = dotted(say("continue"), company, local_time(info.updated))
    if not choices:
        return NEW_RUN
    return await Choose(game.title, choices | {NEW_RUN: say("run-new")}, [game.blurb]).answer()
