"""Laying the mines, once the first tile has been picked."""

from domain.bits import each_index
from domain.games.minesweeper.grid import Grid, Mask, Tile
from domain.games.minesweeper.logic import Reasoner
from domain.games.minesweeper.options import Field
from domain.randomness import Random
from domain.refusal import illegal

# Work is counted in tiles, since trying a board takes time in step with its size.
MOST_TILES_TRIED = 200_000
MOST_REPAIRS_IN_VAIN = 25


def lay_at_random(field: Field, first: Tile, random: Random) -> tuple[Tile, ...]:
    grid = field.grid
    return grid.tiles_in(_scattered(field, _opening(grid, first), random))


def lay_without_guesses(field: Field, first: Tile, random: Random) -> tuple[Tile, ...]:
    """Starts from a random board, and moves mines away from wherever logic comes to a halt."""
    grid = field.grid
    opening = _opening(grid, first)
    mines = unreached = 0
    in_vain = MOST_REPAIRS_IN_VAIN

    for _ in range(MOST_TILES_TRIED // len(grid.tiles)):
        afresh = in_vain == MOST_REPAIRS_IN_VAIN
        if afresh:
            trial = _scattered(field, opening, random)
        else:
            trial = _repaired(grid, mines, unreached, opening, random)

        left = _beyond_logic(field, trial, opening)
        if not left & ~trial:
            return grid.tiles_in(trial)

        if afresh or left.bit_count() < unreached.bit_count():
            mines, unreached, in_vain = trial, left, 0
        else:
            in_vain += 1

    raise illegal("no-board-found")


def _opening(grid: Grid, first: Tile) -> Mask:
    return grid.mask([first, *grid.around[first]])


def _scattered(field: Field, opening: Mask, random: Random) -> Mask:
    places = random.shuffled(each_index(field.grid.everything & ~opening))
    return sum(1 << index for index in places[: field.mines])


def _beyond_logic(field: Field, mines: Mask, opening: Mask) -> Mask:
    """The tiles that are still undecided when logic can go no further."""
    masks_around = field.grid.masks_around
    reasoner = Reasoner(field)

    safe = opening
    while safe:
        for index in each_index(safe):
            reasoner.see(index, (masks_around[index] & mines).bit_count())
        safe = reasoner.find_safe()
    return reasoner.undecided


def _repaired(grid: Grid, mines: Mask, unreached: Mask, opening: Mask, random: Random) -> Mask:
    """Moves one mine from the edge of the unreached tiles to anywhere else."""
    edge = grid.touching(unreached) & grid.touching(grid.everything & ~unreached)
    free = grid.everything & ~mines & ~opening
    return mines ^ _one_of(mines & edge or mines, random) ^ _one_of(free, random)


def _one_of(tiles: Mask, random: Random) -> Mask:
    return 1 << random.choice(list(each_index(tiles)))
