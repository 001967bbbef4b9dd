"""The 32 dark squares as bits, with seat 0 at the bottom.

Each pair of ranks takes nine bits, one of them unused. A diagonal step is then the same shift
everywhere, and a step over the edge lands on no square.
"""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from domain.units import Seat

Square: TypeAlias = int  # One bit.
Squares: TypeAlias = int  # Any set of them.
Ray: TypeAlias = tuple[Square, ...]  # Along a diagonal, nearest first.

SIZE = 8
FILES = "abcdefgh"

# (file, rank) steps. Seat 0 moves up the ranks.
UPWARDS = ((-1, 1), (1, 1))
DOWNWARDS = ((-1, -1), (1, -1))

SQUARE_AT: dict[tuple[int, int], Square] = {
    (file, rank): 1 << (file + 9 * rank) // 2
    for rank in range(SIZE)
    for file in range(rank % 2, SIZE, 2)
}
PLACE_OF = {square: place for place, square in SQUARE_AT.items()}
BOARD: Squares = sum(PLACE_OF)


class Position(Struct, frozen=True, gc=False):
    """`own` are the pieces of the seat whose turn it is. `kings` are those of both sides."""

    own: Squares
    other: Squares
    kings: Squares
    turn: Seat

    def pieces(self, seat: Seat) -> Squares:
        return self.own if seat == self.turn else self.other


def ranks(*wanted: int) -> Squares:
    return sum(square for square, (_, rank) in PLACE_OF.items() if rank in wanted)


def coordinates(file: int, rank: int) -> str:
    return f"{FILES[file]}{rank + 1}"


def _rays(directions: Iterable[tuple[int, int]]) -> dict[Square, list[Ray]]:
    """From every square, a ray for each of these directions that stays on the board."""
    rays: dict[Square, list[Ray]] = {square: [] for square in PLACE_OF}
    for across, up in directions:
        for square, (file, rank) in PLACE_OF.items():
            places = [(file + across * far, rank + up * far) for far in range(1, SIZE)]
            if ray := tuple(SQUARE_AT[place] for place in places if place in SQUARE_AT):
                rays[square].append(ray)
    return rays


RAYS = _rays(UPWARDS + DOWNWARDS)

# By seat.
FORWARD_RAYS = (_rays(UPWARDS), _rays(DOWNWARDS))
CROWNING_ROW = (ranks(7), ranks(0))

START = Position(own=ranks(0, 1, 2), other=ranks(5, 6, 7), kings=0, turn=Seat(0))
PIECES_A_SIDE = START.own.bit_count()
