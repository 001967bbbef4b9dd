"""What a creature does with its turn. A turn lasts from a third of a second to several."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology import feeding, life, tempers
from domain.games.synthesis.ecology.steps import Turn, steps_between, way_between
from domain.games.synthesis.state import Creature, Synthesis
from domain.worlds.entities import Machine
from domain.worlds.geometry import SECOND

BROODING_TICKS, IDLING_TICKS = 5 * SECOND, 2 * SECOND
ROUSED = ("flee", "attack", "dazed")


def drive_creatures(book: Book, world: Synthesis) -> None:
    run = world.run
    creatures, bodies, clock = run.things.creatures, run.things.bodies, run.clock

    for entity in [entity for entity, each in creatures.items() if each.due <= clock]:
        creature = creatures.get(entity)
        if creature is None:
            continue

        creature.stride = 0
        turn = Turn(
            run, world.luck, entity, creature, bodies[entity], book.species[creature.species]
        )
        if creature.is_tame:
            tempers.keep_company(book, world, turn)
        elif life.is_spent(turn):
            life.perish(run, entity)
        else:
            creature.mood.become(_urge(book, turn), clock)
            MIND.run(creature.mood, turn, clock)


def _urge(book: Book, turn: Turn) -> str:
    creature, clock = turn.creature, turn.run.clock
    mood, leader = creature.mood.name, _leader(turn)
    if leader:
        creature.starves = leader.starves

    if mood == life.EGG or (mood in ROUSED and clock < creature.until):
        return mood
    if tempers.takes_offence(book, turn):
        return "attack"
    if leader:
        return "follow"
    return "feed" if creature.starves - clock < turn.species.diet.full * SECOND else "idle"


def _leader(turn: Turn) -> Creature | None:
    """Of twins the elder hunts and lays for both."""
    twin = turn.creature.twin
    leader = turn.run.things.creatures.get(twin) if twin < turn.entity else None
    return leader if leader and not leader.is_tame else None


def _brood(turn: Turn) -> None:
    if not _leader(turn) and feeding.senses_food(turn):
        life.hatch(turn.run, turn.entity, turn.species)
    else:
        turn.rest(BROODING_TICKS)


def _idle(turn: Turn) -> str | None:
    if life.can_lay(turn):
        life.lay(turn)
    elif turn.luck.chance(50):
        turn.rest(IDLING_TICKS)
    else:
        return _wander(turn)
    return None


def _wander(turn: Turn) -> str:
    turn.stroll()
    return "wander"


def _feed(turn: Turn) -> str | None:
    return None if feeding.feed(turn) else _wander(turn)


def _follow(turn: Turn) -> None:
    leader = turn.run.things.bodies[turn.creature.twin]
    if steps_between(turn.body, leader) > 1:
        turn.step_towards(leader)
    else:
        turn.rest(turn.species.stride)


def _flee(turn: Turn) -> None:
    foe = turn.run.things.bodies.get(turn.creature.foe)
    if foe:
        turn.step(way_between(foe, turn.body) if foe.cell != turn.body.cell else turn.luck.below(8))
    else:
        turn.stroll()


def _lie_dazed(turn: Turn) -> None:
    turn.rest(SECOND // 2)


MIND = Machine(
    egg=_brood,
    idle=_idle,
    wander=_wander,
    feed=_feed,
    follow=_follow,
    flee=_flee,
    attack=tempers.attack,
    dazed=_lie_dazed,
)
