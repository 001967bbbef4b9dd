"""Which moves a position allows, and where they lead."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from domain.bits import each_bit
from domain.games.checkers.board import (
    BOARD,
    CROWNING_ROW,
    FORWARD_RAYS,
    PLACE_OF,
    RAYS,
    Position,
    Ray,
    Square,
    Squares,
)
from domain.games.checkers.variants import Variant
from domain.units import Seat, opponent

# A piece that can be taken, and the squares to land on behind it.
Jump: TypeAlias = tuple[Square, Sequence[Square]]


class Move(NamedTuple):
    """`path` is the starting square, then every landing square."""

    path: tuple[Square, ...]
    taken: Squares = 0
    crowns: bool = False


def _man_steps(seat: Seat, square: Square) -> list[tuple[Square, Move]]:
    targets = [ray[0] for ray in FORWARD_RAYS[seat][square]]
    return [(to, Move((square, to), crowns=bool(to & CROWNING_ROW[seat]))) for to in targets]


def _king_slides(square: Square) -> list[list[tuple[Square, Move]]]:
    return [[(to, Move((square, to))) for to in ray] for ray in RAYS[square]]


# Made once, since a search lists the same few steps over and over.
MAN_STEPS = [{square: _man_steps(Seat(seat), square) for square in PLACE_OF} for seat in (0, 1)]
KING_SLIDES = {square: _king_slides(square) for square in PLACE_OF}


def legal_moves(position: Position, variant: Variant) -> list[Move]:
    """Capture is compulsory, with a free choice of line."""
    return captures(position, variant, attackers(position, variant)) or steps(position, variant)


def after(position: Position, move: Move) -> Position:
    path, taken, crowns = move
    origin, target = path[0], path[-1]

    kings = position.kings & ~taken
    if crowns or kings & origin:
        kings = kings & ~origin | target
    moved = position.own & ~origin | target
    return Position(position.other & ~taken, moved, kings, opponent(position.turn))


def steps(position: Position, variant: Variant) -> list[Move]:
    """The moves that take nothing."""
    empty = BOARD ^ position.own ^ position.other
    men = position.own & ~position.kings
    men &= empty << 4 | empty << 5 if position.turn else empty >> 4 | empty >> 5

    man_steps = MAN_STEPS[position.turn]
    found = [move for man in each_bit(men) for target, move in man_steps[man] if target & empty]

    for king in each_bit(position.own & position.kings):
        for slides in KING_SLIDES[king]:
            for target, move in slides:
                if not target & empty:
                    break
                found.append(move)
                if not variant.kings_fly:
                    break
    return found


def attackers(position: Position, variant: Variant) -> Squares:
    """The mover's pieces that can capture, found for the whole board at once."""
    own, other = position.own, position.other
    empty = BOARD ^ own ^ other
    kings = own & position.kings

    # The squares next to an enemy that has an empty square behind it, for each diagonal.
    up_left = (empty >> 4 & other) >> 4
    up_right = (empty >> 5 & other) >> 5
    down_right = (empty << 4 & other) << 4
    down_left = (empty << 5 & other) << 5
    upwards, downwards = up_left | up_right, down_left | down_right

    if variant.men_capture_backwards:
        found = own & (upwards | downwards)
    else:
        found = own & (downwards if position.turn else upwards) | kings & (upwards | downwards)

    while kings and variant.kings_fly and (upwards | downwards) & empty:
        up_left = (up_left & empty) >> 4
        up_right = (up_right & empty) >> 5
        down_right = (down_right & empty) << 4
        down_left = (down_left & empty) << 5
        upwards, downwards = up_left | up_right, down_left | down_right
        found |= kings & (upwards | downwards)
    return found


def captures(position: Position, variant: Variant, pieces: Squares) -> list[Move]:
    """Every whole line of capture by these pieces."""
    found = []
    for piece in each_bit(pieces):
        found += _continuations(position, variant, Move((piece,)))
    return found


def _continuations(position: Position, variant: Variant, so_far: Move) -> list[Move]:
    """The ways to carry a capture on to its end; none if it has ended."""
    path, taken, crowned = so_far
    if crowned and variant.crowning_ends_move:
        return []

    # Taken pieces stand until the move ends: they block the way and cannot be jumped again.
    occupied = (position.own | position.other) ^ path[0]
    prey = position.other ^ taken

    is_king = crowned or position.kings & path[0]
    if is_king and variant.kings_fly:
        jumps = _long_jumps(RAYS[path[-1]], occupied, prey)
    else:
        any_way = is_king or variant.men_capture_backwards
        rays = RAYS if any_way else FORWARD_RAYS[position.turn]
        jumps = _short_jumps(rays[path[-1]], occupied, prey)

    found = []
    crowning_row = 0 if is_king else CROWNING_ROW[position.turn]
    for victim, landings in jumps:
        stops, onward = [], []
        for landing in landings:
            jump = Move((*path, landing), taken | victim, crowned or bool(landing & crowning_row))
            stops.append(jump)
            onward += _continuations(position, variant, jump)

        # A king that has a choice of landings must take one from which it captures again.
        found += onward or stops
    return found


def _short_jumps(rays: list[Ray], occupied: Squares, prey: Squares) -> list[Jump]:
    jumps: list[Jump] = []
    for ray in rays:
        if ray[0] & prey and len(ray) > 1 and not ray[1] & occupied:
            jumps.append((ray[0], ray[1:2]))
    return jumps


def _long_jumps(rays: list[Ray], occupied: Squares, prey: Squares) -> list[Jump]:
    jumps: list[Jump] = []
    for ray in rays:
        victim, landings = 0, []
        for square in ray:
            if not square & occupied:
                if victim:
                    landings.append(square)
            elif victim or not square & prey:
                break
            else:
                victim = square
        if landings:
            jumps.append((victim, landings))
    return jumps
