"""A map: regions as tints, ways in braille, and a sign for each place with its name if it fits.

A crowded one shows ways and names only around the place in focus.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, product
from typing import TypeAlias

from rich.cells import cell_len

from clients.terminal.drawing.canvas import Canvas, Spot, beside, flowed, line, stacked
from clients.terminal.drawing.dots import Dots, Position
from clients.terminal.drawing.look import (
    ACCENT,
    ASIDE,
    CHAT,
    DANGER,
    GOOD,
    QUIET,
    TEXT,
    TINTS,
    Look,
)
from domain.scene import Key, Map, Place, Region, Tone

Cell: TypeAlias = tuple[int, int]

HERE = "◉"
LINK = "#4b5358"

# A sign, its colour, and the tint of a region.
TONES: dict[Tone, tuple[str, str, str]] = {
    "plain": ("●", TEXT, "#25282b"),
    "quiet": ("○", QUIET, "#222630"),
    "good": ("◆", GOOD, "#1c2b1e"),
    "warning": ("▲", "#e8954a", "#30281a"),
    "danger": ("▼", DANGER, "#331e1d"),
    "accent": ("■", CHAT, "#1a2836"),
}

FEWEST_ROWS = 10

# A map may be drawn this much taller than it is, to make room for names.
MOST_STRETCH = 1.25

# A map of many places is crowded if each has fewer characters to itself than this.
MANY_PLACES, ROOM_FOR_A_PLACE = 30, 30

# Where a place goes if its own cell is taken: the nearest first.
NUDGES = sorted(product(range(-4, 5), range(-2, 3)), key=lambda by: by[0] ** 2 + 5 * by[1] ** 2)


class Plot:
    """Where things lie on a grid of characters. No two places share or touch a cell in a row."""

    def __init__(self, chart: Map, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._scale = (width - 4) / max(chart.width, 1), (height - 1) / max(chart.height, 1)
        self.cells: dict[str, Cell] = {}
        self.taken: set[Cell] = set()

        count = len(chart.places)
        self.is_crowded = count > MANY_PLACES and width * height < count * ROOM_FOR_A_PLACE

        for place in chart.places:
            x, y = self.cells[place.id] = self._free_cell(place)
            self.taken |= {(x + across, y) for across in range(-1, 2 + cell_len(place.badge))}

    def position(self, thing: Place | Region) -> Position:
        return 1 + thing.x * self._scale[0], thing.y * self._scale[1]

    def radii(self, radius: int) -> Position:
        return radius * self._scale[0], radius * self._scale[1]

    def has_room(self, start: Cell, width: int, taken: set[Cell]) -> bool:
        x, y = start
        is_inside = 0 <= x <= self.width - width and 0 <= y < self.height
        return is_inside and taken.isdisjoint((x + across, y) for across in range(width))

    def _free_cell(self, place: Place) -> Cell:
        x, y = map(round, self.position(place))
        nearby = ((x + across, y + down) for across, down in NUDGES)
        width = 1 + cell_len(place.badge)
        return next((cell for cell in nearby if self.has_room(cell, width, self.taken)), (x, y))


_plot = lru_cache(maxsize=8)(Plot)


def draw_map(chart: Map, look: Look) -> Canvas:
    true_rows = look.width * chart.height / max(chart.width, 1) / 2
    rows = min(FEWEST_ROWS + look.spare_rows, max(round(true_rows * MOST_STRETCH), FEWEST_ROWS))
    plot = _plot(chart, look.width, rows)

    canvas = Canvas(plot.width, plot.height)
    for region in chart.regions:
        _shade(canvas, region, plot, look)
    route = _draw_ways(canvas, chart, plot, look)
    _draw_names(canvas, chart, plot, look, plot.taken | route)
    for place in chart.places:
        _draw_place(canvas, place, chart, plot, look)

    # A click beside a place counts for it, unless it is on another.
    for place in chart.places:
        x, y = plot.cells[place.id]
        canvas.spots.append(Spot(place.id, x, y, 1 + cell_len(place.badge), 1, readable=True))
        canvas.margins.insert(0, Spot(place.id, x - 2, y - 1, 5, 3))
        canvas.margins.append(Spot(place.id, x - 1, y, 3, 1))

    keys = [_key(key, look) for key in chart.legend]
    return stacked([canvas, flowed(keys, look.width, gap=2)])


def _shade(canvas: Canvas, region: Region, plot: Plot, look: Look) -> None:
    (middle, centre), (across, down) = plot.position(region), plot.radii(max(region.radius, 1))
    for x, y in product(range(plot.width), range(plot.height)):
        if ((x - middle) * down) ** 2 + ((y - centre) * across) ** 2 <= (across * down) ** 2:
            ink = look.ink(QUIET, TONES[region.tone][2])
            canvas.write(x, y, " " if look.colour else "░", ink)


def _focus(chart: Map, plot: Plot, look: Look) -> str:
    return look.cursor if look.cursor and look.cursor in plot.cells else chart.here


def _neighbours(chart: Map, place: str) -> set[str]:
    return {end for link in chart.links if place in link for end in link}


def _draw_ways(canvas: Canvas, chart: Map, plot: Plot, look: Look) -> set[Cell]:
    """Returns the route's cells. A character has one colour, so a layer covers those before it."""
    links, nearby, route = Dots(), Dots(), Dots()
    focus = _focus(chart, plot, look)
    around = _neighbours(chart, focus)
    for start, end in chart.links:
        if focus in (start, end):
            nearby.line(plot.cells[start], plot.cells[end])
        elif not plot.is_crowded or start in around or end in around:
            links.line(plot.cells[start], plot.cells[end], spacing=1 if look.colour else 3)

    for start, end in pairwise(chart.route):
        route.line(plot.cells[start], plot.cells[end])

    links.draw_on(canvas, look.ink(LINK if look.colour else QUIET))
    nearby.draw_on(canvas, look.ink(QUIET if look.colour else None))
    route.draw_on(canvas, look.ink(ACCENT, bold=True))
    return set(route.cells)


def _draw_names(canvas: Canvas, chart: Map, plot: Plot, look: Look, taken: set[Cell]) -> None:
    """The name under the cursor is drawn last, over any other."""
    starts: dict[str, Cell] = {}

    def claim(text: str, choices: Iterable[Cell]) -> Cell | None:
        width = cell_len(text)
        start = next((cell for cell in choices if plot.has_room(cell, width, taken)), None)
        if start:
            taken.update((start[0] + across, start[1]) for across in range(-1, width + 1))
        return start

    focus = _focus(chart, plot, look)
    for place in _worth_naming(chart, plot, focus):
        is_notable = plot.is_crowded or place.badge or place.id in (chart.here, *chart.route)
        choices = _beside(place, plot) + (_above_and_below(place, plot) if is_notable else [])
        if start := claim(place.label, choices):
            starts[place.id] = start
            colour = ACCENT if place.id in (chart.here, *chart.route) else QUIET
            canvas.write_over(*start, place.label, look.ink(colour, bold=place.id == chart.here))
            canvas.margins.append(Spot(place.id, *start, cell_len(place.label), 1))

    for region in _regions_to_name(chart, plot, focus):
        x, y = map(round, plot.position(region))
        around = ((x - cell_len(region.label) // 2, y + down) for down in (0, -1, 1))
        if start := claim(region.label, around):
            ink = look.ink(TONES[region.tone][1]) + ASIDE
            canvas.write_over(*start, region.label, ink)

    for place in (place for place in chart.places if place.id == look.cursor):
        width = cell_len(place.label)
        sides = _beside(place, plot) + _above_and_below(place, plot)
        choices = [cell for cell in sides if plot.has_room(cell, width, set())]
        choices.sort(key=lambda cell: not plot.has_room(cell, width, plot.taken))
        if start := starts.get(place.id) or next(iter(choices), None):
            canvas.write(*start, place.label, look.highlight(TINTS["cursor"]))


def _regions_to_name(chart: Map, plot: Plot, focus: str) -> Iterable[Region]:
    if not plot.is_crowded:
        return chart.regions

    points = [(place.x, place.y) for place in chart.places if place.id == focus]
    return [
        region
        for region, point in product(chart.regions, points)
        if math.dist(point, (region.x, region.y)) <= region.radius
    ]


def _worth_naming(chart: Map, plot: Plot, focus: str) -> list[Place]:
    """The most important first. Names hide the ways, so they get only a share of the map."""
    here = next((place for place in chart.places if place.id == chart.here), None)

    def rank(place: Place) -> tuple[bool, bool, bool, float]:
        distance = (place.x - here.x) ** 2 + (place.y - here.y) ** 2 if here else 0
        return place is not here, place.id not in chart.route, not place.badge, distance

    if plot.is_crowded:
        first = [chart.here, *chart.route[-1:], focus]
        wanted = dict.fromkeys([*first, *sorted(_neighbours(chart, focus)), *chart.route])
        return [place for id in wanted for place in chart.places if place.id == id]
    return sorted(chart.places, key=rank)[: plot.width * plot.height // 36]


def _beside(place: Place, plot: Plot) -> list[Cell]:
    """Where a name may start, unless its far end would seem to belong to another place."""
    (x, y), width = plot.cells[place.id], cell_len(place.label)
    right, left = x + 2 + cell_len(place.badge), x - 1 - width
    far_ends = {(right, y): (right + width, y), (left, y): (left - 1, y)}
    return [start for start, beyond in far_ends.items() if beyond not in plot.taken]


def _above_and_below(place: Place, plot: Plot) -> list[Cell]:
    (x, y), width = plot.cells[place.id], cell_len(place.label)
    return list(product((x - width // 2, x, x - width + 1), (y + 1, y - 1)))


def _draw_place(canvas: Canvas, place: Place, chart: Map, plot: Plot, look: Look) -> None:
    x, y = plot.cells[place.id]
    sign, colour, _ = TONES[place.tone]
    if place.id == chart.here:
        sign, colour = HERE, ACCENT

    canvas.write_over(x + 1, y, place.badge, look.ink(ACCENT, bold=True))
    if emphasis := look.emphasis(place.id, first_picks=False):
        canvas.write(x, y, sign, look.highlight(TINTS[emphasis]))
    else:
        canvas.write_over(x, y, sign, look.ink(colour, bold=place.id == chart.here))


def _key(key: Key, look: Look) -> Canvas:
    sign, colour, _ = TONES[key.tone]
    mark = line(key.badge or sign, look.ink(ACCENT if key.badge else colour))
    return beside([mark, line(key.label, look.ink(QUIET))], gap=1)
