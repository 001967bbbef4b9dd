"""Colours, and how a scene is to be drawn just now.

No state is told by colour alone: each has a shape too, which is all that NO_COLOR leaves.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from rich.style import Style

from clients.terminal.bout import Bout
from domain.scene import Counter

BACKGROUND = "#16181a"
PANEL = "#26292c"
TEXT = "#dcd7c9"
QUIET = "#8d9187"
FADED = "#72776f"
ACCENT = "#f0b429"
GOOD = "#7fbf6a"
DANGER = "#e5604f"
CHAT = "#6cb6d9"
WHITE = "#ffffff"
BLACK = "#000000"

Emphasis: TypeAlias = Literal["cursor", "picked", "target", "last", "danger", "good"]

TINTS: dict[Emphasis, str] = {
    "cursor": "#4f9fd8",
    "picked": "#5f9e57",
    "target": "#8bab6b",
    "last": "#b3a544",
    "danger": "#d7503f",
    "good": "#5f9e57",
}

LARGEST = 4

ASIDE = Style(italic=True, dim=True)

# A board asks for the same few styles thousands of times.
_style = cache(Style)


class SeatTag(NamedTuple):
    """What a plate adds to a name. The `sign` stands for the `absence`, which may not fit."""

    rating: str = ""
    absence: str = ""
    sign: str = ""


@dataclass(frozen=True, kw_only=True)
class Look:
    """`size` runs from 0 to LARGEST. `elapsed` is the milliseconds since the scene came."""

    width: int
    size: int = 0
    colour: bool = True
    cursor: str | None = None
    picked: tuple[str, ...] = ()
    targets: frozenset[str] = frozenset()
    usable: frozenset[str] | None = None  # The ids of any move; None where nobody is to move.
    hinted: tuple[str, ...] = ()
    elapsed: int = 0
    spoken: int | None = None  # How long timed text has been appearing; None shows it all.
    tags: Mapping[str, SeatTag] = field(default_factory=dict)
    days_text: Callable[[int, int], str] = lambda days, hours: f"{days}d {hours}h"
    decimal_mark: str = "."
    lead: Counter | None = None
    bout: Bout | None = None
    is_page: bool = False
    spare_rows: int = 0
    more: str = ""  # How to see what lies below the end of the screen.

    def ink(
        self, front: str | None = None, back: str | None = None, *, bold: bool = False
    ) -> Style:
        if not self.colour:
            return _style(bold=bold, dim=front in (QUIET, FADED))
        return _style(color=front, bgcolor=back, bold=bold)

    def highlight(self, back: str = ACCENT) -> Style:
        if not self.colour:
            return Style(reverse=True, bold=True)
        return Style(color=BLACK, bgcolor=back, bold=True)

    def emphasis(self, target: str, *, first_picks: bool) -> Emphasis | None:
        """On a crowded board, marking every piece that could move would only be noise."""
        if target == self.cursor:
            return "cursor"
        if target in self.picked or target in self.hinted:
            return "picked"
        if target in self.targets and (first_picks or self.picked):
            return "target"
        return None
