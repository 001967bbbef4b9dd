"""Wounds, and the bursts that deal them after a warning."""

from typing import Literal, TypeAlias

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.matter import Thrown
from domain.games.synthesis.ecology.life import EGG, perish
from domain.games.synthesis.ecology.steps import whereabouts
from domain.games.synthesis.play.belongings import has_boon, receive
from domain.games.synthesis.state import HERO, Burst, Fate, Run, Synthesis
from domain.units import rounded_up
from domain.worlds.entities import Body
from domain.worlds.geometry import SECOND, Point, in_circle

Blow: TypeAlias = Thrown | Literal["strike"]

SAFE_TICKS = SECOND * 4 // 5
GRUDGE_TICKS = 6 * SECOND
FUSE_TICKS, FUSE_RADIUS = 2 * SECOND, 2200


def end_run(world: Synthesis, fate: Fate) -> None:
    run = world.run
    if run.fate is None:
        run.fate, run.ended = fate, world.tick
        world.open("field")
        world.cue("death", run.hero.point, size=FUSE_RADIUS)


def wound_hero(world: Synthesis, harm: int, fate: Fate) -> None:
    run = world.run
    run.health = max(run.health - harm, 0)
    world.cue("harm", run.hero.point, text=f"−{harm}")
    if not run.health:
        end_run(world, fate)


def hit_hero(world: Synthesis, harm: int) -> None:
    run = world.run
    if run.safety.is_ready(run.clock):
        run.safety.start(run.clock, SAFE_TICKS)
        world.cue("hurt", run.hero.point, on=HERO)
        wound_hero(world, rounded_up(harm, 2) if has_boon(run, "ward") else harm, "slain")


def harm_creature(book: Book, world: Synthesis, entity: int, blow: Blow, harm: int) -> None:
    run = world.run
    creature, point = run.things.creatures[entity], whereabouts(run, entity)
    species = book.species[creature.species]
    is_egg = creature.mood.name == EGG

    harm = harm * species.temper.suffers.get(blow, 100) // 100
    creature.health -= harm
    world.cue("harm" if harm else "glance", point, text=f"−{harm}" if harm else "0")

    if creature.health <= 0 or (is_egg and harm):
        perish(run, entity)
        world.cue("weight", point)
        if not is_egg:
            receive(book, world, species.yields, 1)
        if species.temper.burst and not is_egg:
            light_fuse(run, point, species.temper.burst)
    elif not is_egg and creature.mood.name != "dazed":
        creature.mood.become("flee" if species.temper.is_timid else "attack", run.clock)
        creature.foe, creature.until = HERO, run.clock + GRUDGE_TICKS


def wild_within(run: Run, centre: Point, radius: int) -> list[int]:
    wild = (entity for entity, each in run.things.creatures.items() if not each.is_tame)
    return [entity for entity in wild if in_circle(centre, radius, whereabouts(run, entity))]


def light_fuse(run: Run, point: Point, harm: int) -> None:
    burst = Burst(run.clock + FUSE_TICKS, FUSE_RADIUS, harm)
    run.things.bursts[run.things.spawn(Body(*point))] = burst


def explode(book: Book, world: Synthesis, point: Point, radius: int, harm: int) -> None:
    world.cue("blast", point, size=radius)
    for entity in wild_within(world.run, point, radius):
        harm_creature(book, world, entity, "blast", harm)


def set_off_bursts(book: Book, world: Synthesis) -> None:
    run, things = world.run, world.run.things
    for entity, burst in [each for each in things.bursts.items() if each[1].at <= run.clock]:
        point, owner = things.bodies[entity].point, things.creatures.get(burst.owner)
        things.remove(entity)

        if not burst.owner:
            explode(book, world, point, burst.radius, burst.harm)
        elif owner and owner.mood.name == "attack":
            world.cue("bite", point, size=burst.radius)
        else:
            continue

        if in_circle(point, burst.radius, run.hero.point):
            hit_hero(world, burst.harm)
