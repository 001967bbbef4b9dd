"""Watching creatures, dazing them and taming them."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology.life import EGG, age_of
from domain.games.synthesis.ecology.steps import whereabouts
from domain.games.synthesis.play.belongings import earn, note_deed
from domain.games.synthesis.play.harm import wild_within
from domain.games.synthesis.state import Notice, Run, Synthesis
from domain.scene.worlds import TILE
from domain.worlds.geometry import SECOND, Point, distance, in_circle

SIGHT, TREAT_RADIUS = 7 * TILE, 1800
FIRST_GIFT_TICKS = 15 * SECOND

# The Codex has a line for each of these, for each species.
TRAITS = ("egg", "young", "mature", "old", "idle", "wander", "feed", "flee", "attack", "tame")


def sightings_of(book: Book, run: Run, entity: int) -> list[str]:
    creature = run.things.creatures[entity]
    age = age_of(creature, book.species[creature.species], run.clock)
    traits = ["tame"] if creature.is_tame else dict.fromkeys([age, creature.mood.name])
    return [f"{creature.species}:{trait}" for trait in traits if trait in TRAITS]


def has_met(world: Synthesis, species: str) -> bool:
    return any(each.startswith(f"{species}:") for each in world.legacy.sightings)


def observe_around(book: Book, world: Synthesis) -> None:
    """The nearest creature that has something new to show, or else the nearest."""
    run = world.run

    def dullness(entity: int) -> tuple[bool, int]:
        is_known = set(sightings_of(book, run, entity)) <= set(world.legacy.sightings)
        return is_known, distance(run.hero.point, whereabouts(run, entity))

    bodies = run.things.bodies
    seen = [
        each
        for each in run.things.creatures
        if in_circle(run.hero.point, SIGHT, bodies[each].point)
    ]
    if seen:
        observe(book, world, min(seen, key=dullness))
    else:
        world.tell(Notice("nothing-to-watch"))


def observe(book: Book, world: Synthesis, entity: int) -> None:
    run, known = world.run, world.legacy.sightings
    species = run.things.creatures[entity].species
    if not has_met(world, species):
        world.show(Notice("species-met", subject=species))

    sightings = sightings_of(book, run, entity)
    new = [each for each in sightings if each not in known]
    known += new
    spores = len(new) * book.numbers.spores.sighting
    earn(world, spores)

    note_deed(world, "observe")
    trait = (new or sightings)[-1].partition(":")[2]
    world.tell(Notice(f"seen-{trait}", subject=species, count=spores))
    world.cue("daze", whereabouts(run, entity), size=TILE)


def offer_treat(book: Book, world: Synthesis, formula: str, point: Point) -> bool:
    """Tells whether a creature has taken it."""
    for entity in wild_within(world.run, point, TREAT_RADIUS):
        creature = world.run.things.creatures[entity]
        if book.species[creature.species].treat == formula and creature.mood.name != EGG:
            tame(book, world, entity)
            return True
    return False


def tame(book: Book, world: Synthesis, entity: int) -> None:
    run, creature = world.run, world.run.things.creatures[entity]
    creature.is_tame, creature.lays = True, run.clock + FIRST_GIFT_TICKS
    creature.mood.become("follow", run.clock)

    observe(book, world, entity)
    note_deed(world, "tame")
    world.cue("tame", whereabouts(run, entity), on=entity, text="♥")


def daze(world: Synthesis, point: Point, radius: int, ticks: int) -> None:
    run = world.run
    world.cue("daze", point, size=radius)
    for entity in wild_within(run, point, radius):
        creature = run.things.creatures[entity]
        if creature.mood.name != EGG:
            creature.mood.become("dazed", run.clock)
            creature.until = run.clock + ticks
