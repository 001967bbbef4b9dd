"""A game's icon in the menu: a few ordinary scene parts, or a picture of its own."""

from collections.abc import Sequence
from importlib.resources import files
from typing import TypeAlias

from domain.scene import Board, CardFace, Cards, Cell, Illustration, Part, Piece
from domain.scene.boards import BoardStyle

Icon: TypeAlias = Part | Illustration


def picture_icon(package: str) -> Illustration:
    """The square drawing in a game's `icon.svg`."""
    return Illustration(files(package).joinpath("icon.svg").read_text(encoding="utf-8"))


def board_icon(style: BoardStyle, *rows: Sequence[Piece | None]) -> Board:
    def cell(x: int, y: int, piece: Piece | None) -> Cell:
        return Cell(f"{x}-{y}", piece, "dark" if (x + y) % 2 else "light")

    cells = [[cell(x, y, piece) for x, piece in enumerate(row)] for y, row in enumerate(rows)]
    return Board(style, tuple(map(tuple, cells)))


def cards_icon(*faces: str) -> Cards:
    return Cards("row", tuple(CardFace(face, face) for face in faces))
