"""What must always hold of a world, and how one from other content is made to."""

from collections.abc import Iterator

from domain.games.synthesis.book import Book
from domain.games.synthesis.chemistry.matter import DALTON
from domain.games.synthesis.ecology.steps import bars_of
from domain.games.synthesis.play import cycle, plague
from domain.games.synthesis.play.belongings import perk, spend
from domain.games.synthesis.play.hero import RADIUS
from domain.games.synthesis.state import Notice, Run, Synthesis


def faults(book: Book, world: Synthesis) -> Iterator[str]:
    run, memories = world.run, world.legacy.memories
    claims = {
        "the hero stands clear of walls": run.grid.fits(run.hero.x, run.hero.y, RADIUS),
        "health is in bounds": 0 <= run.health <= perk(book, run, "health"),
        "only the dead have no health": run.health or run.fate,
        "the bag can be carried": not _is_overloaded(book, run),
        "the bag has no empty entry": all(count > 0 for count in run.bag.values()),
        "the flask is filled from the bag": all(
            run.bag.get(each, 0) >= count for each, count in world.flask.items()
        ),
        "rifts are open just in the crisis": bool(plague.open_rifts(run))
        == (run.phase == "crisis"),
        "the arena comes after the cure": not run.serpent or run.phase == "resolution",
        "the Codex has all that was made": set(run.made) <= set(world.legacy.reactions),
        "no spores are owed": cycle.spores_left(book, world) >= 0,
        "every component has a body": not run.things.strays(),
    }
    yield from (f"not so: {claim}" for claim, holds in claims.items() if not holds)

    for reaction, memory in memories.items():
        if any(
            other not in memories or reaction not in memories[other].links for other in memory.links
        ):
            yield f"the memory {reaction} has a one-way link"

    for entity, creature in run.things.creatures.items():
        x, y = run.things.bodies[entity].cell
        if creature.health <= 0:
            yield f"creature {entity} lives with no health"
        if creature.stride and run.rows[y][x] in bars_of(creature, book.species[creature.species]):
            yield f"creature {entity} has walked where it cannot"


def adapt(book: Book, world: Synthesis) -> None:
    """The run loses what today's content lacks. The legacy keeps it, in case it comes back."""
    run, substances, reactions = world.run, book.chemistry.substances, book.chemistry.reactions
    _adapt_things(book, run)

    run.bag = {formula: count for formula, count in run.bag.items() if formula in substances}
    run.slots = [formula if formula in substances else "" for formula in run.slots]
    run.tracked = run.tracked if run.tracked in substances else ""
    run.made = [each for each in run.made if each in reactions]
    run.wishes = [each for each in run.wishes if each in reactions]
    run.bonuses = [each for each in run.bonuses if each in book.bonuses]
    run.gas = run.gas if run.gas in book.plagues else next(iter(book.plagues))
    run.health = min(run.health, perk(book, run, "health"))

    if cycle.spores_left(book, world) < 0:
        run.bonuses = []
    while _is_overloaded(book, run):
        spend(run, max(run.bag, key=lambda formula: substances[formula].mass))
    if any(run.bag.get(formula, 0) < count for formula, count in world.flask.items()):
        world.flask = {}

    world.cues = [cue for cue in world.cues if cue.effect in book.effects]
    world.cards = [card for card in world.cards if _can_be_told(book, card)]
    if world.notice and not _can_be_told(book, world.notice):
        world.notice = None


def _adapt_things(book: Book, run: Run) -> None:
    things, substances = run.things, book.chemistry.substances
    gone = [entity for entity, each in things.creatures.items() if each.species not in book.species]
    gone += [
        entity
        for entity, each in things.deposits.items()
        if each.substance not in book.routes.gathered + book.numbers.ouroboros.deposits
    ]
    gone += [entity for entity, each in things.missiles.items() if each.substance not in substances]
    for entity in gone:
        things.remove(entity)

    for node in things.nodes.values():
        node.memory = node.memory if node.memory in book.chemistry.reactions else ""


def _is_overloaded(book: Book, run: Run) -> bool:
    return book.chemistry.mass_of(run.bag) > perk(book, run, "capacity") * DALTON


def _can_be_told(book: Book, notice: Notice) -> bool:
    chemistry = book.chemistry
    if notice.key in ("escalation", "crisis"):
        return notice.substance in book.plagues

    has_subject = notice.key == "reborn" or notice.subject in ("", *book.species, *book.lore)
    has_substance = notice.substance in ("", *chemistry.substances)
    return has_subject and has_substance and notice.reaction in ("", *chemistry.reactions)
