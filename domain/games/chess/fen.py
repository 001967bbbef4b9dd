"""Positions as FEN text: checking one that a person gives, and quickly reading and writing ours."""

import chess
from chess import Status

from domain.refusal import invalid
from domain.text import quoted
from domain.units import Seat

LONGEST_FEN = 120
HIGHEST_COUNTER = 99_999

TURN, EN_PASSANT, QUIET_PLIES, MOVE_NUMBER = 1, 3, 4, 5

ROOKS = {"K": chess.BB_H1, "Q": chess.BB_A1, "k": chess.BB_H8, "q": chess.BB_A8}

# Runs of empty squares, longest first, and the digit for each.
GAPS = [("." * length, str(length)) for length in range(8, 0, -1)]

# Each turns 64 squares into binary digits: one for every piece type, then Black's and White's.
SIGNS = b".pnbrqkPNBRQK"
SIEVES = [
    bytes.maketrans(SIGNS, b"".join(b"1" if sign in kept else b"0" for sign in SIGNS))
    for kept in (b"pP", b"nN", b"bB", b"rR", b"qQ", b"kK", b"pnbrqk", b"PNBRQK")
]

FAULTS = {
    Status.MISSING_KING | Status.TOO_MANY_KINGS: "fen-kings",
    Status.PAWNS_ON_BACKRANK: "fen-pawns",
    Status.TOO_MUCH_MATERIAL: "fen-material",
    Status.INVALID_CASTLING_RIGHTS: "fen-castling",
    Status.INVALID_EP_SQUARE: "fen-en-passant",
    Status.OPPOSITE_CHECK: "fen-opposite-check",
    Status.IMPOSSIBLE_CHECK: "fen-impossible-check",
}


def starting_board(text: str) -> chess.Board:
    """The position that an option or a record gives, if a game can be played from it."""
    fields = text.split()
    for place in (TURN, EN_PASSANT):
        if place < len(fields):
            fields[place] = fields[place].lower()

    try:
        board = chess.Board(" ".join(fields) or chess.STARTING_FEN)
    except ValueError:
        raise invalid("fen-malformed", fen=quoted(text), example=chess.STARTING_FEN) from None

    if max(board.halfmove_clock, board.fullmove_number) > HIGHEST_COUNTER:
        raise invalid("fen-counters", highest=HIGHEST_COUNTER)

    status = board.status()
    for faults, key in FAULTS.items():
        if status & faults:
            raise invalid(key)
    return board


def board_at(fen: str) -> chess.Board:
    """For a FEN of our own, which needs no checks.

    Every move reads a FEN and writes one. The library's ways took most of an import's time.
    """
    placement, turn, castling, passing, plies, number = fen.split()
    from_h8 = signs_of(placement)[::-1].encode()
    *pieces, black, white = [int(from_h8.translate(sieve), 2) for sieve in SIEVES]

    board = chess.Board.empty()
    board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = pieces
    board.occupied_co[chess.BLACK], board.occupied_co[chess.WHITE] = black, white
    board.occupied = black | white
    board.turn = turn == "w"
    board.castling_rights = sum(rook for letter, rook in ROOKS.items() if letter in castling)
    board.ep_square = None if passing == "-" else chess.parse_square(passing)
    board.halfmove_clock, board.fullmove_number = int(plies), int(number)
    return board


def signs_of(placement: str) -> str:
    """A piece's letter or a dot for each square, in the library's order: a1, b1 and so on."""
    for gap, digit in GAPS:
        placement = placement.replace(digit, gap)
    return "".join(reversed(placement.split("/")))


def fen_of(board: chess.Board) -> str:
    """The same as `board.fen()`, for a valid position."""
    squares = ["."] * 64
    pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    white = board.occupied_co[chess.WHITE]
    for letter, places in zip("pnbrqk", pieces, strict=True):
        for square in chess.scan_reversed(places):
            squares[square] = letter.upper() if white >> square & 1 else letter

    from_a1 = "".join(squares)
    placement = "/".join([from_a1[start : start + 8] for start in range(chess.A8, -1, -8)])
    for gap, digit in GAPS:
        placement = placement.replace(gap, digit)

    turn = "w" if board.turn == chess.WHITE else "b"
    castling = "".join([letter for letter, rook in ROOKS.items() if board.castling_rights & rook])
    passing = "-"
    if board.ep_square and board.has_legal_en_passant():
        passing = chess.square_name(board.ep_square)

    counters = f"{board.halfmove_clock} {board.fullmove_number}"
    return f"{placement} {turn} {castling or '-'} {passing} {counters}"


def seat_of(color: chess.Color) -> Seat:
    return Seat(0 if color == chess.WHITE else 1)


def seat_to_move(fen: str) -> Seat:
    return seat_of(fen.split()[TURN] == "w")


def quiet_plies(fen: str) -> int:
    """Half-moves since the last capture or pawn move."""
    return int(fen.split()[QUIET_PLIES])


def move_number(fen: str) -> int:
    return int(fen.split()[MOVE_NUMBER])
