"""One-line headings: a screen's title, and tabs."""

from collections.abc import Callable, Mapping

from rich.text import Text
from textual import events
from textual.widget import Widget

from clients.terminal.drawing.look import ACCENT, QUIET
from clients.terminal.screens.base import plain


class TitleBar(Widget):
    def __init__(self, title: str = "") -> None:
        super().__init__()
        self._title = title
        self._aside = ""

    def show(self, title: str, aside: str = "") -> None:
        self._title, self._aside = title, aside
        self.refresh()

    def render(self) -> Text:
        title, aside = plain(self._title, f"bold {ACCENT}"), plain(self._aside, QUIET)
        gap = max(self.size.width - title.cell_len - aside.cell_len, 2)
        return Text.assemble(title, " " * gap, aside)


class TabBar(Widget):
    """It takes no focus: its screen has the keys that turn it."""

    ALLOW_SELECT = False

    def __init__(self, labels: Mapping[str, str], changed: Callable[[], None]) -> None:
        super().__init__()
        self.labels = dict(labels)
        self.current = next(iter(labels))
        self._changed = changed

    def turn(self, by: int) -> None:
        names = list(self.labels)
        self.select(names[(names.index(self.current) + by) % len(names)])

    def select(self, name: str) -> None:
        self.current = name
        self.refresh()
        self._changed()

    def render(self) -> Text:
        return Text().join(map(self._tab, self.labels))

    def on_click(self, event: events.Click) -> None:
        edge = 0
        for name in self.labels:
            edge += self._tab(name).cell_len
            if event.x < edge:
                self.select(name)
                return

    def _tab(self, name: str) -> Text:
        style = f"bold reverse {ACCENT}" if name == self.current else QUIET
        return Text.assemble(plain(f" {self.labels[name]} ", style), " ")
