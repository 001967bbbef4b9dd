"""All that a player is shown but the picture. It holds no clock, so it seldom changes."""

from msgspec import Struct

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.matter import Need
from domain.games.synthesis.book.nature import Phase
from domain.games.synthesis.chemistry.matter import DALTON
from domain.games.synthesis.play import bench, cycle, plague
from domain.games.synthesis.play.belongings import perk
from domain.games.synthesis.play.goals import Goal, goal_of
from domain.games.synthesis.state import Fate, Legacy, Notice, Page, Serpent, Synthesis

MYCOSIS_STEP = 5


class Knot(Struct, frozen=True):
    life: int
    strength: int
    links: tuple[str, ...]


class Codex(Struct, frozen=True):
    reactions: tuple[str, ...]
    substances: tuple[str, ...]
    sightings: tuple[str, ...]
    lore: tuple[str, ...]
    victories: dict[str, int]
    memories: dict[str, Knot]


class Foe(Struct, frozen=True):
    """The order of the loop is the puzzle, so `seen` is sorted by name."""

    move: str
    cycle: int
    health: int
    doses: int
    seen: tuple[str, ...]
    named: tuple[str, ...]


class Panel(Struct, frozen=True, kw_only=True):
    """`load` and `capacity` are in atomic mass units. `gas` is not known until the escalation."""

    page: Page
    card: Notice | None
    notice: Notice | None
    goal: Goal
    life: int
    spores: int
    codex: Codex

    school: str
    bonuses: tuple[str, ...]
    phase: Phase
    fate: Fate | None
    health: int
    most_health: int
    boons: tuple[str, ...]
    mycosis: int
    gas: str
    poison: int
    rifts: int
    serpent: Foe | None

    bag: dict[str, int]
    load: int
    capacity: int
    slots: tuple[str, ...]
    flask: dict[str, int]
    fills: int
    conditions: tuple[Need, ...]
    made: tuple[str, ...]
    wishes: tuple[str, ...]
    tracked: str


def panel(book: Book, world: Synthesis) -> Panel:
    run = world.run
    return Panel(
        page=world.page,
        card=world.cards[0] if world.cards else None,
        notice=world.notice,
        goal=goal_of(book, world) if run.school and not run.fate else Goal(),
        life=world.legacy.life,
        spores=cycle.spores_left(book, world),
        codex=_codex(world.legacy),
        school=run.school,
        bonuses=tuple(run.bonuses),
        phase=run.phase,
        fate=run.fate,
        health=run.health,
        most_health=perk(book, run, "health"),
        boons=tuple(run.boons),
        mycosis=run.mycosis // MYCOSIS_STEP * MYCOSIS_STEP,
        gas="" if run.phase in ("awakening", "exploration") else run.gas,
        poison=run.poison,
        rifts=len(plague.open_rifts(run)),
        serpent=_foe(run.serpent) if run.serpent else None,
        bag={each: run.bag[each] for each in book.chemistry.substances if each in run.bag},
        load=book.chemistry.mass_of(run.bag) // DALTON,
        capacity=perk(book, run, "capacity"),
        slots=tuple(run.slots),
        flask=dict(world.flask),
        fills=world.fills,
        conditions=bench.conditions(book, run) if world.opened == "bench" else (),
        made=tuple(run.made),
        wishes=tuple(run.wishes),
        tracked=run.tracked,
    )


def _codex(legacy: Legacy) -> Codex:
    memories = legacy.memories.items()
    return Codex(
        reactions=tuple(legacy.reactions),
        substances=tuple(legacy.substances),
        sightings=tuple(legacy.sightings),
        lore=tuple(legacy.lore),
        victories=dict(legacy.victories),
        memories={key: Knot(each.life, each.strength, tuple(each.links)) for key, each in memories},
    )


def _foe(serpent: Serpent) -> Foe:
    seen, named = tuple(serpent.seen), tuple(serpent.named)
    return Foe(serpent.move, serpent.cycle, serpent.health, serpent.doses, seen, named)
