"""The ground of a new world. Each biome takes a fixed share, so no seed is barren or flooded."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.games.synthesis.book.nature import Biome, Wastes
from domain.games.synthesis.wastes.noise import noise
from domain.games.synthesis.wastes.tiles import BARE, BORDER, CRUST, MOSS, ROCK, SOLID, TILES, WATER
from domain.worlds.geometry import Cell
from domain.worlds.grid import Grid, paint
from domain.worlds.luck import Luck
from domain.worlds.paths import reachable

CRADLE_RADIUS = 4

# Moss lies all round it, so it blocks no way.
POND = ((-3, -1), (-2, -1), (-3, 0), (-2, 0), (-2, -2))


class Terrain(NamedTuple):
    """`mainland` is every tile that can be walked to from the cradle."""

    rows: list[str]
    cradle: Cell
    mainland: list[Cell]


def make_terrain(wastes: Wastes, luck: Luck) -> Terrain:
    rows = _walled(_ground(wastes, luck), wastes.width - 2 * BORDER)
    middle = wastes.width // 2, wastes.height // 2
    cradle = min(_largest_region(rows), key=lambda cell: squared_gap(cell, middle))

    for x, y in disc(cradle, CRADLE_RADIUS):
        if BORDER <= x < wastes.width - BORDER and BORDER <= y < wastes.height - BORDER:
            paint(rows, (x, y), MOSS)
    for across, down in POND:
        paint(rows, (cradle[0] + across, cradle[1] + down), WATER)
    return Terrain(rows, cradle, sorted(reachable(Grid(rows, SOLID), cradle)))


def squared_gap(first: Cell, second: Cell) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


def disc(centre: Cell, radius: int) -> Iterator[Cell]:
    for y in range(centre[1] - radius, centre[1] + radius + 1):
        for x in range(centre[0] - radius, centre[0] + radius + 1):
            if squared_gap((x, y), centre) <= radius * (radius + 1):
                yield x, y


def _ground(wastes: Wastes, luck: Luck) -> list[str]:
    width, height = wastes.width - 2 * BORDER, wastes.height - 2 * BORDER
    ground = [BARE] * (width * height)
    free = list(range(len(ground)))

    for biome in wastes.biomes:
        heights = noise(luck, width, height, biome.grain, biome.roughness)
        free.sort(key=heights.__getitem__)
        for tile in _bands(biome, len(ground)):
            ground[free.pop()] = tile

    for place in free:
        if luck.chance(wastes.crust):
            ground[place] = CRUST
    return ground


def _bands(biome: Biome, area: int) -> Iterator[str]:
    for name, percent in biome.bands:
        yield from TILES[name] * (area * percent // 100)


def _walled(ground: list[str], width: int) -> list[str]:
    side, wall = ROCK * BORDER, [ROCK * (width + 2 * BORDER)] * BORDER
    inside = ["".join(ground[start : start + width]) for start in range(0, len(ground), width)]
    return [*wall, *(side + row + side for row in inside), *wall]


def _largest_region(rows: list[str]) -> list[Cell]:
    grid = Grid(rows, SOLID)
    left = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile not in SOLID}
    largest: set[Cell] = set()

    while len(left) > len(largest):
        region = reachable(grid, min(left))
        largest = max(largest, region, key=len)
        left -= region
    return sorted(largest)
