"""Tiles, and which of them touch."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from domain.bits import each_index

# Column, then row, from 1 at the top left.
Tile: TypeAlias = tuple[int, int]

# A set of tiles with one bit for each, since the solver needs the speed.
Mask: TypeAlias = int


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.tiles = tuple(
            (column, row) for row in range(1, rows + 1) for column in range(1, columns + 1)
        )
        self.index = {tile: index for index, tile in enumerate(self.tiles)}
        self.around = {tile: self._neighbours(*tile) for tile in self.tiles}
        self.masks_around = tuple(self.mask(self.around[tile]) for tile in self.tiles)
        self.everything = self.mask(self.tiles)

    def mask(self, tiles: Iterable[Tile]) -> Mask:
        return sum(1 << self.index[tile] for tile in tiles)

    def tiles_in(self, mask: Mask) -> tuple[Tile, ...]:
        return tuple(self.tiles[index] for index in each_index(mask))

    def touching(self, mask: Mask) -> Mask:
        found = 0
        for index in each_index(mask):
            found |= self.masks_around[index]
        return found

    def _neighbours(self, column: int, row: int) -> tuple[Tile, ...]:
        block = [(column + across, row + down) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        return tuple(tile for tile in block if tile in self.index and tile != (column, row))


@lru_cache(maxsize=16)
def grid_of(columns: int, rows: int) -> Grid:
    return Grid(columns, rows)


def spelt(verb: str, tile: Tile) -> str:
    column, row = tile
    return f"{verb} {column} {row}"
