"""Creatures and the hero. None attacks on the cradle's moss, and each winds up before it bites."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology.steps import Turn, steps_between, whereabouts
from domain.games.synthesis.play.belongings import perk, receive
from domain.games.synthesis.play.harm import harm_creature
from domain.games.synthesis.state import HERO, Burst, Notice, Run, Synthesis
from domain.games.synthesis.wastes.tiles import MOSS
from domain.worlds.entities import Body
from domain.worlds.geometry import SECOND

BITE_RADIUS = 1600
WINDING_TICKS, RECOVERY_TICKS = SECOND, 2 * SECOND
BOLD_TICKS, WARY_TICKS = 4 * SECOND, 12 * SECOND
GIFT_TICKS = 45 * SECOND
HEEL_STEPS, GUARD_STEPS = 2, 5


def takes_offence(book: Book, turn: Turn) -> bool:
    """After an attack it leaves the hero alone for a while."""
    run, creature = turn.run, turn.creature
    boldness = turn.species.temper.boldness.get(run.phase)
    if not boldness or run.clock < creature.until + WARY_TICKS or not _is_exposed(run):
        return False

    steps = steps_between(turn.body, run.hero)
    if steps > boldness or steps > boldness - perk(book, run, "calm"):
        return False
    creature.foe, creature.until = HERO, run.clock + BOLD_TICKS
    return True


def attack(turn: Turn) -> str | None:
    run = turn.run
    if not _is_exposed(run):
        turn.stroll()
        return "wander"

    if steps_between(turn.body, run.hero) > 1:
        turn.step_towards(run.hero)
    else:
        bite = Burst(run.clock + WINDING_TICKS, BITE_RADIUS, turn.species.temper.bite, turn.entity)
        run.things.bursts[run.things.spawn(Body(*turn.body.point))] = bite
        turn.rest(WINDING_TICKS + RECOVERY_TICKS)
    return None


def keep_company(book: Book, world: Synthesis, turn: Turn) -> None:
    """A tame creature neither starves nor ages. It guards the hero, and brings what it yields."""
    run, creature = turn.run, turn.creature
    bodies = run.things.bodies
    foes = (entity for entity, each in run.things.creatures.items() if each.mood.name == "attack")
    foe = next(
        (each for each in foes if steps_between(bodies[each], run.hero) <= GUARD_STEPS), None
    )

    if foe and steps_between(turn.body, bodies[foe]) <= 1:
        world.cue("hit", whereabouts(run, foe), on=foe)
        harm_creature(book, world, foe, "strike", turn.species.temper.bite)
        turn.rest(SECOND)
    elif foe or steps_between(turn.body, run.hero) > HEEL_STEPS:
        turn.step_towards(bodies[foe or HERO])
    else:
        turn.rest(SECOND // 2)
        if run.clock >= creature.lays and receive(book, world, turn.species.yields, 1):
            creature.lays = run.clock + GIFT_TICKS
            world.tell(Notice("tame-gift", turn.species.yields, subject=creature.species))


def _is_exposed(run: Run) -> bool:
    hero = run.things.bodies.get(HERO)
    return hero is not None and run.rows[hero.cell[1]][hero.cell[0]] != MOSS
