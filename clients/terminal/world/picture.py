"""The window onto a world: its ground, and whoever stands on it."""

from functools import lru_cache

from clients.terminal.drawing.look import ACCENT, BLACK, CHAT, DANGER, GOOD, TINTS, WHITE
from clients.terminal.world.effects import draw_effects
from clients.terminal.world.film import VOID, Dot, Film, mixed
from clients.terminal.world.scenery import UNKNOWN, Scenery
from clients.terminal.world.sight import Sight
from clients.terminal.world.veils import draw_veils
from domain.scene.worlds import Look, Motion, Pose, Sprite
from domain.worlds.geometry import Cell

# Water, lights and veils change so often. Each change costs the terminal a new picture.
PHASE_MILLIS = 450

# The ground is darkened, and its signs fade into it, so that a single letter stands out.
GROUND_SHADE, GROUND_FADE = 0.35, 0.4

FACINGS = "→↘↓↙←↖↑↗"
HEALTH = "▁▂▃▄▅▆▇"
POSE_BACKS: dict[Pose, str] = {"winding": "#c2541a", "charging": "#2f6fb0", "hurt": DANGER}
POSE_MARKS: dict[Pose, str] = {"asleep": "z", "winding": "!"}


def draw_picture(scenery: Scenery, sight: Sight, width: int, height: int) -> Film:
    sight.follow(scenery, width, height)
    phase = scenery.millis // PHASE_MILLIS
    film = _ground(scenery, sight, phase)
    if sight.goal:
        _mark_tile(film, sight, sight.goal, "×")

    hero = sight.hero(scenery)
    others = [sprite for sprite in scenery.sprites.values() if sprite.id != scenery.camera.hero]
    others.sort(key=lambda sprite: (sprite.health > 0, scenery.look_of(sprite).target))
    pointed = sight.pointed_sprite(scenery)
    for sprite in others:
        _draw_mark(film, sight, sprite)
    for sprite in others:
        _draw_sprite(film, scenery, sight, sprite, TINTS["cursor"] if sprite is pointed else "")
    if not pointed and (tile := sight.pointed_tile()):
        _mark_tile(film, sight, tile, "")

    draw_veils(film, scenery.camera.veils, sight.on_screen(sight.centre(scenery)), scenery.millis)
    if hero and not scenery.camera.veils.get("fractal"):
        _draw_mark(film, sight, hero)
        _draw_sprite(film, scenery, sight, hero, "")
    draw_effects(film, scenery, sight)
    return film


def is_restless(scenery: Scenery) -> bool:
    """Whether the picture changes with the phase alone."""
    moving = [key for key, look in scenery.atlas.tiles.items() if look.motion != "still"]
    is_veiled = any(scenery.camera.veils.values())
    return is_veiled or any(key in row for row in scenery.ground for key in moving)


def _ground(scenery: Scenery, sight: Sight, phase: int) -> Film:
    (left, top), (width, height) = sight.corner, sight.size
    faces = {key: _faces(look, phase % 4) for key, look in scenery.atlas.tiles.items()}
    unknown, outside = _faces(UNKNOWN, 0), (Dot(), Dot())

    rows = []
    for y in range(top, top + height):
        is_inside = 0 <= y - scenery.top < len(scenery.ground)
        tiles = scenery.ground[y - scenery.top] if is_inside else ""
        dots: list[Dot] = []
        for x in range(left // 2, (left + width) // 2 + 1):
            if 0 <= x - scenery.left < len(tiles):
                dots += faces.get(tiles[x - scenery.left], unknown)[(x * x // 3 + x * y + y) % 4]
            else:
                dots += outside
        rows.append(dots[left % 2 :][:width])
    return Film(rows)


def _faces(look: Look, phase: int) -> tuple[tuple[Dot, ...], ...]:
    return _tile_faces(look.glyph, look.colour, look.ground or VOID, look.solid, look.motion, phase)


@lru_cache(maxsize=1024)
def _tile_faces(
    glyph: str, colour: str, ground: str, is_solid: bool, motion: Motion, phase: int
) -> tuple[tuple[Dot, ...], ...]:
    """Four ways that a tile may look, so that a field of them is no bare grid."""
    faces, ground = [], mixed(ground, VOID, GROUND_SHADE)
    for variant in range(4):
        beat = variant if motion == "still" else (variant + phase) % 4
        signs, front = (glyph or " ")[:2], colour
        if len(signs) == 1 and is_solid and motion == "still":
            signs *= 2
        elif len(signs) == 1:
            signs = signs.rjust(2) if beat % 2 and motion != "glow" else signs.ljust(2)

        if motion == "glow":
            front = mixed(colour, WHITE if beat < 2 else ground, 0.3)
        elif not is_solid:
            front = mixed(colour, ground, GROUND_FADE)
        faces.append(tuple(Dot(sign, front, ground) for sign in signs))
    return tuple(faces)


def _mark_tile(film: Film, sight: Sight, tile: Cell, sign: str) -> None:
    x, y = 2 * tile[0] - sight.corner[0], tile[1] - sight.corner[1]
    film.shine(x, y, WHITE, 0.2, sign)
    film.shine(x + 1, y, WHITE, 0.2)


def _draw_mark(film: Film, sight: Sight, sprite: Sprite) -> None:
    x, y = sight.on_screen((sprite.x, sprite.y))
    if mark := sprite.mark or POSE_MARKS.get(sprite.pose):
        film.write(x, y - 1, mark[:2], CHAT if sprite.pose == "asleep" else ACCENT)


def _draw_sprite(film: Film, scenery: Scenery, sight: Sight, sprite: Sprite, back: str) -> None:
    """Its second character tells the way that the hero faces, or how hurt another is."""
    look = scenery.look_of(sprite)
    x, y = sight.on_screen((sprite.x, sprite.y))
    back = POSE_BACKS.get(sprite.pose, back)
    front = look.colour
    if back or sprite.pose == "striking":
        front = WHITE
    elif sprite.pose in ("asleep", "faint"):
        front = mixed(front, BLACK, 0.35)

    film.write(x, y, look.glyph[:2].ljust(2), front, back)
    if sprite.id == scenery.camera.hero:
        film.write(x + 1, y, FACINGS[(sprite.facing + 22) % 360 // 45], front, back)
    elif 0 < sprite.health < 100:
        colour = GOOD if sprite.health > 60 else ACCENT if sprite.health > 34 else DANGER
        film.write(x + 1, y, HEALTH[sprite.health * len(HEALTH) // 100], colour, back)
