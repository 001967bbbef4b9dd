"""A list in columns that comes from the server a page at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from rich.text import Text
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from clients.terminal.drawing.look import ACCENT, QUIET
from clients.terminal.screens.base import Page, plain

MORE = "/more"
WIDEST_CELL = 34

Item = TypeVar("Item")


class Row(NamedTuple, Generic[Item]):
    id: str
    item: Item
    cells: Sequence[Text]


# Takes the cursor of a page, or None for the first. Gives its rows and the next page's cursor.
Source: TypeAlias = Callable[[Any], Awaitable[tuple[list[Row[Item]], Any]]]


class Listing(OptionList, Generic[Item]):
    """The cursor stays on its row while rows come and go around it."""

    def __init__(self, choose: Callable[[Item], object], id: str | None = None) -> None:
        super().__init__(compact=True, id=id)
        self._choose = choose
        self._source: Source[Item] | None = None
        self._when_empty = ""
        self._rows: dict[str, Row[Item]] = {}
        self._pages = 0
        self._next: Any = None
        self._loading_turn = asyncio.Lock()

    @property
    def current(self) -> Item | None:
        option = self.highlighted_option
        row = self._rows.get(option.id or "") if option else None
        return row.item if row else None

    @property
    def items(self) -> list[Item]:
        return [row.item for row in self._rows.values()]

    @property
    def _page(self) -> Page[Any]:
        return cast(Page[Any], self.screen)

    async def show(self, source: Source[Item], when_empty: str = "") -> None:
        """`when_empty` is a message's key."""
        async with self._loading_turn:
            self._source, self._when_empty = source, when_empty
            self._rows = {}
            self.clear_options()
            await self._load(pages=1)

    async def reload(self) -> None:
        async with self._loading_turn:
            await self._load(max(self._pages, 1))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option_id == MORE:
            self._page.attempt(self._load_more())
        elif row := self._rows.get(event.option_id or ""):
            self._choose(row.item)

    async def _load(self, pages: int) -> None:
        if self._source is None:
            return

        rows: dict[str, Row[Item]] = {}
        after = None
        for _ in range(pages):
            page, after = await self._source(after)
            rows |= {row.id: row for row in page}
            if after is None:
                break

        self._rows, self._next, self._pages = rows, after, pages
        self._fill()

    async def _load_more(self) -> None:
        async with self._loading_turn:
            if self._source and self._next is not None:
                page, self._next = await self._source(self._next)
                self._rows |= {row.id: row for row in page}
                self._pages += 1
                self._fill()

    def _fill(self) -> None:
        before, place = self.highlighted_option, self.highlighted or 0
        lines = aligned([row.cells for row in self._rows.values()])
        options = [Option(line, id=id) for id, line in zip(self._rows, lines, strict=True)]
        if self._next is not None:
            options.append(Option(plain(f"{self._page.say('more')}…", ACCENT), id=MORE))
        if not options and self._when_empty:
            options.append(Option(plain(self._page.say(self._when_empty), QUIET), disabled=True))

        scrolled = self.scroll_y
        self.set_options(options)
        self.scroll_y = scrolled
        if before and before.id in self._rows:
            self.highlighted = self.get_option_index(before.id)
        elif self._rows:
            self.highlighted = min(place, len(options) - 1)


def aligned(rows: Sequence[Sequence[Text]]) -> list[Text]:
    """The last column takes whatever room is left, and an empty one takes none."""
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    lines = []
    for *cells, last in rows:
        line = Text()
        for cell, width in zip(cells, widths, strict=False):
            if width:
                fitted = cell.copy()
                fitted.truncate(min(width, WIDEST_CELL), overflow="ellipsis", pad=True)
                line.append_text(fitted).append("  ")
        lines.append(line.append_text(last))
    return lines
