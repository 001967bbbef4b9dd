"""A menu: a row for each item, in columns that wrap when room is short."""

from typing import NamedTuple

from rich.cells import cell_len

from clients.terminal.drawing.canvas import Canvas, Spot, beside, line, paragraph, stacked
from clients.terminal.drawing.look import ACCENT, FADED, GOOD, QUIET, TEXT, TINTS, Look
from clients.terminal.drawing.panels import draw_bar
from domain.scene import Menu, MenuItem

WIDEST_MENU = 88
WIDEST_BAR = 40
NARROWEST_BAR = 4
NARROWEST_WORDS = 8


class Widths(NamedTuple):
    label: int
    note: int
    bar: int
    figure: int
    badge: int

    @property
    def total(self) -> int:
        """With the cursor's column, and a gap between any two others."""
        return sum(width + 1 for width in self if width)


def draw_menu(menu: Menu, look: Look) -> Canvas:
    room = min(look.width, WIDEST_MENU)
    widths = _widths([item for item in menu.items if _has_columns(item)], room)
    return stacked((_row(item, widths, room, look) for item in menu.items), centred=False)


def _has_columns(item: MenuItem) -> bool:
    return bool(item.note or item.figure or item.badge or item.progress is not None)


def _widths(items: list[MenuItem], room: int) -> Widths:
    texts = [(item.label, item.note, item.figure, item.badge) for item in items] or [("",) * 4]
    label, note, figure, badge = (max(map(cell_len, each)) for each in zip(*texts, strict=True))
    has_bar = any(item.progress is not None for item in items)
    widths = Widths(label, note, NARROWEST_BAR if has_bar else 0, figure, badge)

    while widths.total > room and max(widths) > NARROWEST_WORDS:
        widest = max(widths)
        if widths.note > NARROWEST_WORDS and 2 * widths.note >= widest:
            widths = widths._replace(note=widths.note - 1)
        else:
            widths = widths._replace(**{Widths._fields[widths.index(widest)]: widest - 1})

    spare = max(room - widths.total - 1, 0)
    return widths._replace(bar=min(widths.bar + spare, WIDEST_BAR)) if has_bar else widths


def _row(item: MenuItem, widths: Widths, room: int, look: Look) -> Canvas:
    is_current = item.id == look.cursor
    is_usable = look.usable is None or item.id in look.usable
    ink = look.ink(TEXT if is_usable else FADED)
    if is_current:
        ink = look.highlight(TINTS["cursor"] if is_usable else QUIET)
    elif item.id in look.picked:
        ink = look.highlight(TINTS["picked"])

    words = paragraph(item.label, widths.label if _has_columns(item) else room - 2, ink)
    label = Canvas(1 + max(words.width, widths.label), words.height)
    label.fill(0, 0, label.width, label.height, ink)
    label.write(0, 0, _marker(is_current, is_usable, is_tall=words.height > 1), ink)
    label.paste(words, 1, 0)

    cells = _columns(item, widths, look, is_usable) if _has_columns(item) else []
    row = beside([label, *cells], gap=1)
    row.spots.append(Spot(item.id, 0, 0, row.width, row.height, readable=True))
    return row


def _marker(is_current: bool, is_usable: bool, *, is_tall: bool) -> str:
    """A label of several lines gets a bullet, to show where it starts."""
    if not is_usable:
        return "▹" if is_current else "·"
    if is_current:
        return "▸"
    return "•" if is_tall else " "


def _columns(item: MenuItem, widths: Widths, look: Look, is_usable: bool) -> list[Canvas]:
    def cell(text: str, width: int, colour: str) -> Canvas:
        words = paragraph(text, width, look.ink(colour if is_usable else FADED))
        return stacked([words], centred=False, width=width)

    colour = GOOD if (item.progress or 0) >= 1 else ACCENT
    bar = line(" " * widths.bar)
    if item.progress is not None:
        bar = draw_bar(item.progress, widths.bar, colour if is_usable else FADED, look)

    cells = [
        cell(item.note, widths.note, TEXT if item.id == look.cursor else QUIET),
        bar,
        cell(item.figure.rjust(widths.figure), widths.figure, colour),
        cell(item.badge, widths.badge, QUIET),
    ]
    return [canvas for canvas, width in zip(cells, widths[1:], strict=True) if width]
