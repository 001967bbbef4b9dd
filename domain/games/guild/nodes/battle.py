"""Battles, elite battles and mini-bosses: prepare, watch, and only then learn what follows.

The halt's `topic` is the encounter, and its `count` the tries that have been lost.
"""

from functools import partial

from msgspec.structs import replace

from domain.games.guild import events, grid, journey, satchel
from domain.games.guild.book import Book, draw, in_use
from domain.games.guild.combat.simulation import fight
from domain.games.guild.combat.units import foe_unit
from domain.games.guild.ledger import Ledger
from domain.games.guild.nodes import reward
from domain.games.guild.run import Battle, Change, Halt, Run, Stop, Troop
from domain.games.guild.scenes import field
from domain.games.guild.shapes import Encounter
from domain.games.guild.steps import Choice, Node, Step, only_continue
from domain.randomness import Random


def _encounters(book: Book, node: str, floor: int) -> list[Encounter]:
    fitting = [each for each in in_use(book.encounters) if each.node == node]
    return [each for each in fitting if each.floors[0] <= floor <= each.floors[1]]


def _lacks(node: str, book: Book, floor: int, topic: str) -> str:
    if node not in book.numbers.spoils:
        return f"`spoils.{node}`"
    if topic:
        return "" if topic in book.encounters else f"the encounter {topic!r}"
    return "" if _encounters(book, node, floor) else "an encounter"


def _draw_encounter(ledger: Ledger, stop: Stop) -> str:
    fitting = _encounters(ledger.book, stop.node, stop.floor)
    fresh = [each for each in fitting if each.id not in ledger.run.met]
    drawn = draw(ledger.dice("encounter"), fresh or fitting, 1)
    return drawn[0].id if drawn else ""


def _enter(ledger: Ledger, stop: Stop) -> None:
    book, run = ledger.book, ledger.run
    encounter = book.encounters.get(stop.topic or _draw_encounter(ledger, stop))
    if encounter is None:
        journey.move_on(ledger)
        return

    strength = _strength(book, run, stop, encounter)
    foes = [
        Troop(kind, square, foe_unit(book, kind, square, strength).most)
        for kind, square in _formation(encounter, ledger.dice("formation"))
    ]
    ledger.add(events.Halted(Halt("prepare", encounter.id, foes=tuple(foes), strength=strength)))


def _strength(book: Book, run: Run, stop: Stop, encounter: Encounter) -> int:
    """The prologue is the same lesson at every difficulty."""
    if run.act == "prologue":
        return encounter.strength

    difficulty: int = getattr(book.numbers.strength, run.difficulty)
    growth = 100 + book.numbers.act.growth * (stop.floor - 1)
    return encounter.strength * difficulty * growth // (100 * 100)


def _formation(encounter: Encounter, dice: Random) -> list[tuple[str, int]]:
    """As written or mirrored, and slid up or down as far as the field allows."""
    foes = [(kind, grid.BY_NAME[name]) for kind, names in encounter.foes.items() for name in names]
    rows = [grid.row(square) for _, square in foes]
    if dice.chance(50):
        rows = [grid.HEIGHT - 1 - row for row in rows]

    slide = dice.between(-min(rows), grid.HEIGHT - 1 - max(rows))
    return [
        (kind, grid.square_at(grid.column(square), row + slide))
        for (kind, square), row in zip(foes, rows, strict=True)
    ]


def _ready(book: Book, run: Run) -> list[Choice]:
    return [Choice("ready")]


def _fight(ledger: Ledger, choice: Choice) -> None:
    ledger.add(events.Fought(fight(ledger.book, ledger.run)))


def _conclude(ledger: Ledger, choice: Choice) -> None:
    halt = ledger.run.halt
    battle = halt.battle
    assert battle is not None
    ledger.add(events.Concluded(battle.outcome == "won", battle.dealt, battle.taken))

    if battle.outcome == "won":
        _win(ledger, battle)
    elif halt.count + 1 < ledger.book.numbers.tries:
        ledger.add(events.Halted(replace(halt, step="prepare", count=halt.count + 1, battle=None)))
    else:
        ledger.add(events.Ended("shattered"))


def _win(ledger: Ledger, battle: Battle) -> None:
    book, run = ledger.book, ledger.run
    if journey.is_at_last_stop(run):
        journey.clear_act(ledger)
    if ledger.run.ending:
        return

    if run.act != "prologue":
        cracked = tuple(slot for slot in battle.fallen if satchel.can_crack(book, run, slot))
        satchel.apply(ledger, Change(cracked=cracked))

    if run.here and (spoils := book.numbers.spoils.get(run.here.node)):
        reward.give_spoils(ledger, spoils)
    else:
        journey.move_on(ledger)


OFFERS = (
    Node("battle", "plain", _enter, lacks=partial(_lacks, "battle")),
    Node("elite", "danger", _enter, lacks=partial(_lacks, "elite")),
    Node("boss", "danger", _enter, "!", partial(_lacks, "boss"), foretell=_draw_encounter),
    Step("prepare", _ready, _fight, field.preparing, takes_hint=True, allows_placing=True),
    Step("watch", only_continue, _conclude, field.watching, allows_refits=False),
)
