"""What substances do: some when they are taken, and the rest where they land."""

from typing import get_args

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.matter import Taken
from domain.games.synthesis.chemistry.matter import Substance
from domain.games.synthesis.ecology.steps import whereabouts
from domain.games.synthesis.ouroboros import arena, loop
from domain.games.synthesis.play import bench, plague, wildlife
from domain.games.synthesis.play.belongings import note_deed, perk, spend
from domain.games.synthesis.play.harm import Blow, explode, harm_creature, hit_hero, wild_within
from domain.games.synthesis.state import Missile, Notice, Run, Synthesis
from domain.games.synthesis.wastes.terrain import disc, squared_gap
from domain.games.synthesis.wastes.tiles import BARE, CRUST, PUDDLE, SOLID, WET
from domain.scene.worlds import TILE
from domain.worlds.entities import Body
from domain.worlds.geometry import (
    SECOND,
    Cell,
    Point,
    along,
    cell_of,
    distance,
    heading,
    in_circle,
    middle_of,
)
from domain.worlds.grid import paint

RANGE, IDLE_RANGE, FLIGHT_PACE = 8 * TILE, 4 * TILE, 500
SPLASH_RADIUS, BLAST_RADIUS, BACKLASH_RADIUS = 1600, 2600, 1200
FIRE_TICKS = 30 * SECOND
WATER = "H2O"


def is_taken(substance: Substance) -> bool:
    return substance.effect in get_args(Taken)


def use(book: Book, world: Synthesis, substance: Substance, aim: Cell | None) -> None:
    run = world.run
    if not is_taken(substance):
        throw(book, world, substance, aim)
        return

    spend(run, substance.formula)
    world.cue("taken", run.hero.point)
    world.tell(Notice("taken", substance.formula))
    if substance.effect == "heal":
        run.health = min(run.health + substance.power, perk(book, run, "health"))
    elif substance.effect == "purge":
        run.mycosis = max(run.mycosis - substance.power, 0)
    else:
        lasting = max(run.boons.get(substance.effect, 0), run.clock)
        run.boons[substance.effect] = lasting + substance.power * SECOND


def throw(book: Book, world: Synthesis, substance: Substance, aim: Cell | None) -> None:
    run, start = world.run, world.run.hero.point
    end = middle_of(aim) if aim else _natural_aim(book, run, substance)
    if distance(start, end) > RANGE:
        end = _ahead(run, heading(start, end), RANGE)

    spend(run, substance.formula)
    lands = run.clock + 2 + distance(start, end) // FLIGHT_PACE
    run.things.missiles[run.things.spawn(Body(*end))] = Missile(
        substance.formula, start, run.clock, lands
    )
    world.open("field")
    world.cue("throw", start)


def land_missiles(book: Book, world: Synthesis) -> None:
    run, things = world.run, world.run.things
    for entity, missile in [each for each in things.missiles.items() if each[1].lands <= run.clock]:
        point = things.bodies[entity].point
        things.remove(entity)
        _land(book, world, book.chemistry.substances[missile.substance], point)

    for entity in [fire for fire, until in things.burns_until.items() if until <= run.clock]:
        things.remove(entity)


def _natural_aim(book: Book, run: Run, substance: Substance) -> Point:
    """What a player with no pointer means: the serpent, a rift, a foe, or water for an alkali."""
    hero, things = run.hero, run.things
    if run.serpent:
        return arena.HEART

    rifts = [things.bodies[rift].point for rift in plague.open_rifts(run)]
    rifts = [point for point in rifts if in_circle(hero.point, RANGE, point)]
    if rifts and substance.formula in book.plagues[run.gas].cures:
        return min(rifts, key=lambda point: distance(hero.point, point))

    def urgency(entity: int) -> tuple[bool, bool, int]:
        creature = things.creatures[entity]
        is_treat = book.species[creature.species].treat == substance.formula
        gap = distance(hero.point, whereabouts(run, entity))
        return creature.mood.name != "attack", not is_treat, gap

    foe = min(wild_within(run, hero.point, RANGE), key=urgency, default=None)
    point = things.bodies[foe].point if foe else _ahead(run, hero.facing, IDLE_RANGE)
    if substance.effect != "alkali":
        return point

    is_beset = foe and things.creatures[foe].mood.name == "attack"
    pool = None if is_beset else _water_near(run, hero.point, WET)
    return pool or _water_near(run, point, WET + PUDDLE) or point


def _ahead(run: Run, facing: int, length: int) -> Point:
    across, down = along(facing, length)
    right, bottom = middle_of((run.grid.width - 1, run.grid.height - 1))
    return min(max(run.hero.x + across, 0), right), min(max(run.hero.y + down, 0), bottom)


def _water_near(run: Run, point: Point, tiles: str) -> Point | None:
    """Within a throw, and not so near that the blast would reach the thrower."""
    wet = [cell for cell in disc(run.hero.cell, RANGE // TILE - 1) if _is_wet(run, cell, tiles)]
    safe = [cell for cell in wet if not in_circle(run.hero.point, BACKLASH_RADIUS, middle_of(cell))]
    nearest = min(safe, key=lambda cell: squared_gap(cell, cell_of(*point)), default=None)
    return middle_of(nearest) if nearest else None


def _is_wet(run: Run, cell: Cell, tiles: str = WET + PUDDLE) -> bool:
    return run.grid.holds(*cell) and run.rows[cell[1]][cell[0]] in tiles


def _land(book: Book, world: Synthesis, substance: Substance, point: Point) -> None:
    run = world.run
    if plague.treat_rift(book, world, substance.formula, point):
        return
    if wildlife.offer_treat(book, world, substance.formula, point):
        return

    if substance.effect == "alkali":
        _meet_water(book, world, substance, point)
    elif substance.effect == "blast":
        _blast(book, world, point, substance.power)
    elif substance.effect == "daze":
        wildlife.daze(world, point, BLAST_RADIUS, substance.power * SECOND)
    elif substance.effect == "nourish":
        world.cue("nourish", point, size=substance.power * TILE)
        _repaint(run, point, substance.power, BARE, CRUST)
    else:
        _splash(book, world, substance, point)


def _meet_water(book: Book, world: Synthesis, substance: Substance, point: Point) -> None:
    """A spring will do, and so will the edge of a pool."""
    run = world.run
    springs = [each for each, deposit in run.things.deposits.items() if deposit.substance == WATER]
    spring_cells = {run.things.bodies[each].cell for each in springs}

    if not any(cell in spring_cells or _is_wet(run, cell) for cell in disc(cell_of(*point), 1)):
        world.cue("weight", point)
        world.tell(Notice("landed-dry", substance.formula))
        return

    _blast(book, world, point, substance.power)
    note_deed(world, "alkali")
    for reaction in book.chemistry.between([substance.formula, WATER]):
        bench.witness(book, world, reaction)


def _blast(book: Book, world: Synthesis, point: Point, harm: int) -> None:
    explode(book, world, point, BLAST_RADIUS, harm)
    loop.take_missile(book, world, point, "blast", harm)
    if in_circle(point, BACKLASH_RADIUS, world.run.hero.point):
        hit_hero(world, harm // 2)


def _splash(book: Book, world: Synthesis, substance: Substance, point: Point) -> None:
    """What is meant to be taken is only a small stone."""
    run, effect = world.run, substance.effect
    blow: Blow = effect if effect in ("acid", "base", "fire", "poison") else "weight"
    harm = 1 if is_taken(substance) else substance.power

    world.cue(blow, point, size=SPLASH_RADIUS)
    loop.take_missile(book, world, point, blow, harm)
    for entity in wild_within(run, point, SPLASH_RADIUS):
        harm_creature(book, world, entity, blow, harm)

    x, y = cell_of(*point)
    if blow == "acid":
        _repaint(run, point, 1, BARE + CRUST, PUDDLE)
    elif blow == "base":
        _repaint(run, point, 1, PUDDLE, CRUST)
    elif blow == "fire" and run.rows[y][x] not in SOLID:
        fire = run.things.spawn(Body(*middle_of((x, y))))
        run.things.fixtures[fire], run.things.burns_until[fire] = "fire", run.clock + FIRE_TICKS


def _repaint(run: Run, centre: Point, radius: int, olds: str, new: str) -> None:
    for x, y in disc(cell_of(*centre), radius):
        if run.grid.holds(x, y) and run.rows[y][x] in olds:
            paint(run.rows, (x, y), new)
