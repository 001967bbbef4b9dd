"""Choosing a moment of a replay: by its number, or from the match's log."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from clients.terminal.drawing.look import QUIET
from clients.terminal.replies import Timeline
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.dialogs import Ask
from clients.terminal.widgets.bars import TitleBar
from clients.terminal.widgets.listing import Listing, Row

EVENTS_A_PAGE = 500


async def ask_version(page: Page[Any], first: int, last: int) -> int | None:
    typed = await Ask(page.say("replay-jump"), placeholder=f"{first}…{last}").answer()
    digits = "".join(typed.split()).replace(",", "")
    if digits.isdecimal() and first <= int(digits) <= last:
        return int(digits)

    if typed:
        page.show_error(
            page.say("needs-range", field=page.say("replay-jump"), low=first, high=last)
        )
    return None


class TimelineScreen(Page[int | None]):
    """In a long match it begins half a page before the present moment."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, match: str, version: int, seat: dict[str, int | None]) -> None:
        super().__init__()
        self._fields = {"match": match, "limit": EVENTS_A_PAGE, **seat}
        self._version = version
        self._listing: Listing[int] = Listing(self.dismiss)

    def compose(self) -> ComposeResult:
        yield TitleBar(self.say("replay-timeline"))
        yield self._listing
        yield KeyHints("keys-list")

    def on_mount(self) -> None:
        self.attempt(self._load())

    async def _load(self) -> None:
        await self._listing.show(self._page, "timeline-empty")
        past = [version for version in self._listing.items if version <= self._version]
        if past:
            self._listing.highlighted = len(past) - 1

    async def _page(self, after: int | None) -> tuple[list[Row[int]], Any]:
        if after is None:
            after = max(self._version - EVENTS_A_PAGE // 2, 0)
        found = await self.link.fetch(Timeline, "timeline", after=after, **self._fields)

        rows = []
        for entry in found.log:
            cells = [plain(f"{entry.version:>5}", QUIET), plain(entry.text)]
            rows.append(Row(str(entry.version), entry.version, cells))
        return rows, found.next
