"""From an egg through youth, maturity and age to remains."""

from typing import Literal, TypeAlias

from domain.games.synthesis.book.nature import Species
from domain.games.synthesis.ecology.steps import EIGHTH, Turn
from domain.games.synthesis.state import Creature, Run
from domain.games.synthesis.wastes.tiles import BARE, PUDDLE, REMAINS, SOLID, TILES
from domain.worlds.entities import Body, Mood
from domain.worlds.geometry import SECOND, Cell, middle_of
from domain.worlds.grid import paint
from domain.worlds.luck import Luck

Age: TypeAlias = Literal["egg", "young", "mature", "old"]

EGG = "egg"
FERTILE_PERCENT = 80
LAYING_TICKS = 30


def age_of(creature: Creature, species: Species, clock: int) -> Age:
    lived = clock - creature.born
    if creature.mood.name == EGG:
        return "egg"
    if lived < species.youth * SECOND:
        return "young"
    return "mature" if lived * 100 < species.lifespan * SECOND * FERTILE_PERCENT else "old"


def found_species(run: Run, species: Species, ground: list[Cell], luck: Luck) -> None:
    """The first generation, of mixed ages. Each that grazes stands on a meal."""
    half_full = species.diet.full * SECOND // 2
    for _ in range(species.founders):
        cell = luck.choice(ground)
        born = -luck.below(species.lifespan * SECOND // 2)
        starves, due = half_full + luck.below(half_full), 1 + luck.below(SECOND)

        for creature in _spawn(run, species, cell, luck, "idle"):
            creature.born, creature.starves, creature.due = born, starves, due
            creature.lays = luck.below(species.brood.rest * SECOND)
        if species.diet.food in TILES:
            paint(run.rows, cell, TILES[species.diet.food])


def can_lay(turn: Turn) -> bool:
    run, (x, y) = turn.run, turn.body.cell
    is_mature = age_of(turn.creature, turn.species, run.clock) == "mature"
    return is_mature and run.clock >= turn.creature.lays and run.rows[y][x] not in SOLID


def lay(turn: Turn) -> None:
    """What the parent gives up is what the hatchling starts with."""
    brood, clock = turn.species.brood, turn.run.clock
    ripe = clock + brood.ripening * SECOND + turn.luck.below(brood.spread * SECOND)
    for egg in _spawn(turn.run, turn.species, turn.body.cell, turn.luck, EGG):
        egg.due, egg.starves = ripe, ripe + brood.keeps * SECOND

    turn.creature.starves -= brood.cost * SECOND
    turn.creature.lays = clock + brood.rest * SECOND
    turn.rest(LAYING_TICKS)


def hatch(run: Run, entity: int, species: Species) -> None:
    creatures = run.things.creatures
    for each in (entity, creatures[entity].twin):
        if creature := creatures.get(each):
            creature.mood.become("idle", run.clock)
            creature.born, creature.due = run.clock, run.clock + SECOND
            creature.starves = run.clock + species.brood.cost * SECOND


def is_spent(turn: Turn) -> bool:
    creature, clock = turn.creature, turn.run.clock
    is_worn_out = clock - creature.born >= turn.species.lifespan * SECOND
    return clock >= creature.starves or (is_worn_out and creature.mood.name != EGG)


def perish(run: Run, entity: int) -> None:
    x, y = run.things.bodies[entity].cell
    if run.things.creatures[entity].mood.name != EGG and run.rows[y][x] in BARE + PUDDLE:
        paint(run.rows, (x, y), REMAINS)
    run.things.remove(entity)


def _spawn(run: Run, species: Species, cell: Cell, luck: Luck, mood: str) -> list[Creature]:
    """One, or twins."""
    things, facing, brood = run.things, luck.below(8) * EIGHTH, []
    for _ in range(2 if species.is_paired else 1):
        creature = Creature(
            species.id, Mood(mood, run.clock), run.clock, 0, species.temper.health, 0
        )
        things.creatures[things.spawn(Body(*middle_of(cell), facing))] = creature
        brood.append(creature)

    if species.is_paired:
        brood[0].twin, brood[1].twin = things.last, things.last - 1
    return brood
