"""A world between the bars of its screen: the picture, what lies over it, the status and map."""

from dataclasses import replace

from clients.terminal.drawing.canvas import Canvas, Spot, beside, clipped, line
from clients.terminal.drawing.look import ACCENT, PANEL, QUIET, TEXT, Look
from clients.terminal.table.binder import strips
from clients.terminal.table.model import TableModel
from clients.terminal.table.page import draw_page, page_height
from clients.terminal.table.side import draw_side, facts_height
from clients.terminal.world.minimap import draw_minimap
from clients.terminal.world.picture import draw_picture
from clients.terminal.world.scenery import Scenery

PICTURE, MINIMAP = "world picture", "world map"

# The server tells of no sprite further off than a window of this size shows.
WIDEST_PICTURE, TALLEST_PICTURE = 76, 36

# Of a picture that would be left with fewer rows, nothing is shown.
LEAST_PICTURE_ROWS = 5
LEAST_MAP_ROWS, MOST_MAP_ROWS = 5, 12


def draw_world(model: TableModel, scenery: Scenery, look: Look, side: int, height: int) -> Canvas:
    """`side` is the width of the side panel."""
    room = min(look.width - side - bool(side), WIDEST_PICTURE)
    height = max(min(height, TALLEST_PICTURE), 0)
    left = (look.width - room - side - bool(side)) // 2
    overlay = _overlay(model, replace(look, width=max(room - 2, 1)), height)

    canvas = Canvas(look.width, height)
    if rows := height - overlay.height:
        canvas.paste(_window(model, scenery, replace(look, width=room), rows), left, 0)
    canvas.paste(overlay, left, rows)
    if side:
        canvas.paste(_side(model, scenery, replace(look, width=side), height), left + room + 1, 0)
    return canvas


def _window(model: TableModel, scenery: Scenery, look: Look, height: int) -> Canvas:
    sight = model.reading.sight
    if sight.shows_map:
        chart = draw_minimap(scenery, sight, look.width, height, look.colour)
        canvas = Canvas(look.width, height)
        canvas.paste(chart, (look.width - chart.width) // 2, (height - chart.height) // 2)
        canvas.spots.append(Spot(MINIMAP, 0, 0, look.width, height))
        return canvas

    canvas = draw_picture(scenery, sight, look.width, height).developed(colour=look.colour)
    canvas.spots.append(Spot(PICTURE, 0, 0, look.width, height))
    if model.is_roaming and scenery.is_live:
        is_hero_low = sight.on_screen(sight.centre(scenery))[1] >= height - 2
        canvas.paste(_caption(model, scenery, look), 0, 0 if is_hero_low else height - 1)
    return canvas


def _caption(model: TableModel, scenery: Scenery, look: Look) -> Canvas:
    """A glyph says little, so whatever is pointed at or at hand is named."""
    sight = model.reading.sight
    tile = sight.pointed_tile()
    sprite = sight.pointed_sprite(scenery) if tile else sight.next_to_approach(scenery)
    seen = scenery.look_of(sprite) if sprite else tile and scenery.tile_at(tile)
    if not (seen and seen.name):
        return Canvas(0, 0)

    health = f" {sprite.health}%" if sprite and 0 < sprite.health < 100 else ""
    key = " Enter" if sprite and not tile and not model.only_looks else ""
    pieces = [
        line(key, look.ink(ACCENT, PANEL, bold=True)),
        line(f" {seen.glyph.strip()}", look.ink(seen.colour, PANEL, bold=True)),
        line(clipped(f" {seen.name}{health} ", look.width - 10), look.ink(TEXT, PANEL)),
    ]
    return beside(pieces)


def _overlay(model: TableModel, look: Look, height: int) -> Canvas:
    """It rises from the bottom as far as it needs, and the picture keeps the hero in the rest."""
    reading = model.reading
    if not reading.has_overlay:
        return Canvas(0, 0)

    needed = page_height(reading.table, look) + 1

    # Tabs would jump about with the length of their pages.
    if needed > height - LEAST_PICTURE_ROWS or strips(reading.table):
        return draw_page(reading.table, reading.scroll, look, height)

    canvas = Canvas(look.width + 2, needed)
    canvas.write(0, 0, "━" * canvas.width, look.ink(QUIET))
    canvas.paste(draw_page(reading.table, reading.scroll, look, needed - 1), 0, 1)
    return canvas


def _side(model: TableModel, scenery: Scenery, look: Look, height: int) -> Canvas:
    """A still has too little ground for a map, and has the log in its place."""
    if not scenery.is_live or height < 2 * LEAST_MAP_ROWS:
        return draw_side(model, look, height)

    rows = min(max(height - facts_height(model, look) - 1, LEAST_MAP_ROWS), MOST_MAP_ROWS)
    chart = draw_minimap(scenery, model.reading.sight, look.width - 1, rows, look.colour)
    chart.spots.append(Spot(MINIMAP, 0, 0, chart.width, chart.height))

    canvas = Canvas(look.width, height)
    canvas.paste(draw_side(model, look, height - chart.height), 0, 0)
    canvas.paste(chart, (look.width - 1 - chart.width) // 2, height - chart.height)
    return canvas
