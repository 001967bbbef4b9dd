"""A tick of Synthesis with 200 creatures, and a new world: python -m ops.bench.synthesis

Both are in processor time. Hatched creatures are topped up or thinned to 200 before each second.
"""

import time
from collections.abc import Callable
from functools import partial
from statistics import fmean

import click
import msgspec

from domain.content import shipped_content
from domain.games.synthesis import GAME, simulation_of
from domain.games.synthesis.book.reading import read_book
from domain.games.synthesis.ecology.life import EGG, found_species
from domain.games.synthesis.state import Synthesis
from domain.games.synthesis.wastes.tiles import SOIL
from domain.worlds.geometry import SECOND
from ops.bench.harness import percentile, verdict

CREATURES, SECONDS, WORLDS = 200, 120, 40
TICK_TARGET, WORLD_TARGET = 10, 1000

BOOK = read_book(shipped_content(GAME.package))
SIMULATION = simulation_of(BOOK)


def millis_of(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def keep_crowded(world: Synthesis) -> None:
    run, kinds = world.run, list(BOOK.species.values())
    soil = [(x, y) for y, row in enumerate(run.rows) for x, tile in enumerate(row) if tile in SOIL]

    def hatched() -> list[int]:
        return [entity for entity, each in run.things.creatures.items() if each.mood.name != EGG]

    while len(hatched()) < CREATURES:
        first = run.things.last + 1
        one = msgspec.structs.replace(world.luck.choice(kinds), founders=1)
        found_species(run, one, soil, world.luck)
        for entity in range(first, run.things.last + 1):
            creature = run.things.creatures[entity]
            creature.born, creature.starves = run.clock, run.clock + creature.starves
    for entity in hatched()[CREATURES:]:
        run.things.remove(entity)


def shown_tick(world: Synthesis) -> None:
    SIMULATION.step(world)
    SIMULATION.picture(world)
    SIMULATION.panel(world)


def report(what: str, millis: list[float], target: int) -> None:
    figures = (
        f"mean {fmean(millis):.2f} ms, p99 {percentile(millis, 99):.2f}, longest {max(millis):.2f}"
    )
    click.echo(f"{what}: {figures}; under {target} ms: {verdict(max(millis) < target)}")


@click.command(help=__doc__)
def main() -> None:
    world = SIMULATION.begin(1)
    SIMULATION.obey(world, ["school", "alchemist"])
    ticks = []
    for _ in range(SECONDS):
        keep_crowded(world)
        world.cards.clear()
        ticks += [millis_of(partial(shown_tick, world)) for _ in range(SECOND)]

    report(f"a tick with {CREATURES} creatures, its picture and its panel", ticks, TICK_TARGET)
    click.echo(f"its checkpoint: {len(msgspec.json.encode(world)) / 1000:.1f} KB")
    worlds = [millis_of(partial(SIMULATION.begin, seed)) for seed in range(WORLDS)]
    report("a new world", worlds, WORLD_TARGET)


if __name__ == "__main__":
    main()
