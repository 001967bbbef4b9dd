"""A new galaxy: one star in each cell of a grid, joined so that none is cut off."""

from itertools import combinations, cycle
from math import dist

from msgspec.structs import replace

from domain.games.wayfarer.entries import current
from domain.games.wayfarer.galaxy.model import (
    CELL,
    COLUMNS,
    HEIGHT,
    MOST_DANGER,
    MOST_TECH,
    ROWS,
    WIDTH,
    Economy,
    Galaxy,
    Patch,
    System,
)
from domain.games.wayfarer.world import World
from domain.randomness import Random

# Stars this near always have a lane. Longer lanes only join what would be apart.
NEAR = 7.3
NEBULAE, NEBULA_RADIUS = 3, 5
BELT_PERCENT = 25
MOST_PLANETS = 3


def chart(world: World, random: Random) -> Galaxy:
    names = random.shuffled(star.id for star in current(world.numbers.stars))
    cells = random.shuffled((column, row) for column in range(COLUMNS) for row in range(ROWS))
    economies = cycle(current(world.numbers.economies))

    systems = {
        name: _system(world, cell, economy, random)
        for name, cell, economy in zip(names, cells, economies, strict=False)
    }
    systems = _joined(systems)

    home = names[cells.index((COLUMNS // 2, ROWS // 2))]
    for name in (home, *systems[home].lanes):
        systems[name] = replace(systems[name], danger=min(systems[name].danger, 1))

    nebulae = tuple(
        Patch(random.below(WIDTH), random.below(HEIGHT), NEBULA_RADIUS) for _ in range(NEBULAE)
    )
    return Galaxy(str(random.below(10**9)), home, dict(sorted(systems.items())), nebulae)


def _system(world: World, cell: tuple[int, int], economy: Economy, random: Random) -> System:
    government = random.choice(current(world.numbers.governments))
    planets = random.shuffled(planet.id for planet in current(world.numbers.planets))
    column, row = cell

    return System(
        x=column * CELL + random.between(1, CELL - 2),
        y=row * CELL + random.between(1, CELL - 2),
        economy=economy.id,
        government=government.id,
        faction=government.faction,
        tech=min(economy.tech + random.below(2), MOST_TECH),
        danger=min(government.danger + random.below(2), MOST_DANGER),
        station=random.choice(current(world.numbers.stations)).id,
        planets=planets[: random.between(1, MOST_PLANETS)],
        has_belt=random.chance(BELT_PERCENT),
    )


def _joined(systems: dict[str, System]) -> dict[str, System]:
    """Kruskal's spanning tree, and every short lane besides."""
    spots = {name: (system.x, system.y) for name, system in systems.items()}
    pairs = sorted((dist(spots[a], spots[b]), a, b) for a, b in combinations(spots, 2))
    islands = {name: {name} for name in systems}
    lanes: dict[str, dict[str, int]] = {name: {} for name in systems}

    for length, a, b in pairs:
        if length <= NEAR or b not in islands[a]:
            lanes[a][b] = lanes[b][a] = round(length)
            merged = islands[a] | islands[b]
            islands.update(dict.fromkeys(merged, merged))
    return {name: replace(system, lanes=lanes[name]) for name, system in systems.items()}
