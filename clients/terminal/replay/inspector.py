"""One event at a time, with nothing hidden."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from clients.terminal.drawing.look import QUIET
from clients.terminal.keys import as_latin, letter
from clients.terminal.link import Refused
from clients.terminal.replay.fields import Line, event_lines, side_by_side, state_lines
from clients.terminal.replay.jumping import ask_version
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.dialogs import Ask, Choose
from clients.terminal.widgets.bars import TabBar, TitleBar
from clients.terminal.wording import local_time
from domain.scene.notation import dotted
from domain.wire.replay import Inspection

TABS = ("event", "state", "views", "raw-views")
FIRST_VERSION = 1


class InspectorScreen(Page[int | None]):
    """Dismissed with the version that it has reached."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("left", "step(-1)", priority=True),
        Binding("right", "step(1)", priority=True),
        Binding("tab", "turn(1)"),
        Binding("shift+tab", "turn(-1)"),
        letter("g", "go_to"),
        letter("t", "choose_type"),
        letter("f", "ask_field"),
        letter("n", "find(False)"),
        letter("p", "find(True)"),
    ]

    def __init__(self, match: str, version: int, last: int) -> None:
        super().__init__()
        self._match = match
        self._version = version
        self._last = last
        self._found: Inspection | None = None
        self._lines: list[Line] = []
        self._sought: dict[str, str] = {}
        self._tabs = TabBar({tab: self.say(f"inspect-{tab}") for tab in TABS}, self._fill)
        self._stepping = asyncio.Lock()

    def compose(self) -> ComposeResult:
        yield TitleBar(self.say("inspector"))
        yield Static(id="cause")
        yield self._tabs
        yield OptionList(compact=True)
        with VerticalScroll():
            yield Static(id="views")
        yield Static(id="search")
        yield KeyHints("keys-inspector")

    def on_mount(self) -> None:
        self._tell_search(self.say("find-field-help"))
        self.action_step(0)

    def on_resize(self) -> None:
        self._fill()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        line = self._lines[event.option_index]
        if line.kind == "match":
            self.bunker.open_replay(line.target)
        else:
            self.attempt(self._seek(line.kind, line.target), group="finding")

    def action_close(self) -> None:
        self.dismiss(self._version)

    def action_turn(self, by: int) -> None:
        self._tabs.turn(by)

    def action_step(self, by: int) -> None:
        self.attempt(self._show(lambda: min(max(self._version + by, FIRST_VERSION), self._last)))

    def action_go_to(self) -> None:
        async def go_to() -> None:
            if version := await ask_version(self, FIRST_VERSION, self._last):
                await self._show(lambda: version)

        self.attempt(go_to())

    def action_choose_type(self) -> None:
        async def choose(types: list[str]) -> None:
            choices = {name: name for name in types}
            await self._seek("type", await Choose(self.say("find-type"), choices).answer())

        if self._found:
            self.attempt(choose(self._found.types))

    def action_ask_field(self) -> None:
        async def ask() -> None:
            path = await Ask(self.say("find-field"), self._sought.get("field", "")).answer()
            await self._seek("field", as_latin(path))

        self.attempt(ask())

    def action_find(self, backwards: bool) -> None:
        if self._sought:
            self.attempt(self._find(backwards=backwards), group="finding")

    async def _seek(self, kind: str, target: str) -> None:
        """Looks ahead, and then behind."""
        if target:
            self._sought = {kind: target}
            if not await self._find(backwards=False):
                await self._find(backwards=True)

    async def _find(self, *, backwards: bool) -> bool:
        self._tell_search(self.say("finding"))
        after, end = self._version, FIRST_VERSION if backwards else self._last
        version: int | None = None
        try:
            while version is None and (after > end if backwards else after < end):
                fields = {"match": self._match, "after": after, "backwards": backwards}
                reply = await self.link.request("find", **fields, **self._sought)
                version, after = reply["version"], reply["reached"]
        except Refused:
            self._sought = {}
            self._tell_search(self.say("find-field-help"))
            raise

        self._tell_search(self.say("found-nothing" if version is None else "keys-find"))
        if version is not None:
            await self._show(lambda: version)
        return version is not None

    def _tell_search(self, remark: str) -> None:
        sought = [f"{self.say(f'find-{kind}')}: {target}" for kind, target in self._sought.items()]
        self.query_one("#search", Static).update(plain(dotted(*sought, remark)))

    async def _show(self, version: Callable[[], int]) -> None:
        async with self._stepping:
            found = await self.link.fetch(Inspection, "inspect", match=self._match, at=version())
            self._found, self._version = found, found.version

        say = self.say
        position = say("replay-position", version=found.version, last=self._last)
        self.query_one(TitleBar).show(dotted(say("inspector"), position), self._match)

        facts = {
            "inspect-when": f"{local_time(found.at, '%Y-%m-%d %H:%M:%S')}.{found.at % 1000:03}",
            "inspect-by": found.by,
            "inspect-action": found.action,
        }
        told = [
            Text.assemble(plain(f"{say(key)}: ", QUIET), plain(fact))
            for key, fact in facts.items()
            if fact
        ]
        self.query_one("#cause", Static).update(Text("  ").join(told))
        self._fill()

    def _fill(self) -> None:
        found, tab = self._found, self._tabs.current
        if found is None:
            return

        width = self.size.width - 3
        listing, scroll = self.query_one(OptionList), self.query_one(VerticalScroll)
        scroll.display = tab.endswith("views")
        listing.display = not scroll.display
        self.set_focus(scroll if scroll.display else listing)

        if scroll.display:
            views = side_by_side(found.views, self.say, width, raw=tab == "raw-views")
            self.query_one("#views", Static).update(views)
        else:
            lines = event_lines(found, self.say) if tab == "event" else state_lines(found, width)
            self._list(listing, list(lines))

    def _list(self, listing: OptionList, lines: list[Line]) -> None:
        """The cursor stays on its field from one event to the next."""
        before = self._lines[listing.highlighted or 0].target if self._lines else ""
        self._lines = lines
        scrolled = listing.scroll_y
        listing.set_options(Option(line.text, disabled=not line.kind) for line in lines)
        listing.scroll_y = scrolled

        places = {line.target: place for place, line in enumerate(lines) if line.kind}
        listing.highlighted = places.get(before, min(places.values(), default=None))
