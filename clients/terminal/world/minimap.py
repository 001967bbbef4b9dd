"""A whole area in half characters, with the hero and the targets around them."""

from collections import Counter
from functools import lru_cache

from clients.terminal.drawing.canvas import Canvas
from clients.terminal.drawing.look import BLACK, WHITE
from clients.terminal.world.film import VOID, Dot, Film, mixed
from clients.terminal.world.scenery import Scenery
from clients.terminal.world.sight import Sight
from domain.scene.worlds import TILE, Look, Sprite

# Each tile's key, its colour from afar, and whether it is solid.
Palette = tuple[tuple[str, str, bool], ...]

LARGEST_ZOOM = 2
RARITY = 0.2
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
def _land(ground: tuple[str, ...], palette: Palette, zoom: float, colour: bool) -> list[list[Dot]]:
    """Each half of a character shows one tile under it, or without colour whether that is solid."""
    colours = {key: shade for key, shade, _ in palette}
    solid = {key for key, _, is_solid in palette if is_solid}

    totals = Counter("".join(ground))

    def span(at: int) -> slice:
        return slice(int(at / zoom), max(round((at + 1) / zoom), int(at / zoom) + 1))

    def foremost(x: int, y: int) -> str:
        """A rare tile counts for more, or a wall or a brook would be lost."""
        under = Counter("".join(row[span(x)] for row in ground[span(y)]))
        return max(under, key=lambda key: under[key] / totals[key] ** RARITY, default="")

    def dot(x: int, y: int) -> Dot:
        upper, lower = foremost(x, 2 * y), foremost(x, 2 * y + 1)
        if not colour:
            return Dot(HALVES[2 * (upper in solid) + (lower in solid)])
        return Dot("▀", colours.get(upper, VOID), colours.get(lower, VOID))

    width, height = round(len(ground[0]) * zoom), round(len(ground) * zoom / 2)
    return [[dot(x, y) for x in range(max(width, 1))] for y in range(max(height, 1))]
