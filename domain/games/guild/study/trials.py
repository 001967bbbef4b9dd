"""Battles that the sensible player really met, fought again with one thing changed."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from domain.games.guild import grid
from domain.games.guild.book import Book, in_use
from domain.games.guild.bot import plans
from domain.games.guild.combat.simulation import fight
from domain.games.guild.run import Relic, Run
from domain.games.guild.shapes import SLOTS
from domain.randomness import Random
from domain.tuples import with_item

# For each battle, which of the variants won it.
Wins: TypeAlias = list[dict[str, bool]]


def placements(book: Book, trials: Sequence[Run], random: Random) -> Wins:
    def formed(formation: plans.Formation) -> Callable[[Run], Sequence[int]]:
        return lambda run: plans.squares(book, run, formation)

    ways: dict[str, Callable[[Run], Sequence[int]]] = {
        "sturdy in front": formed(plans.SCREEN),
        "huddled at the back": formed(plans.HUDDLE),
        "spread out": formed(plans.SPREAD),
        "shooters in front": formed(plans.Formation(front=0, middle=2, back=3)),
        "at random": lambda run: random.shuffled(grid.HOME)[:SLOTS],
    }
    return [
        {name: _wins(book, _placed(run, way(run))) for name, way in ways.items()} for run in trials
    ]


def relics(book: Book, trials: Sequence[Run], random: Random) -> Wins:
    """One vessel's relic gives way to each class in turn, at the same rank."""
    results = []
    for run in trials:
        slot = random.below(SLOTS)
        teams = {kind.id: _recast(book, run, slot, kind.id) for kind in in_use(book.relics)}
        results.append({kind: _wins(book, team) for kind, team in teams.items()})
    return results


def presets(book: Book, trials: Sequence[Run], kind: str) -> Wins:
    """Over the battles in which a vessel had that relic."""
    return [
        {each.id: _wins(book, _ordered(run, slot, each.id)) for each in book.presets(kind)}
        for run, slot in _wearers(trials, kind)
    ]


def _wins(book: Book, run: Run) -> bool:
    return fight(book, run).outcome == "won"


def _wearers(trials: Sequence[Run], kind: str) -> Iterator[tuple[Run, int]]:
    for run in trials:
        kinds = [vessel.kind for vessel in run.vessels]
        if kind in kinds:
            yield run, kinds.index(kind)


def _placed(run: Run, squares: Sequence[int]) -> Run:
    pairs = zip(run.vessels, squares, strict=True)
    return replace(run, vessels=tuple(replace(vessel, square=square) for vessel, square in pairs))


def _ordered(run: Run, slot: int, preset: str) -> Run:
    vessel = replace(run.vessels[slot], preset=preset)
    return replace(run, vessels=with_item(run.vessels, slot, vessel))


def _recast(book: Book, run: Run, slot: int, kind: str) -> Run:
    vessel = run.vessels[slot]
    vessel = replace(vessel, relic=Relic(kind, vessel.relic.rank if vessel.relic else 1), preset="")
    run = replace(run, vessels=with_item(run.vessels, slot, vessel))
    return _placed(run, plans.squares(book, run, plans.SCREEN))
