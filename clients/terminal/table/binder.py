"""Which tabs are open, and the part of a scene that they leave in sight."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from clients.terminal.drawing.tabs import Strip
from domain.scene import Column, Part, Row, Tab, Tabs
from domain.scene.parts import ids_in

NOTHING = Column(())


class Binder:
    def __init__(self) -> None:
        self._open: dict[str, str] = {}

    def forget_all_but(self, part: Part) -> None:
        kept = {tabs.id for tabs, _ in _pages(part)}
        self._open = {id: tab for id, tab in self._open.items() if id in kept}

    def open(self, tabs: Tabs, tab: Tab) -> None:
        self._open[tabs.id] = tab.id

    def open_towards(self, part: Part, wanted: Collection[str]) -> None:
        """Opens the first tab that has a wanted id, or holds a part that has."""
        for tabs, tab in reversed(list(_pages(part))):
            inside = {tab.id, *(inner.id for _, inner in _pages(tab.part)), *ids_in(tab.part)}
            if not inside.isdisjoint(wanted):
                self.open(tabs, tab)

    def turn(self, part: Part, by: int) -> None:
        """Goes through inner tabs before it leaves the outer one, and round at the end."""
        found = strips(self.shown(part))
        for strip in reversed(found):
            place = [tab.id for tab in strip.tabs].index(strip.open) + by
            self.open(strip, strip.tabs[place % len(strip.tabs)])
            if 0 <= place < len(strip.tabs):
                return

    def shown(self, part: Part) -> Part:
        """With a strip and the open page in the place of any tabs."""
        match part:
            case Tabs(tabs=()):
                return NOTHING
            case Tabs():
                return Column(self._unfolded(part))
            case Column():
                runs = (self._unfolded(child) for child in part.parts)
                return Column(tuple(each for run in runs for each in run))
            case Row():
                return replace(part, parts=tuple(map(self.shown, part.parts)))
        return part

    def _unfolded(self, part: Part) -> tuple[Part, ...]:
        if not (isinstance(part, Tabs) and part.tabs):
            return (self.shown(part),)

        chosen = self._open.get(part.id)
        tab = next((tab for tab in part.tabs if tab.id == chosen), part.tabs[0])
        handles = tuple(replace(each, part=NOTHING) for each in part.tabs)
        page = self.shown(tab.part)
        parts = page.parts if isinstance(page, Column) else (page,)
        return (Strip(part.id, handles, open=tab.id), *parts)


def strips(shown: Part) -> list[Strip]:
    if isinstance(shown, Row | Column):
        return [strip for child in shown.parts for strip in strips(child)]
    return [shown] if isinstance(shown, Strip) else []


def _pages(part: Part) -> Iterator[tuple[Tabs, Tab]]:
    if isinstance(part, Row | Column):
        for child in part.parts:
            yield from _pages(child)
    elif isinstance(part, Tabs):
        for tab in part.tabs:
            yield part, tab
            yield from _pages(tab.part)
