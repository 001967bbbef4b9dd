"""Cards, plates, text, and the rows and columns that arrange all parts."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from domain.scene.boards import Board, Dice, Element, Mark, Piece, Points
from domain.scene.fields import Field
from domain.scene.maps import Map
from domain.scene.worlds import Viewport


class CardFace(Element, frozen=True):
    """`face` is like "Td", or None for a back. A back's id comes from its place, not its card."""

    id: str
    face: str | None = None
    mark: Mark | None = None


class Cards(Element, frozen=True, tag="cards"):
    """Cards, from the bottom one to the top one.

    Layouts: the viewer's "hand", where cards that can be played stand out; a "row"; a "pile"
    that shows its top card and `count`; a "fan" that runs downwards; a "pair" of a card and the
    one that covers it. With an `id` the group is picked as a whole, even when it is empty.
    `placeholder` is a character or two shown in an empty place.
    """

    layout: Literal["hand", "row", "pile", "fan", "pair"]
    cards: tuple[CardFace, ...]
    id: str = ""
    label: str = ""
    count: int | None = None
    placeholder: str = ""


class Timer(Element, frozen=True, tag="timer"):
    """A time as of this scene, which clients run on: up at rate 1, down at rate -1."""

    label: str
    millis: int
    rate: Literal[-1, 0, 1] = 0


class Plate(Element, frozen=True, tag="plate"):
    """Who holds a seat. `notes` are a few short facts, and `cards` are drawn in miniature.

    `badge` is a letter or two, such as the dealer's button.
    """

    id: str
    name: str
    role: str = ""
    active: bool = False
    out: bool = False
    piece: Piece | None = None
    badge: str = ""
    notes: tuple[str, ...] = ()
    cards: tuple[CardFace, ...] = ()
    clock: Timer | None = None


class Text(Element, frozen=True, tag="text"):
    """With `word_millis` it appears a word at a time, until any key shows the rest."""

    text: str
    style: Literal["plain", "heading", "quiet", "voice", "alarm"] = "plain"
    word_millis: int = 0


class Meter(Element, frozen=True, tag="meter"):
    """A level as of this scene. Clients move it in a straight line to `goal` over `millis`.

    A `figure` is shown in place of the number.
    """

    label: str
    value: float
    most: int
    goal: float = 0
    millis: int = 0
    is_warning: bool = False
    figure: str = ""

    def value_after(self, elapsed: int) -> float:
        if not self.millis:
            return self.value
        return self.value + (self.goal - self.value) * min(elapsed / self.millis, 1)


class Counter(Element, frozen=True, tag="counter"):
    """An amount as of this scene, which clients run on at `per_second` and show short: 1.2M.

    `suffixes` are for thousands, millions and so on. The exact amount belongs in the view.
    """

    label: str
    value: float
    per_second: float = 0
    suffixes: tuple[str, ...] = ()
    note: str = ""

    def value_after(self, elapsed: int) -> float:
        """A stock that drains stops at nothing."""
        return max(self.value + self.per_second * elapsed / 1000, min(self.value, 0))


class MenuItem(Element, frozen=True):
    """`progress` runs from 0 to 1. `detail` is a line that may show only in focus."""

    id: str
    label: str
    note: str = ""
    progress: float | None = None
    figure: str = ""
    badge: str = ""
    detail: str = ""


class Menu(Element, frozen=True, tag="menu"):
    items: tuple[MenuItem, ...]


class Table(Element, frozen=True, tag="table"):
    """`highlight` is the index of the row that concerns the viewer."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    highlight: int | None = None


class Row(Element, frozen=True, tag="row"):
    """Parts side by side. They wrap when room is short, unless `rigid` makes them shrink."""

    parts: "tuple[Part, ...]"
    rigid: bool = False


class Column(Element, frozen=True, tag="column"):
    parts: "tuple[Part, ...]"


class Tab(Element, frozen=True):
    """`badge` is a character or two that call for a look."""

    id: str
    label: str
    part: "Part"
    badge: str = ""


class Tabs(Element, frozen=True, tag="tabs"):
    """Pages that the viewer turns without asking the server, so that a turn is no event.

    The open one stays open while the tabs keep their `id`, and otherwise is the first. A screen
    with room for it may show all at once if they `spread`.
    """

    id: str
    tabs: tuple[Tab, ...]
    spread: bool = False


Words: TypeAlias = Text | Table | Timer | Meter | Counter | Menu
Places: TypeAlias = Board | Points | Map | Field | Viewport
Part: TypeAlias = Places | Dice | Cards | Plate | Words | Row | Column | Tabs


def leaves(part: Part) -> Iterator[Part]:
    if isinstance(part, Row | Column):
        for child in part.parts:
            yield from leaves(child)
    elif isinstance(part, Tabs):
        for tab in part.tabs:
            yield from leaves(tab.part)
    else:
        yield part


def ids_in(part: Part) -> Iterator[str]:
    """Every id that a move's path may name."""
    for leaf in leaves(part):
        match leaf:
            case Board(rows=rows):
                yield from (cell.id for row in rows for cell in row if cell)
            case Points():
                yield from (point.id for point in (*leaf.top, *leaf.bottom, *leaf.bar, *leaf.off))
            case Cards():
                yield from (card.id for card in leaf.cards)
                if leaf.id:
                    yield leaf.id
            case Plate():
                yield leaf.id
            case Map():
                yield from (place.id for place in leaf.places)
            case Field():
                yield from (fighter.id for fighter in leaf.fighters)
                yield from (square.id for square in leaf.squares)
            case Menu():
                yield from (item.id for item in leaf.items)
