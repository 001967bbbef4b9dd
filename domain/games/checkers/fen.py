"""Positions in PDN's FEN: `W:Wc3,Ke5:Bf6` or `B:W21-32:B1-12`."""

import re

from domain.bits import each_bit
from domain.games.checkers.board import CROWNING_ROW, PIECES_A_SIDE, Position, Square
from domain.games.checkers.notation import SQUARE, parse_square, plainly
from domain.games.checkers.variants import Variant
from domain.refusal import Refusal, invalid
from domain.text import quoted
from domain.units import Seat, all_seats, opponent

LONGEST_FEN = 300

# Some programs add fields that count moves, such as `:H0:F1`.
FEN = re.compile(r"([wb]):([wb])([^:]*):(?!\2)([wb])([^:]*?)(?::[hf][0-9]+)*\.?")
ENTRY = re.compile(rf"(k?)({SQUARE})(?:-([0-9]{{1,2}}))?")


def write_fen(position: Position, variant: Variant) -> str:
    letters = _letters(variant)
    sides = {}
    for seat in all_seats(2):
        squares = list(each_bit(position.pieces(seat)))
        if variant.numbered:
            squares.sort(key=lambda square: int(variant.names[square]))
        sides[letters[seat]] = ",".join(_entry(position, variant, square) for square in squares)
    return f"{letters[position.turn].upper()}:W{sides['w']}:B{sides['b']}"


def read_fen(text: str, variant: Variant) -> Position:
    # A space after a square parts it from the next, as a comma does: `1 2` is not square 12.
    with_commas = re.sub(r"(?<=[0-9]) (?=\w)", ",", plainly(text))
    found = FEN.fullmatch(with_commas.replace(" ", ""))
    if found is None:
        raise invalid("fen-shape", fen=quoted(text), variant=variant.name)

    letters = _letters(variant)
    pieces, kings = [0, 0], 0
    for letter, entries in (found.group(2, 3), found.group(4, 5)):
        for entry in filter(None, entries.split(",")):
            for square in _squares(entry, variant):
                if square & sum(pieces):
                    raise invalid("fen-square-twice", square=variant.names[square])
                pieces[letters.index(letter)] |= square
                kings |= square if entry.startswith("k") else 0

    turn = Seat(letters.index(found[1]))
    return Position(pieces[turn], pieces[opponent(turn)], kings, turn)


def read_start(text: str, variant: Variant) -> Position:
    """A position that a game can be played from."""
    if len(text) > LONGEST_FEN:
        raise invalid("fen-too-long", longest=LONGEST_FEN)

    position = read_fen(text, variant)
    for seat in all_seats(2):
        pieces = position.pieces(seat)
        if not 1 <= pieces.bit_count() <= PIECES_A_SIDE:
            raise invalid("fen-piece-count", most=PIECES_A_SIDE)
        if uncrowned := pieces & ~position.kings & CROWNING_ROW[seat]:
            raise invalid("fen-uncrowned", square=variant.names_of(uncrowned)[0])
    return position


def _letters(variant: Variant) -> list[str]:
    return [colour[0] for colour in variant.colours]


def _entry(position: Position, variant: Variant, square: Square) -> str:
    return ("K" if square & position.kings else "") + variant.names[square]


def _squares(entry: str, variant: Variant) -> list[Square]:
    found = ENTRY.fullmatch(entry)
    if found is None:
        raise invalid("fen-entry", entry=quoted(entry), variant=variant.name)

    _, first, last = found.groups()
    names = [first]
    if last:
        if not first.isdecimal() or int(last) < int(first):
            raise invalid("fen-entry", entry=quoted(entry), variant=variant.name)
        names = [str(number) for number in range(int(first), int(last) + 1)]

    try:
        return [parse_square(name, variant) for name in names]
    except Refusal as refusal:
        raise invalid("fen-square", cause=refusal.message) from None
