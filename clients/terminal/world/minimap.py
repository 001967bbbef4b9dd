"""A whole area in half characters, with the hero and the targets around them."""

from collections import Counter
from functools import lru_cache

from clients.terminal.drawing.canvas import Canvas
from clients.terminal.drawing.look import BLACK, WHITE
from clients.terminal.world.film import VOID, Dot, Film, mixed
from clients.terminal.world.scenery import Scenery
from clients.terminal.world.sight import Sight
from domain.scene.worlds import TILE, Look, Sprite

Rows = tuple[str, ...]

# Each tile's key, its colour from afar, and whether it is solid.
Palette = tuple[tuple[str, str, bool], ...]

LARGEST_ZOOM = 2
RARITY, FEW = 0.2, 256
HALVES = " ▄▀█"


def draw_minimap(scenery: Scenery, sight: Sight, width: int, height: int, colour: bool) -> Canvas:
    across, down = len(scenery.ground[0]), len(scenery.ground)
    zoom = min(width / across, 2 * height / down, LARGEST_ZOOM)
    palette = tuple(
        (key, _from_afar(look), look.solid) for key, look in scenery.atlas.tiles.items()
    )
    film = Film([list(row) for row in _land(scenery.ground, palette, zoom, colour)])

    def place(sprite: Sprite) -> tuple[int, int]:
        x, y = sprite.x / TILE - scenery.left, sprite.y / TILE - scenery.top
        return min(int(x * zoom), film.width - 1), min(int(y * zoom / 2), film.height - 1)

    for sprite in scenery.sprites.values():
        look = scenery.look_of(sprite)
        if look.target and (zoom >= 1 or sprite.mark):
            film.write(*place(sprite), sprite.mark[:1] or look.glyph[:1], look.colour)
    if hero := sight.hero(scenery):
        film.write(*place(hero), scenery.look_of(hero).glyph[:1], BLACK, WHITE)
    return film.developed(colour=colour)


def _from_afar(look: Look) -> str:
    return mixed(look.ground or VOID, look.colour, 0.15 if look.motion == "still" else 0.4)


@lru_cache(maxsize=4)
def _land(ground: Rows, palette: Palette, zoom: float, colour: bool) -> list[list[Dot]]:
    """The counts are rough, so that a tile which changes leaves the other rows remembered."""
    totals = sorted(Counter("".join(ground)).items())
    counts = tuple((key, max(1 << total.bit_length(), FEW)) for key, total in totals)
    colours = {key: shade for key, shade, _ in palette}
    solid = {key for key, _, is_solid in palette if is_solid}

    def dot(upper: str, lower: str) -> Dot:
        if not colour:
            return Dot(HALVES[2 * (upper in solid) + (lower in solid)])
        return Dot("▀", colours.get(upper, VOID), colours.get(lower, VOID))

    width, height = max(round(len(ground[0]) * zoom), 1), max(round(len(ground) * zoom / 2), 1)
    halves = [_shrunk(ground[_span(y, zoom)], counts, zoom, width) for y in range(2 * height)]
    return [list(map(dot, halves[2 * y], halves[2 * y + 1])) for y in range(height)]


@lru_cache(maxsize=256)
def _shrunk(rows: Rows, counts: tuple[tuple[str, int], ...], zoom: float, width: int) -> list[str]:
    """One tile stands for several. A rare one counts for more, or a brook would be lost."""
    totals = dict(counts)

    def foremost(x: int) -> str:
        under = Counter("".join(row[_span(x, zoom)] for row in rows))
        return max(under, key=lambda key: under[key] / totals[key] ** RARITY, default="")

    return [foremost(x) for x in range(width)]


def _span(at: int, zoom: float) -> slice:
    return slice(int(at / zoom), max(round((at + 1) / zoom), int(at / zoom) + 1))
