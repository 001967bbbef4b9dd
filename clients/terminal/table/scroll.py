"""How far a page is scrolled, and when it has become another page."""

import re
from dataclasses import dataclass

from clients.terminal.drawing.canvas import Spot
from domain.scene import Map, Menu, Part, Table, Text
from domain.scene.parts import leaves

# The lines that stay in sight past the cursor, and on turning a screenful.
OVERLAP = 1
LINES_PER_STEP = 3

FIGURES = re.compile(r"[\d.,]+")


@dataclass
class Scroll:
    """It `follows` the cursor until the player scrolls by hand, or a new page is to be read."""

    top: int = 0
    follows: bool = False
    room: int = 0
    height: int = 0

    @property
    def last(self) -> int:
        return max(self.height - self.room, 0)

    @property
    def screenful(self) -> int:
        return max(self.room - OVERLAP, 1)

    def fit(self, height: int, room: int, cursor: Spot | None) -> None:
        self.height, self.room = height, room
        if cursor and self.follows:
            lowest = cursor.y + cursor.height + OVERLAP - room
            self.top = min(max(self.top, lowest), cursor.y - OVERLAP)
        self.top = min(max(self.top, 0), self.last)

    def move(self, lines: int) -> bool:
        """Returns whether there was any further to go."""
        before, self.top = self.top, min(max(self.top + lines, 0), self.last)
        self.follows = self.follows and self.top == before
        return self.top != before


def is_new_page(before: Part, after: Part) -> bool:
    """Whether a map's traveller has moved, or most of the wording is new. Figures do not count."""
    if _whereabouts(before) != _whereabouts(after):
        return True

    known, wording = set(_wording(before)), _wording(after)
    kept = [text for text in wording if text in known]
    return 2 * sum(map(len, kept)) < sum(map(len, wording))


def _whereabouts(table: Part) -> list[str]:
    return [leaf.here for leaf in leaves(table) if isinstance(leaf, Map)]


def _wording(table: Part) -> list[str]:
    texts: list[str] = []
    for leaf in leaves(table):
        match leaf:
            case Text():
                texts.append(leaf.text)
            case Menu():
                texts += (item.label for item in leaf.items)
            case Map():
                texts += (place.label for place in leaf.places)
            case Table():
                texts += (row[0] for row in leaf.rows)
    return [FIGURES.sub("", text) for text in texts]
