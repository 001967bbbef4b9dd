"""The FIDE laws, but threefold repetition and fifty moves draw without a claim."""

import chess

from domain.game import Context
from domain.games.chess.fen import board_at, fen_of, seat_of, seat_to_move, starting_board
from domain.games.chess.notation import read_move
from domain.games.chess.state import ChessEvent, Ended, History, Moved, Options, State
from domain.refusal import require_turn
from domain.result import Result, drawn, won_by
from domain.units import Millis, Seat

FIFTY_MOVES = 100


def initial(options: Options, seats: int) -> State:
    fen = starting_board(options.fen).fen()
    return State(fen, History(fen))


def start(state: State, context: Context) -> list[Ended]:
    """A game from a given position may be over before its first move."""
    return _ending(board_at(state.fen), context)


def decide(state: State, seat: Seat, action: str, context: Context) -> list[ChessEvent]:
    require_turn(_is_to_move(state, seat))

    # Only repetition needs the earlier positions, and a record plays on past it.
    board = board_at(state.fen) if context.from_record else _replayed(state.history)
    move = read_move(board, action)
    captured = _captured(board, move)
    san = board.san_and_push(move)
    return [Moved(seat, move.uci(), san, fen_of(board), captured), *_ending(board, context)]


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    if not _is_to_move(state, seat):
        return []
    return [move.uci() for move in board_at(state.fen).legal_moves]


def result(state: State) -> Result | None:
    ending = state.ending
    if ending is None:
        return None
    if ending.winner is None:
        return drawn(2, ending.reason)
    return won_by([ending.winner], 2, ending.reason)


def can_win(state: State, seat: Seat) -> bool:
    colour = next(colour for colour in chess.COLORS if seat_of(colour) == seat)
    return not board_at(state.fen).has_insufficient_material(colour)


def _is_to_move(state: State, seat: Seat) -> bool:
    return state.ending is None and seat == seat_to_move(state.fen)


def _replayed(history: History) -> chess.Board:
    board = board_at(history.fen)
    for uci in history.moves:
        board.push(chess.Move.from_uci(uci))
    return board


def _captured(board: chess.Board, move: chess.Move) -> str:
    if board.is_en_passant(move):
        return chess.Piece(chess.PAWN, not board.turn).symbol()
    piece = board.piece_at(move.to_square)
    return piece.symbol() if piece else ""


def _ending(board: chess.Board, context: Context) -> list[Ended]:
    if not any(board.generate_legal_moves()):
        if board.is_check():
            return [Ended("checkmate", seat_of(not board.turn))]
        return [Ended("stalemate")]

    if context.from_record:
        return []
    if board.is_insufficient_material():
        return [Ended("insufficient-material")]
    if board.is_repetition(3):
        return [Ended("threefold-repetition")]
    if board.halfmove_clock >= FIFTY_MOVES:
        return [Ended("fifty-moves")]
    return []
