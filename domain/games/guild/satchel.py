"""What the guild gains, and the one place that knows how many spare relics it may carry.

A relic always arrives, from whatever source. While there is one too many, the only question put
to the party is which to leave behind, so no run goes on over its capacity.
"""

from msgspec.structs import replace

from domain.games.guild import events
from domain.games.guild.book import Book, draw, in_use
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Change, Relic, Run
from domain.games.guild.shapes import TOP_RANK, ByRank
from domain.randomness import Random
from domain.tuples import without


def room(run: Run) -> int:
    """Below zero while there is a relic too many."""
    return run.capacity - len(run.spares)


def apply(ledger: Ledger, change: Change) -> None:
    """A new relic goes straight into a vessel that has none."""
    if change != Change():
        ledger.add(events.Changed(change))

    bare = [slot for slot, vessel in enumerate(ledger.run.vessels) if vessel.relic is None]
    if change.relic and bare:
        ledger.add(relic_given(ledger.run, bare[0], change.relic))


def fuses(worn: Relic | None, relic: Relic) -> bool:
    return worn == relic and relic.rank < TOP_RANK


def relic_given(run: Run, slot: int, relic: Relic) -> events.Refitted:
    """Twins fuse into one of the next rank. Otherwise the old relic takes the new one's place."""
    vessel, spares = run.vessels[slot], without(run.spares, [relic])
    if fuses(vessel.relic, relic):
        fused = Relic(relic.kind, relic.rank + 1)
        return events.Refitted(
            slot, "fused", fused, replace(vessel, relic=fused), spares, run.stash
        )

    if vessel.relic:
        spares = (*spares, vessel.relic)
    preset = vessel.preset if vessel.kind == relic.kind else ""
    vessel = replace(vessel, relic=relic, preset=preset)
    return events.Refitted(slot, "given", relic, vessel, spares, run.stash)


def draw_relics(book: Book, random: Random, count: int, ranks: ByRank) -> list[Relic]:
    kinds = draw(random, in_use(book.relics), count)
    return [Relic(kind.id, random.weighted(range(1, TOP_RANK + 1), ranks)) for kind in kinds]


def can_crack(book: Book, run: Run, slot: int) -> bool:
    return run.vessels[slot].cracks < book.numbers.vessels.most_cracks
