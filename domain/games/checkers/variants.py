"""How Russian and English checkers differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from domain.bits import each_bit
from domain.games.checkers.board import PLACE_OF, Square, Squares, coordinates

VariantName: TypeAlias = Literal["russian", "english"]
Colour: TypeAlias = Literal["white", "black"]


@dataclass(frozen=True, kw_only=True)
class Variant:
    """`colours` go by seat. `king_moves_to_draw` counts the moves of both sides together."""

    name: VariantName
    colours: tuple[Colour, Colour]
    men_capture_backwards: bool
    kings_fly: bool
    crowning_ends_move: bool
    king_moves_to_draw: int

    names: Mapping[Square, str]
    numbered: bool
    capture_sign: str
    pdn_game_type: str

    @cached_property
    def squares(self) -> Mapping[str, Square]:
        return {name: square for square, name in self.names.items()}

    def names_of(self, squares: Squares) -> tuple[str, ...]:
        return tuple(self.names[square] for square in each_bit(squares))


def _number(file: int, rank: int) -> str:
    """English squares are counted row by row, from Black's right hand."""
    return str(4 * rank + 4 - file // 2)


RUSSIAN = Variant(
    name="russian",
    colours=("white", "black"),
    men_capture_backwards=True,
    kings_fly=True,
    crowning_ends_move=False,
    king_moves_to_draw=2 * 15,
    names={square: coordinates(*place) for square, place in PLACE_OF.items()},
    numbered=False,
    capture_sign=":",
    pdn_game_type="25",
)

ENGLISH = Variant(
    name="english",
    colours=("black", "white"),
    men_capture_backwards=False,
    kings_fly=False,
    crowning_ends_move=True,
    king_moves_to_draw=2 * 40,
    names={square: _number(*place) for square, place in PLACE_OF.items()},
    numbered=True,
    capture_sign="x",
    pdn_game_type="21",
)

VARIANTS = {variant.name: variant for variant in (RUSSIAN, ENGLISH)}
