"""Goats graze in a walled field. The hero reads a sign, whistles, sows and renames the field."""

from typing import NamedTuple

from msgspec import field

from domain.actions import parse_number, unknown_action
from domain.refusal import require
from domain.worlds.entities import Body, Cooldown, Entities, Machine, Mood, with_both
from domain.worlds.geometry import SECOND, along, cell_of, heading, in_circle, middle_of
from domain.worlds.grid import Grid, paint
from domain.worlds.luck import Luck
from domain.worlds.simulation import World
from domain.worlds.walking import Walker, check_walk, obey_walk

HERO, SIGN = 1, 2
WIDTH, HEIGHT, GOATS = 44, 30, 12
PACE, GOAT_PACE, RADIUS, REACH, EARSHOT = 220, 90, 300, 1200, 4000
SOLID = "#~"


class Things(Entities):
    moods: dict[int, Mood] = field(default_factory=dict)


class Paddock(World, kw_only=True):
    rows: list[str]
    things: Things
    walker: Walker = field(default_factory=Walker)
    breath: Cooldown = field(default_factory=Cooldown)
    is_reading: bool = False
    is_inhaling: bool = False
    whistles: int = 0
    name: str = "paddock"

    @property
    def grid(self):
        return Grid(self.rows, SOLID)

    @property
    def hero(self):
        return self.things.bodies[HERO]


class Goat(NamedTuple):
    world: Paddock
    body: Body
    mood: Mood


def begin(seed):
    rows = ["#" * WIDTH, *["#" + "." * (WIDTH - 2) + "#"] * (HEIGHT - 2), "#" * WIDTH]
    for offset in range(6):
        paint(rows, (10, 2 + offset), "#")
        paint(rows, (4 + offset, 11), "~")

    world = Paddock(luck=Luck(seed), rows=rows, things=Things())
    world.things.spawn(Body(*middle_of((5, 5))))
    world.things.spawn(Body(*middle_of((13, 4))))
    for number in range(GOATS):
        goat = world.things.spawn(Body(*middle_of((3 + 3 * number, 8 + 6 * (number % 3)))))
        world.things.moods[goat] = Mood("grazing")
    return world


def check(world, words):
    if world.is_reading:
        require(words == ["close"], "reading")
        return "close"
    if walk := check_walk(words, world.grid, world.hero, {SIGN: "sign"}):
        return walk

    match words:
        case ["whistle" | "inhale" | "exhale" | "sow" as verb]:
            return verb
        case ["sow", across, down]:
            cell = parse_number(across), parse_number(down)
            require(world.grid.is_open(*cell), "no-way-there")
            return f"sow {cell[0]} {cell[1]}"
        case ["name", word]:
            return f"name {word}"
    raise unknown_action(" ".join(words))


def obey(world, words):
    if obey_walk(words, world.walker, world.grid, world.hero):
        return

    match words:
        case ["close"]:
            world.is_reading = False
        case ["inhale"]:
            world.is_inhaling = True
        case ["whistle" | "exhale"]:
            _whistle(world)
        case ["sow"]:
            paint(world.rows, world.hero.cell, '"')
        case ["sow", across, down]:
            paint(world.rows, (int(across), int(down)), '"')
        case ["name", word]:
            world.name = word


def walk_hero(world):
    walker = world.walker
    if walker.target and walker.pursue(world.grid, world.hero, world.things.bodies[SIGN], REACH):
        walker.stop()
        world.is_reading = True
    walker.walk(world.grid, world.hero, PACE, RADIUS)


def drive_goats(world):
    for _, mood, body in with_both(world.things.moods, world.things.bodies):
        GOAT_MIND.run(mood, Goat(world, body, mood), world.tick)


def faults(world):
    for entity, body in world.things.bodies.items():
        if not world.grid.fits(body.x, body.y, RADIUS):
            yield f"{entity} is in a wall at {cell_of(body.x, body.y)}"


def _whistle(world):
    world.is_inhaling = False
    if not world.breath.is_ready(world.tick):
        return

    world.breath.start(world.tick, SECOND // 2)
    world.whistles += 1
    world.cue("whistle", world.hero.point, size=EARSHOT)
    world.cue("swing", world.hero.point, size=REACH, facing=world.hero.facing)

    for goat, mood, body in with_both(world.things.moods, world.things.bodies):
        if in_circle(world.hero.point, EARSHOT, body.point):
            body.facing = heading(world.hero.point, body.point)
            mood.become("trotting", world.tick)
            for effect in ("start", "dust", "bleat"):
                world.cue(effect, body.point, on=goat, size=RADIUS, text="!")


def _graze(goat):
    if not goat.world.luck.chance(3):
        return None
    goat.body.facing = goat.world.luck.below(360)
    return "trotting"


def _trot(goat):
    goat.world.grid.slide(goat.body, along(goat.body.facing, GOAT_PACE), RADIUS)
    return "grazing" if goat.world.tick > goat.mood.since + SECOND else None


GOAT_MIND = Machine(grazing=_graze, trotting=_trot)
