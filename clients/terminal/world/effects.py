"""Cues in characters: flashes, sparks, rings, swings and rising figures."""

from collections.abc import Iterable

from clients.terminal.drawing.look import BLACK
from clients.terminal.world.film import Film
from clients.terminal.world.scenery import Scenery, Showing
from clients.terminal.world.sight import Sight
from domain.scene.worlds import TILE
from domain.worlds.geometry import Cell, Point, along

SPARKS = "*+·"

# The edge of a swing, by the way that it faces: east, south-east and so on.
BLADES = ")/_\\(/¯\\"

# A jolt of the whole picture would be a strain in characters, so its edges light up instead.
NOTABLE_SHAKE = 10


def draw_effects(film: Film, scenery: Scenery, sight: Sight) -> None:
    """Figures come last, so that nothing covers them."""
    for showing in sorted(scenery.showing(), key=lambda each: each.effect.shape == "text"):
        cue, effect, share = showing
        at = cue.x, cue.y
        match effect.shape:
            case "flash":
                _flash(film, scenery, sight, showing)
            case "burst":
                _burst(film, sight, showing)
            case "ring":
                radius = round(max(cue.size, TILE) * min(0.4 + share, 1))
                for x, y in _places(sight, at, [radius], range(0, 360, 4)):
                    film.shine(x, y, effect.colour, 0.3, "∘")
            case "cone":
                _swing(film, sight, showing)
            case "text":
                x, y = sight.on_screen(at)
                left = x + 1 - (len(cue.text) + 1) // 2
                film.write(left, y - 1 - int(2 * share), cue.text, effect.colour)

        if effect.shake >= NOTABLE_SHAKE and share < 0.6:
            for y in range(film.height):
                film.shine(0, y, effect.colour, 0.7)
                film.shine(film.width - 1, y, effect.colour, 0.7)


def _places(sight: Sight, at: Point, radii: Iterable[int], headings: Iterable[int]) -> set[Cell]:
    shifts = (along(heading, radius) for heading in headings for radius in radii)
    return {sight.on_screen((at[0] + across, at[1] + down)) for across, down in shifts}


def _flash(film: Film, scenery: Scenery, sight: Sight, showing: Showing) -> None:
    """Where the sprite was, if the blow has been its last."""
    cue = showing.cue
    sprite = sight.hero(scenery) if cue.on == scenery.camera.hero else scenery.sprites.get(cue.on)
    x, y = sight.on_screen((sprite.x, sprite.y) if sprite else (cue.x, cue.y))
    for column in (x, x + 1):
        if film.holds(column, y):
            film.write(column, y, film.rows[y][column].sign, BLACK, showing.effect.colour)


def _burst(film: Film, sight: Sight, showing: Showing) -> None:
    cue, effect, share = showing
    reach = max(cue.size, TILE)
    radius = round(reach * (0.5 + share / 2))
    headings = range(cue.number * 37, cue.number * 37 + 360, 60 if reach < 2 * TILE else 20)
    for x, y in _places(sight, (cue.x, cue.y), range(radius, 0, -TILE), headings):
        film.shine(x, y, effect.colour, 0.2, SPARKS[int(share * len(SPARKS))])


def _swing(film: Film, sight: Sight, showing: Showing) -> None:
    cue, effect, _ = showing
    at, reach = (cue.x, cue.y), max(cue.size, TILE)
    headings = range(cue.facing - effect.arc // 2, cue.facing + effect.arc // 2 + 1, 5)
    edge = _places(sight, at, [reach], headings)
    swept = _places(sight, at, range(reach, TILE // 2, -TILE // 4), headings)
    for x, y in swept | {(x + 1, y) for x, y in edge}:
        sign = BLADES[(cue.facing + 22) % 360 // 45] if (x, y) in edge else ""
        film.shine(x, y, effect.colour, 0.35, sign)
