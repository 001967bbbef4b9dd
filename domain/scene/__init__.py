"""A scene says what is on the table, not how it looks. Each client draws each part once."""

from domain.scene.boards import Board, Cell, Dice, Die, Mark, Piece, Point, Points, Side
from domain.scene.maps import Key, Map, Place, Region, Tone
from domain.scene.moves import Amount, Move, Preset
from domain.scene.parts import (
    CardFace,
    Cards,
    Column,
    Counter,
    Menu,
    MenuItem,
    Meter,
    Part,
    Plate,
    Row,
    Table,
    Text,
    Timer,
)
from domain.scene.scene import Door, Scene, Verdict

__all__ = [
    "Amount",
    "Board",
    "CardFace",
    "Cards",
    "Cell",
    "Column",
    "Counter",
    "Dice",
    "Die",
    "Door",
    "Key",
    "Map",
    "Mark",
    "Menu",
    "MenuItem",
    "Meter",
    "Move",
    "Part",
    "Piece",
    "Place",
    "Plate",
    "Point",
    "Points",
    "Preset",
    "Region",
    "Row",
    "Scene",
    "Side",
    "Table",
    "Text",
    "Timer",
    "Tone",
    "Verdict",
]
