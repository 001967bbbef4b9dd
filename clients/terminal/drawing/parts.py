"""Any part of a scene, and the small parts that need no module of their own."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, assert_never

import msgspec
from rich.cells import cell_len

from clients.terminal.drawing.boards import draw_board
from clients.terminal.drawing.canvas import (
    Canvas,
    beside,
    evenly,
    flowed,
    line,
    paragraph,
    stacked,
)
from clients.terminal.drawing.cards import draw_cards
from clients.terminal.drawing.counters import draw_counter
from clients.terminal.drawing.fields import draw_field
from clients.terminal.drawing.fights import draw_fight
from clients.terminal.drawing.look import ACCENT, LARGEST, PANEL, QUIET, TEXT, Look
from clients.terminal.drawing.maps import draw_map
from clients.terminal.drawing.menus import draw_menu
from clients.terminal.drawing.panels import draw_meter, draw_speech
from clients.terminal.drawing.plates import draw_plate
from clients.terminal.drawing.points import draw_dice, draw_points
from clients.terminal.drawing.tabs import Strip, draw_strip
from domain import scene
from domain.scene.notation import clock_text
from domain.scene.parts import Words, leaves
from domain.scene.worlds import Viewport

PLATE_WIDTHS = (16, 20, 22, 22, 24)

NUMBER = re.compile(r"[+−-]?[\d.,:]*")


def draw_part(part: scene.Part, look: Look) -> Canvas:
    match part:
        case scene.Row():
            return _row(part, look)
        case scene.Column():
            return _column(part, look)
        case scene.Board():
            return draw_board(part, look)
        case scene.Points():
            return draw_points(part, look)
        case scene.Dice():
            return draw_dice(part, look)
        case scene.Cards():
            return draw_cards(part, look)
        case scene.Plate():
            return draw_plate(part, look, min(PLATE_WIDTHS[look.size], look.width))
        case _:
            return _page_part(part, look)


def _page_part(part: scene.Map | scene.Field | scene.Tabs | Viewport | Words, look: Look) -> Canvas:
    match part:
        case scene.Map():
            return draw_map(part, look)
        case scene.Field():
            return draw_fight(part, part.fight, look) if part.fight else draw_field(part, look)
        case scene.Tabs() | Viewport():
            assert isinstance(part, Strip), "a reading opens tabs and takes a viewport out"
            return draw_strip(part, look)
        case _:
            return draw_words(part, look, centred=True)


def leading_counter(table: scene.Part) -> scene.Counter | None:
    return next((leaf for leaf in leaves(table) if isinstance(leaf, scene.Counter)), None)


class Fit(NamedTuple):
    size: int
    width: int
    height: int


@lru_cache(maxsize=8)
def largest_fit(
    part: scene.Part, width: int, height: int, colour: bool, *, is_page: bool = False
) -> Fit:
    """The smallest size if none fits. Remembered, since a key changes only the highlights."""
    fits: list[Fit] = []
    look = Look(width=width, colour=colour, lead=leading_counter(part), is_page=is_page)
    for size in range(LARGEST + 1):
        canvas = draw_part(part, replace(look, size=size))
        fits.append(Fit(size, canvas.width, canvas.height))
        if canvas.width > width or canvas.height > height:
            return fits[max(size - 1, 0)]
    return fits[-1]


def draw_words(part: Words, look: Look, *, centred: bool) -> Canvas:
    match part:
        case scene.Meter():
            return draw_meter(part, look)
        case scene.Counter():
            return draw_counter(part, look, centred=centred)
        case scene.Menu():
            return draw_menu(part, look)
        case scene.Text(style="voice" | "alarm"):
            return draw_speech(part, look)
        case scene.Text():
            return _text(part, look, centred=centred)
        case scene.Table():
            return _table(part, look)
        case scene.Timer(label, millis, rate):
            time = line(clock_text(millis + rate * look.elapsed), look.ink(TEXT, bold=True))
            return beside([line(label, look.ink(QUIET)), time], gap=1)
        case _:
            assert_never(part)


def _text(text: scene.Text, look: Look, *, centred: bool) -> Canvas:
    colour = {"plain": TEXT, "heading": ACCENT, "quiet": QUIET}[text.style]
    ink = look.ink(colour, bold=text.style == "heading")
    if not _is_prose(text, look):
        return paragraph(text.text, look.width, ink, centred=centred)
    return stacked([paragraph(text.text, look.width, ink)], centred=False, width=look.width)


def _is_prose(text: scene.Text, look: Look) -> bool:
    is_long = cell_len(text.text) > look.width
    return look.is_page and is_long and text.style in ("plain", "quiet")


def _column(column: scene.Column, look: Look) -> Canvas:
    """Where there is room its parts stand a line apart, but lines of text stay together."""
    blocks = []
    for is_text, run in groupby(column.parts, key=lambda part: isinstance(part, scene.Text)):
        parts = list(run)
        drawn = [draw_part(part, look) for part in parts]
        paragraphs = sum(isinstance(part, scene.Text) and _is_prose(part, look) for part in parts)
        blocks += [stacked(drawn, gap=int(paragraphs > 1))] if is_text else drawn

        # A tale's choices are always parted from its paragraphs.
        if paragraphs > 1 and look.size < 2 and parts[-1] is not column.parts[-1]:
            blocks.append(Canvas(0, 1))
    return stacked(blocks, gap=int(look.size >= 2))


def _row(row: scene.Row, look: Look) -> Canvas:
    most = max((look.width + 1) // (PLATE_WIDTHS[0] + 1), 1)
    if len(row.parts) > most and all(isinstance(child, scene.Plate) for child in row.parts):
        return _rows_of_plates(evenly(row.parts, most), look)

    # Plates give up width before they take another line.
    share = max((look.width + 1) // max(len(row.parts), 1) - 1, PLATE_WIDTHS[0])
    plate_look = replace(look, width=min(share, look.width))

    parts = []
    for child in row.parts:
        if not isinstance(child, scene.Plate):
            parts.append(draw_part(child, look))
        elif min(share, PLATE_WIDTHS[look.size]) < PLATE_WIDTHS[2]:
            # A role would fit beside short names only.
            parts.append(draw_part(msgspec.structs.replace(child, role=""), plate_look))
        else:
            parts.append(draw_part(child, plate_look))

    widths = sum(part.width for part in parts)
    gap = 2 if widths + 2 * (len(parts) - 1) <= look.width else 1
    if row.rigid:
        return beside(parts, gap)

    plates = [index for index, child in enumerate(row.parts) if isinstance(child, scene.Plate)]
    for index in plates:
        parts[index] = _heightened(parts[index], max(parts[at].height for at in plates), look)
    return flowed(parts, look.width, gap)


def _rows_of_plates(rows: list[tuple[scene.Part, ...]], look: Look) -> Canvas:
    """A shorter last row gets less room, so that all plates are of one width."""
    each = (look.width + 1) // len(rows[0])
    return stacked(_row(scene.Row(row), replace(look, width=each * len(row) - 1)) for row in rows)


def _heightened(plate: Canvas, height: int, look: Look) -> Canvas:
    """Plates in a row look tidier at one height, where there is room for that."""
    canvas = Canvas(plate.width, height if look.size else plate.height)
    canvas.fill(0, 0, canvas.width, canvas.height, look.ink(back=PANEL))
    canvas.paste(plate, 0, 0)
    return canvas


def _table(table: scene.Table, look: Look) -> Canvas:
    rows = [table.header, *table.rows] if any(table.header) else list(table.rows)
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= look.width else 1
    while sum(widths) + gap * (len(widths) - 1) > look.width and max(widths) > 4:
        widths[widths.index(max(widths))] -= 1

    are_numbers = [
        all(NUMBER.fullmatch(row[column]) for row in table.rows) for column in range(len(widths))
    ]

    lines = []
    for index, cells in enumerate(rows, start=len(table.rows) - len(rows)):
        colour = QUIET if index < 0 else ACCENT if index == table.highlight else TEXT
        ink = look.ink(colour, bold=index == table.highlight)

        boxes = []
        for text, width, is_number in zip(cells, widths, are_numbers, strict=True):
            words = paragraph(text.rjust(width) if is_number else text, width, ink)
            boxes.append(stacked([words], centred=False, width=width))
        lines.append(beside(boxes, gap))
    return stacked(lines, centred=False)
