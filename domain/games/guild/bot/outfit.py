"""Which relics make a good team, and who should carry what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from domain.games.guild import satchel
from domain.games.guild.book import Book
from domain.games.guild.run import Relic, Run
from domain.tuples import with_item

STURDY_HEALTH = 140
FRONT_WORTH, SHOOTER_WORTH, DUPLICATE_COST, LIKING = 40, 30, 10, 45

Team = tuple[Relic | None, ...]


@dataclass(frozen=True)
class Taste:
    """A class that a study has the player seek out, or one that it must do without."""

    favours: str = ""
    shuns: str = ""


def is_sturdy(book: Book, kind: str) -> bool:
    return book.kind(kind).stats.health >= STURDY_HEALTH


def team_of(run: Run) -> Team:
    return tuple(vessel.relic for vessel in run.vessels)


def worth(book: Book, team: Team, taste: Taste) -> int:
    """Ranks count most, then having someone to take blows and someone to shoot."""
    relics = [relic for relic in team if relic]
    kinds = {relic.kind for relic in relics}
    ranks = book.numbers.vessels.ranks

    total = sum(ranks[relic.rank - 1] for relic in relics if relic.kind != taste.shuns)
    total += FRONT_WORTH * any(is_sturdy(book, kind) for kind in kinds)
    total += SHOOTER_WORTH * any(book.kind(kind).stats.reach > 2 for kind in kinds)
    total += LIKING * (taste.favours in kinds)
    return total - DUPLICATE_COST * (len(relics) - len(kinds))


def best_use(
    book: Book, team: Team, relic: Relic, slots: Iterable[int], taste: Taste
) -> tuple[int, int]:
    """What a relic would add to the team at best, and in which slot."""
    before = worth(book, team, taste)

    def gain(slot: int) -> int:
        worn = Relic(relic.kind, relic.rank + 1) if satchel.fuses(team[slot], relic) else relic
        return worth(book, with_item(team, slot, worn), taste) - before

    return max((gain(slot), slot) for slot in slots)


def refits(book: Book, run: Run, slots: Sequence[int], taste: Taste) -> list[str]:
    wishes = []
    for relic in run.spares:
        gain, slot = best_use(book, team_of(run), relic, slots, taste)
        if gain > 0:
            wishes.append(f"give {slot + 1} {relic.token}")

    for item in run.stash:
        wishes += [f"give {slot + 1} {item}" for slot in _wearers(book, run, slots, item)]
    return wishes


def _wearers(book: Book, run: Run, slots: Sequence[int], item: str) -> list[int]:
    """Protection goes to the sturdiest first, and anything else to the hardest hitter."""
    bonus = book.items[item].bonus if item in book.items else None
    protects = bonus and (bonus.health or bonus.armour or bonus.thorns)

    def fitness(slot: int) -> int:
        vessel = run.vessels[slot]
        stats = book.kind(vessel.kind).stats
        rank = book.numbers.vessels.ranks[vessel.relic.rank - 1] if vessel.relic else 0
        return stats.health if protects else rank * stats.damage // stats.swing

    return sorted(slots, key=fitness, reverse=True)
