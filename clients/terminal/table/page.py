"""A long game's table is a page to read. It scrolls between its head and a line of detail."""

from dataclasses import replace

from clients.terminal.drawing.canvas import Canvas, line, paragraph, stacked
from clients.terminal.drawing.look import ACCENT, PANEL, QUIET, Look
from clients.terminal.drawing.parts import draw_part, largest_fit, leading_counter
from clients.terminal.table.binder import strips
from clients.terminal.table.scroll import Scroll
from domain.scene import Column, Field, Fighter, Map, Menu, Part
from domain.scene.notation import dotted
from domain.scene.parts import leaves

# A longer detail takes its further lines from the page, while it is shown.
KEPT_FOR_DETAIL = 2
TALL_PAGE = 30
DETAIL = "#a3bccb"


def draw_page(table: Part, scroll: Scroll, look: Look, height: int) -> Canvas:
    """`look.width` leaves out a column on each side.

    Tabs, and all above them, keep their size and place whichever page is open.
    """
    look = replace(look, lead=leading_counter(table), is_page=True)
    parts = table.parts if isinstance(table, Column) else ()
    count = max((at + 1 for at, part in enumerate(parts) if strips(part)), default=0)
    head = draw_part(Column(parts[:count]), replace(look, size=int(height >= TALL_PAGE)))
    if not count or head.height > height // 2:
        return _sheet(table, scroll, look, height)

    canvas = Canvas(look.width + 2, height)
    canvas.paste(head, 1, 0)
    canvas.paste(_sheet(Column(parts[count:]), scroll, look, height - head.height), 0, head.height)
    return canvas


def _sheet(table: Part, scroll: Scroll, look: Look, height: int) -> Canvas:
    detail = _detail(table, look)
    room = height - min(detail.height, KEPT_FOR_DETAIL)
    look = _fitted(table, look, room)
    whole = draw_part(table, look)

    canvas = Canvas(look.width + 2, height)
    if whole.height + detail.height <= height:
        scroll.fit(whole.height, whole.height, None)
        spare = height - whole.height - detail.height
        top = min((room - whole.height) // 2, height // 12, spare)
        canvas.paste(stacked([whole, detail], gap=int(spare > top), width=look.width), 1, top)
        return canvas

    head, rest = _split(table, look, height)
    window = _window(rest, scroll, look, height - head.height - detail.height)
    canvas.paste(stacked([head], width=look.width), 1, 0)
    canvas.paste(window, 1, head.height)
    canvas.paste(detail, 1, height - detail.height)
    return canvas


def page_height(table: Part, look: Look) -> int:
    """The least in which it need not scroll."""
    whole = draw_part(table, replace(look, lead=leading_counter(table), is_page=True, size=0))
    return whole.height + _detail(table, look, at_longest=True).height


def _fitted(table: Part, look: Look, room: int) -> Look:
    """A map takes all the spare lines. Anything else grows by sizes."""
    if any(isinstance(leaf, Map) for leaf in leaves(table)):
        return replace(look, spare_rows=max(room - draw_part(table, look).height, 0))
    return replace(look, size=largest_fit(table, look.width, room, look.colour, is_page=True).size)


def _split(table: Part, look: Look, height: int) -> tuple[Canvas, Canvas]:
    """What stays in sight, which is all down to the leading counter, and what scrolls."""
    parts = table.parts if isinstance(table, Column) else ()
    count = next((at + 1 for at, part in enumerate(parts) if leading_counter(part)), 0)
    head = draw_part(Column(parts[:count]), look)
    if count and head.height <= height // 3:
        return head, draw_part(Column(parts[count:]), look)
    return Canvas(0, 0), draw_part(table, look)


def _window(content: Canvas, scroll: Scroll, look: Look, height: int) -> Canvas:
    room = max(height - 1, 1)
    cursor = next((spot for spot in content.spots if spot.id == look.cursor), None)
    scroll.fit(content.height, room, cursor)

    shown = Canvas(look.width, room)
    shown.paste(content, (look.width - content.width) // 2, -scroll.top)
    shown.hide_what_is_outside()

    canvas = Canvas(look.width + 1, height)
    canvas.paste(shown, 0, 0)
    canvas.paste(_scrollbar(scroll, look), look.width, 0)
    canvas.write(0, room, "─" * look.width, look.ink(PANEL if look.colour else QUIET))
    if scroll.top < scroll.last:
        sign = line(f" ▼ {look.more} ", look.ink(ACCENT))
        canvas.paste(sign, (look.width - sign.width) // 2, room)
    return canvas


def _scrollbar(scroll: Scroll, look: Look) -> Canvas:
    length = max(scroll.room**2 // max(scroll.height, scroll.room), 1)
    start = round((scroll.room - length) * scroll.top / max(scroll.last, 1))
    track, thumb = line("│", look.ink(PANEL if look.colour else QUIET)), line("┃", look.ink(QUIET))
    return stacked(thumb if start <= y < start + length else track for y in range(scroll.room))


def _detail(table: Part, look: Look, *, at_longest: bool = False) -> Canvas:
    """Of what the cursor is on, or else of what is picked. Its room is kept even when empty."""
    details: dict[str, str] = {}
    fallback = ""
    for leaf in leaves(table):
        if isinstance(leaf, Menu):
            details |= {item.id: item.detail for item in leaf.items}
        elif isinstance(leaf, Map):
            details |= {place.id: place.caption for place in leaf.places}
            fallback = leaf.focus
        elif isinstance(leaf, Field) and not leaf.fight:
            details |= {each.id: _caption(each) for each in leaf.fighters if each.health}

    longest = max(details.values(), key=len, default="")
    if not longest:
        return Canvas(0, 0)

    wanted = (look.cursor or "", *reversed(look.picked), fallback)
    text = next((details[each] for each in wanted if each in details), "")
    words = paragraph(longest if at_longest else text, look.width - 1, look.ink(DETAIL))
    kept = min(paragraph(longest, look.width - 1).height, KEPT_FOR_DETAIL)

    canvas = Canvas(look.width, max(words.height, kept))
    canvas.paste(words, 1, 0)
    return canvas


def _caption(fighter: Fighter) -> str:
    return dotted(f"{fighter.label} {fighter.health}/{fighter.most}", fighter.detail)
