"""The hero in the field: walking, striking, and meeting whatever they have walked up to."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.chemistry.matter import DALTON
from domain.games.synthesis.ecology.life import EGG
from domain.games.synthesis.ecology.steps import whereabouts
from domain.games.synthesis.ouroboros import arena, loop
from domain.games.synthesis.play import mycelium, plague, wildlife
from domain.games.synthesis.play.belongings import earn, has_boon, note_deed, perk, receive, spend
from domain.games.synthesis.play.harm import harm_creature, wild_within
from domain.games.synthesis.state import Deposit, Notice, Run, Synthesis
from domain.scene.worlds import TILE
from domain.units import rounded_up
from domain.worlds.geometry import SECOND, distance, heading, in_circle, in_cone

RADIUS = 300
REACH, WATCHING_REACH, NOTICING_REACH = 1500, 3 * TILE, 3500
STRIKE_REACH, STRIKE_ARC, STRIKE_TICKS = 1900, 120, SECOND // 2
HANDFUL, HANDFUL_MASS = 3, 130 * DALTON
MENDING_TICKS, HASTE_PERCENT = 3 * SECOND, 140
NOTICE_TICKS = 12 * SECOND


def pace_of(book: Book, run: Run) -> int:
    pace = perk(book, run, "pace")
    return pace * HASTE_PERCENT // 100 if has_boon(run, "haste") else pace


def targets_of(book: Book, run: Run) -> dict[int, object]:
    things, hides = run.things, not mycelium.sees_hidden(book, run)
    fixtures = {
        each: kind for each, kind in things.fixtures.items() if not (hides and kind == "cache")
    }
    return {**things.deposits, **fixtures, **things.creatures}


def stock_of(book: Book, run: Run, deposit: Deposit) -> int:
    wastes = book.numbers.wastes
    missing = rounded_up(max(deposit.full_at - run.clock, 0), wastes.restock * SECOND)
    return max(wastes.stock - missing, 0)


def walk(book: Book, world: Synthesis) -> None:
    run, walker = world.run, world.run.walker
    target = walker.target
    if target is not None and target not in run.things.bodies:
        walker.stop()
    elif target is not None:
        is_serpent = run.things.fixtures.get(target) == "ouroboros"
        quarry = arena.rim_facing(run.hero) if is_serpent else run.things.bodies[target]
        is_to_watch = target in run.things.creatures and _intent(book, world, target) == "watch"

        reach = WATCHING_REACH if is_to_watch else TILE if is_serpent else REACH
        if walker.pursue(run.grid, run.hero, quarry, reach):
            walker.stop()
            _meet(book, world, target)

    if walker.is_walking:
        walker.walk(run.grid, run.hero, pace_of(book, run), RADIUS)


def mend(book: Book, world: Synthesis) -> None:
    run = world.run
    if run.clock % MENDING_TICKS == 0 and run.phase != "crisis" and not (run.serpent or run.fate):
        run.health = min(run.health + perk(book, run, "recovery"), perk(book, run, "health"))

    if run.boons:
        run.boons = {name: until for name, until in run.boons.items() if until > run.clock}
    if world.notice and run.clock >= world.noticed + NOTICE_TICKS:
        world.notice = None


def interact(book: Book, world: Synthesis) -> None:
    """Goes for the nearest thing of use, and for the cradle or a creature only if there is none."""
    run, bodies = world.run, world.run.things.bodies

    def remoteness(entity: int) -> tuple[bool, int]:
        is_idle = entity in run.things.creatures or run.things.fixtures.get(entity) == "cradle"
        return is_idle, distance(run.hero.point, bodies[entity].point)

    near = [
        each
        for each in targets_of(book, run)
        if in_circle(run.hero.point, NOTICING_REACH, bodies[each].point)
    ]
    run.walker.stop()
    if near:
        run.walker.target = min(near, key=remoteness)
    else:
        world.tell(Notice("nothing-near"))


def strike(book: Book, world: Synthesis) -> None:
    """It turns to the nearest foe by itself, since keys aim badly."""
    run, hero = world.run, world.run.hero
    if not run.arm.is_ready(run.clock):
        return

    run.arm.start(run.clock, STRIKE_TICKS)
    harm = perk(book, run, "strike") * (2 if has_boon(run, "edge") else 1)
    near = {each: whereabouts(run, each) for each in wild_within(run, hero.point, STRIKE_REACH)}
    if near:
        hero.facing = heading(
            hero.point, min(near.values(), key=lambda each: distance(hero.point, each))
        )
    elif run.serpent and in_circle(arena.HEART, loop.STRIKE_RADIUS, hero.point):
        hero.facing = heading(hero.point, arena.HEART)
        loop.take_blow(book, world, harm)

    world.cue("swing", hero.point, size=STRIKE_REACH, facing=hero.facing)
    for entity, point in near.items():
        if in_cone(hero.point, hero.facing, STRIKE_REACH, STRIKE_ARC, point):
            world.cue("hit", point, on=entity)
            harm_creature(book, world, entity, "strike", harm)


def _meet(book: Book, world: Synthesis, entity: int) -> None:
    things = world.run.things
    if entity in things.deposits:
        _gather(book, world, things.deposits[entity])
    elif entity in things.creatures:
        _meet_creature(book, world, entity)
    else:
        _meet_fixture(book, world, entity)


def _gather(book: Book, world: Synthesis, deposit: Deposit) -> None:
    run, formula = world.run, deposit.substance
    is_new = formula not in world.legacy.substances
    handful = min(max(HANDFUL_MASS // book.chemistry.substances[formula].mass, 1), HANDFUL)
    wanted = min(handful, stock_of(book, run, deposit))

    if count := receive(book, world, formula, wanted):
        restocking = count * book.numbers.wastes.restock * SECOND
        deposit.full_at = max(deposit.full_at, run.clock) + restocking
        note_deed(world, "gather")
        world.tell(Notice("gathered-first" if is_new else "gathered", formula, count=count))
    else:
        world.tell(Notice("bag-full" if wanted else "deposit-spent", formula))


def _intent(book: Book, world: Synthesis, entity: int) -> str:
    creature = world.run.things.creatures[entity]
    if creature.mood.name == "attack":
        return "strike"

    has_treat = book.species[creature.species].treat in world.run.bag
    is_tameable = not creature.is_tame and creature.mood.name != EGG
    return "tame" if has_treat and is_tameable else "watch"


def _meet_creature(book: Book, world: Synthesis, entity: int) -> None:
    match _intent(book, world, entity):
        case "strike":
            strike(book, world)
        case "tame":
            spend(world.run, book.species[world.run.things.creatures[entity].species].treat)
            wildlife.tame(book, world, entity)
        case _:
            wildlife.observe(book, world, entity)


def _meet_fixture(book: Book, world: Synthesis, entity: int) -> None:
    run = world.run
    match run.things.fixtures[entity]:
        case "node" if run.things.nodes[entity].is_fed:
            world.tell(Notice("node-fed"))
        case "node":
            world.open("node")
        case "gate":
            world.open("gate")
        case "rift":
            _meet_rift(book, world, entity)
        case "cache":
            run.things.remove(entity)
            earn(world, book.numbers.spores.cache)
            receive(book, world, book.numbers.mycelium.hoard, 1)
            world.tell(Notice("cache-found", count=book.numbers.spores.cache))
        case "ouroboros":
            strike(book, world)
        case "cradle":
            world.tell(Notice("cradle-touched"))
        case _:
            world.open("bench")


def _meet_rift(book: Book, world: Synthesis, rift: int) -> None:
    cures = book.plagues[world.run.gas].cures
    if cure := next((each for each in cures if each in world.run.bag), None):
        spend(world.run, cure)
        plague.seal(book, world, rift, cure)
    else:
        world.tell(Notice("rift-needs", cures[0]))
