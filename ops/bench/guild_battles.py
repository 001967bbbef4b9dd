"""How long Guildmaster's battles take to resolve: python -m ops.bench.guild_battles

Every encounter meets teams drawn at random, and teams built to drag a battle out.
"""

import time
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from domain.content import shipped_content
from domain.games.guild import events, grid
from domain.games.guild.book import read_book
from domain.games.guild.combat.simulation import fight
from domain.games.guild.run import Halt, Party, Relic, Run, Troop, Vessel
from domain.games.guild.shapes import SLOTS, TOP_RANK, Encounter
from domain.match.codec import encode
from domain.randomness import Random

BOOK = read_book(shipped_content("domain.games.guild"))
RANDOM_TEAMS = 40
STUBBORN_TEAMS = (["healer"] * 4, ["defender", "healer"] * 2, ["herald", "healer"] * 2)
STUBBORN_ITEMS = ("hoop", "hoop", "spring")
STRENGTHS = (100, 250)


class Timed(NamedTuple):
    millis: float
    encounter: str
    ticks: int
    stored: int


def teams(random: Random) -> Iterator[tuple[Vessel, ...]]:
    for kinds in STUBBORN_TEAMS:
        relics = [Relic(kind, TOP_RANK) for kind in kinds]
        yield tuple(
            Vessel(grid.HOME[at], each, "", STUBBORN_ITEMS) for at, each in enumerate(relics)
        )

    for _ in range(RANDOM_TEAMS):
        yield tuple(any_vessel(square, random) for square in random.shuffled(grid.HOME)[:SLOTS])


def any_vessel(square: int, random: Random) -> Vessel:
    kind = random.choice(list(BOOK.relics.values()))
    relic = Relic(kind.id, random.between(1, TOP_RANK))
    return Vessel(square, relic, random.choice(kind.presets).id, random.shuffled(BOOK.items)[:2])


def timed(encounter: Encounter, team: tuple[Vessel, ...], strength: int) -> Timed:
    placed = [(kind, name) for kind, names in encounter.foes.items() for name in names]
    foes = tuple(Troop(kind, grid.BY_NAME[name], 0) for kind, name in placed)
    run = replace(Run("hard", Party(1)), vessels=team, halt=Halt(foes=foes, strength=strength))

    began = time.process_time()
    battle = fight(BOOK, run)
    millis = 1000 * (time.process_time() - began)
    return Timed(millis, encounter.id, battle.ticks, len(encode(events.Fought(battle))))


if __name__ == "__main__":
    battles = [
        timed(encounter, team, strength)
        for encounter in BOOK.encounters.values()
        for team in teams(Random(encounter.id))
        for strength in STRENGTHS
    ]
    worst, sizes = max(battles), [each.stored for each in battles]
    print(f"{len(battles)} battles, median {median(each.millis for each in battles):.1f} ms")
    print(f"worst {worst.millis:.1f} ms: {worst.encounter}, {worst.ticks} ticks")
    print(f"stored: median {median(sizes):.0f} bytes, most {max(sizes)}")
