"""How pieces, cards and times are written in characters."""

from collections.abc import Iterable, Sequence

from domain.scene.boards import Cell, Emblem, Piece, PieceKind

SUIT_SIGNS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}

# For the light side, then the dark. Their shapes differ, so they need no colour.
PIECE_SIGNS: dict[PieceKind, str] = {
    "king": "♔♚",
    "queen": "♕♛",
    "rook": "♖♜",
    "bishop": "♗♝",
    "knight": "♘♞",
    "pawn": "♙♟",
    "disc": "○●",
    "crowned": "♕♛",
    "stone": "○●",
    "cone": "△▲",
    "spool": "□■",
    "cross": "XX",
    "nought": "OO",
    "flag": "⚑⚑",
    "mine": "**",
}

EMBLEM_SIGNS: dict[Emblem, str] = {
    "star": "+",
    "rosette": "✿",
    "ankh": "☥",
    "beauty": "❖",
    "water": "≈",
    "three": "Ⅲ",
    "two": "Ⅱ",
    "sun": "☼",
}

TERRITORY_SIGNS = {"light": "▫", "dark": "▪"}


def card_text(face: str) -> str:
    """A card as people read it: 10♦ for Td."""
    return face[0].replace("T", "10") + SUIT_SIGNS[face[1]]


def piece_sign(piece: Piece) -> str:
    if piece.faded:
        return "×"
    signs = PIECE_SIGNS[piece.kind]
    return signs[0] if piece.side == "light" else signs[1]


def cell_sign(cell: Cell) -> str:
    """The one character that says most about a cell; empty for a bare one."""
    if cell.piece:
        return piece_sign(cell.piece)
    if cell.number:
        return str(cell.number)
    if cell.owner:
        return TERRITORY_SIGNS[cell.owner]
    if cell.emblem:
        return EMBLEM_SIGNS[cell.emblem]
    return ""


def clock_text(millis: int) -> str:
    minutes, seconds = divmod(max(millis, 0) // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def short_number(amount: float, suffixes: Sequence[str], mark: str = ".") -> str:
    """Three digits, rounded down so that nothing looks affordable too soon: 999, 1.23K, 45.6M.

    `mark` is the language's decimal mark. The web client's counters.js follows the same rules.
    """
    digits = str(int(abs(amount)))
    sign = "−" if amount <= -1 else ""
    thousands = min((len(digits) - 1) // 3, len(suffixes))
    if thousands == 0:
        return sign + digits

    whole = len(digits) - 3 * thousands
    fraction = digits[whole:3]
    return sign + digits[:whole] + (fraction and mark + fraction) + suffixes[thousands - 1]


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if label else text


def spaced(pieces: Iterable[str]) -> str:
    return " ".join(filter(None, pieces))


def aligned(grid: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    return [gap.join(map(str.ljust, row, widths)).rstrip() for row in grid]
