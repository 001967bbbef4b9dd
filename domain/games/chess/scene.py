"""The board, the players' plates and the score sheet."""

from collections import Counter
from functools import cache

import chess

from domain.games.chess.fen import board_at, move_number, seat_of, signs_of
from domain.games.chess.state import ChessEvent, Ended
from domain.games.chess.view import View
from domain.scene import Board, Cell, Mark, Move, Piece, Plate, Scene, Side
from domain.scene.boards import ChessKind
from domain.scene.notation import piece_sign
from domain.stage import Stage
from domain.units import Seat

SIDES: tuple[Side, Side] = ("light", "dark")

# In the order in which captures and promotions are listed.
KINDS: dict[str, ChessKind] = {
    "k": "king",
    "q": "queen",
    "r": "rook",
    "b": "bishop",
    "n": "knight",
    "p": "pawn",
}
POINTS = {chess.QUEEN: 9, chess.ROOK: 5, chess.BISHOP: 3, chess.KNIGHT: 3, chess.PAWN: 1}


def scene(view: View, stage: Stage) -> Scene:
    board = board_at(view.fen)
    seats = (*stage.far_seats, stage.near_seat)
    return Scene(
        table=_board(board, view, is_turned=stage.near_seat == seat_of(chess.BLACK)),
        prompt=_prompt(board, view, stage),
        side=tuple(_plate(board, view, seat, stage) for seat in seats),
        moves=tuple(_move(uci, stage) for uci in stage.legal),
    )


def narrate(event: ChessEvent, stage: Stage) -> str:
    if isinstance(event, Ended):
        return stage.say(f"reason-{event.reason}")

    name = stage.name(event.seat)
    number = move_number(event.fen)
    if event.seat == seat_of(chess.WHITE):
        return stage.say("log-white", number=str(number), move=event.san, name=name)
    return stage.say("log-black", number=str(number - 1), move=event.san, name=name)


def _board(board: chess.Board, view: View, *, is_turned: bool) -> Board:
    marks: list[Mark | None] = [None] * 64
    for name in (view.last[:2], view.last[2:4]) if view.last else ():
        marks[chess.parse_square(name)] = "last"

    king = board.king(board.turn)
    if king is not None and board.is_check():
        marks[king] = "danger"

    cells = tuple(map(_cell, chess.SQUARES, signs_of(view.fen.split()[0]), marks))
    rows = tuple(cells[start : start + 8] for start in range(chess.A8, -1, -8))
    files, ranks = tuple(chess.FILE_NAMES), tuple(reversed(chess.RANK_NAMES))
    if is_turned:
        rows = tuple(row[::-1] for row in reversed(rows))
        files, ranks = files[::-1], ranks[::-1]
    return Board("checkered", rows, column_labels=files, row_labels=ranks)


@cache
def _cell(square: chess.Square, sign: str, mark: Mark | None) -> Cell:
    return Cell(
        id=chess.square_name(square),
        piece=None if sign == "." else _piece(sign),
        ground="light" if chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES else "dark",
        mark=mark,
    )


@cache
def _piece(letter: str) -> Piece:
    return Piece(KINDS[letter.lower()], SIDES[seat_of(letter.isupper())])


def _prompt(board: chess.Board, view: View, stage: Stage) -> str:
    if not board.is_check():
        return stage.turn_prompt(view.turn)
    if stage.legal:
        return stage.say("you-are-in-check")
    return stage.say("check-waiting-for", name=stage.name(view.turn))


def _plate(board: chess.Board, view: View, seat: Seat, stage: Stage) -> Plate:
    color = seat == seat_of(chess.WHITE)
    lead = _points(board, color) - _points(board, not color)
    return stage.plate(
        seat,
        active=seat == view.turn,
        piece=Piece("king", SIDES[seat]),
        notes=[_trophies(view.captured[seat]), f"+{lead}" if lead > 0 else ""],
    )


def _points(board: chess.Board, color: chess.Color) -> int:
    return sum(
        points * board.pieces_mask(kind, color).bit_count() for kind, points in POINTS.items()
    )


def _trophies(captured: str) -> str:
    """Such as ♛♞2♟5, which fits a plate even when all has been taken."""
    in_order = sorted(captured, key=lambda letter: list(KINDS).index(letter.lower()))
    heaps = []
    for letter, count in Counter(in_order).items():
        sign = piece_sign(_piece(letter))
        heaps.append(sign if count == 1 else f"{sign}{count}")
    return "".join(heaps)


def _move(uci: str, stage: Stage) -> Move:
    origin, target, promotion = uci[:2], uci[2:4], uci[4:]
    label = stage.say("promote-to", piece=KINDS[promotion]) if promotion else ""
    return Move(uci, (origin, target), label)
