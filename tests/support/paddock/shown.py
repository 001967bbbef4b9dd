"""The paddock's picture, panel and scene."""

from msgspec import Struct

from domain.scene import Column, Menu, MenuItem, Meter, Move, Scene, Text
from domain.scene.worlds import Atlas, Camera, Effect, Look, Note, Picture, Sprite, Stroke
from domain.worlds.walking import WALKING
from tests.support.paddock.rules import HERO, PACE, RADIUS, SIGN

FIGURE = "M-20 0 L-14 -60 L14 -60 L20 0 Z"
HEAD = "M-14 -74 a14 14 0 1 0 28 0 a14 14 0 1 0 -28 0"
BOARD = "M-4 0 V-40 H-28 V-70 H28 V-40 H4 V0 Z"
VEILS = ("fog", "poison", "warp", "dark", "fractal")


class Panel(Struct, frozen=True):
    name: str
    whistles: int
    is_reading: bool


def picture(world):
    """A field that is named after a veil lies under it."""
    sprites = []
    for entity, body in world.things.bodies.items():
        look = {HERO: "hero", SIGN: "sign"}.get(entity, "goat")
        pose = "charging" if entity == HERO and world.is_inhaling else ""
        sprites.append(Sprite(entity, look, body.x, body.y, body.facing, pose))

    veils = {world.name: 70} if world.name in VEILS else {}
    camera = Camera("paddock", HERO, 0 if world.is_reading else PACE, RADIUS, veils=veils)
    return Picture(camera, tuple(world.rows), tuple(sprites), tuple(world.cues))


def panel(world):
    return Panel(world.name, world.whistles, world.is_reading)


def legal(panel):
    if panel.is_reading:
        return ["close"]
    return [*WALKING, "whistle", "inhale", "exhale", "sow", "sow <x> <y>", "name <word>"]


def scene(panel, stage):
    say = stage.say
    side = (Text(panel.name, "heading"), Meter(say("whistles"), min(panel.whistles, 10), 10))
    if panel.is_reading:
        page = Column(
            (Text(say("sign-text"), "voice"), Menu((MenuItem("close", say("do-close")),)))
        )
        return Scene(page, say("reading"), side, (Move("close", ("close",)),))

    moves = (
        Move("whistle", label=say("do-whistle"), key="space", hold=("inhale", "exhale")),
        Move("sow", label=say("do-sow"), key="e", aims=True),
        Move("name", label=say("do-name"), key="n", asks=say("what-name")),
    )
    return Scene(Column(()), say("roam"), side, moves)


def summary(panel, say):
    return panel.name


def atlas(say):
    person = (Stroke(FIGURE, "#4477cc"), Stroke(HEAD, "#eeccaa"))
    tiles = {
        ".": Look(".", "#5a7a4a", say("grass"), "#2c3d26"),
        '"': Look('"', "#aadd66", say("clover"), "#3d5c2c"),
        "#": Look("#", "#aaaaaa", say("wall"), "#555555", solid=True, height=70),
        "~": Look("~", "#88bbee", say("water"), "#224466", solid=True, motion="ripple"),
    }
    sprites = {
        "hero": Look("@", "#ffffff", say("hero"), art=person),
        "goat": Look("g", "#ddccaa", say("goat"), art=(Stroke(FIGURE, "#ddccaa"),)),
        "sign": Look("?", "#ffcc66", say("sign"), art=(Stroke(BOARD, "#aa7744"),), target=True),
    }
    effects = {
        "whistle": Effect("ring", "#aaddff", 400, 8, sound=(Note("sine", 1400, 2000, 200),)),
        "swing": Effect("cone", arc=55),
        "start": Effect("flash"),
        "dust": Effect("burst", "#bbaa88", 300),
        "bleat": Effect("text", millis=600),
    }
    return Atlas("isometric", tiles, sprites, effects)
