"""What players see of checkers."""

from domain.bits import each_bit
from domain.games.checkers.board import FILES, SIZE, SQUARE_AT, Position, coordinates
from domain.games.checkers.fen import read_fen
from domain.games.checkers.notation import path_names
from domain.games.checkers.state import CheckersEvent, Drawn
from domain.games.checkers.variants import VARIANTS, Variant
from domain.games.checkers.view import View
from domain.scene import Board, Cell, Move, Part, Piece, Plate, Scene, Side, Text
from domain.stage import Stage
from domain.units import Seat, all_seats

SIDES: dict[str, Side] = {"white": "light", "black": "dark"}

# The coming draw is announced once each side has this many king moves left.
DRAW_WARNING = 10


def scene(view: View, stage: Stage) -> Scene:
    variant = VARIANTS[view.variant]
    position = read_fen(view.fen, variant)

    seats = (*stage.far_seats, stage.near_seat)
    side: list[Part] = [_plate(position, variant, seat, stage) for seat in seats]

    moves_left = (variant.king_moves_to_draw - len(view.king_moves) + 1) // 2
    if 0 < moves_left <= DRAW_WARNING and not stage.finished:
        side.append(Text(stage.say("draw-coming", count=moves_left), "quiet"))

    return Scene(
        table=_board(view, position, variant, stage.near_seat),
        prompt=_prompt(view, variant, stage),
        side=tuple(side),
        moves=tuple(Move(action, path_names(action)) for action in stage.legal),
    )


def narrate(event: CheckersEvent, stage: Stage) -> str:
    if isinstance(event, Drawn):
        return stage.say(f"log-{event.reason}")

    key = "log-crowned" if event.crowned else "log-moved"
    return stage.say(key, name=stage.name(event.seat), move=event.move)


def _prompt(view: View, variant: Variant, stage: Stage) -> str:
    captures = [action for action in stage.legal if variant.capture_sign in action]
    if not captures:
        return stage.turn_prompt(view.turn)
    if any(len(path_names(action)) > 2 for action in captures):
        return stage.say("prompt-capture-line")
    return stage.say("prompt-capture")


def _board(view: View, position: Position, variant: Variant, near_seat: Seat) -> Board:
    pieces = _pieces(view, position, variant)
    last_path = path_names(view.last) if view.last else ()

    def cell(file: int, rank: int) -> Cell:
        if (file, rank) not in SQUARE_AT:
            return Cell(coordinates(file, rank))

        name = variant.names[SQUARE_AT[file, rank]]
        return Cell(
            id=name,
            piece=pieces.get(name),
            ground="dark",
            mark="last" if name in last_path else None,
            caption=name if variant.numbered else "",
        )

    files = range(SIZE)[::-1] if near_seat else range(SIZE)
    ranks = files[::-1]
    rows = tuple(tuple(cell(file, rank) for file in files) for rank in ranks)
    if variant.numbered:
        return Board("checkered", rows)

    column_labels = tuple(FILES[file] for file in files)
    row_labels = tuple(str(rank + 1) for rank in ranks)
    return Board("checkered", rows, column_labels, row_labels)


def _pieces(view: View, position: Position, variant: Variant) -> dict[str, Piece]:
    """By square. Those that have just been taken leave a faded trace."""
    pieces = dict.fromkeys(view.taken, Piece("disc", _side(variant, view.turn), faded=True))
    for seat in all_seats(2):
        for square in each_bit(position.pieces(seat)):
            is_king = square & position.kings
            piece = Piece("crowned" if is_king else "disc", _side(variant, seat))
            pieces[variant.names[square]] = piece
    return pieces


def _plate(position: Position, variant: Variant, seat: Seat, stage: Stage) -> Plate:
    pieces = position.pieces(seat)
    men = (pieces & ~position.kings).bit_count()
    kings = (pieces & position.kings).bit_count()

    notes = [
        stage.say("note-men", count=men) if men or not kings else "",
        stage.say("note-kings", count=kings) if kings else "",
    ]
    piece = Piece("disc", _side(variant, seat))
    return stage.plate(seat, active=seat == position.turn, piece=piece, notes=notes)


def _side(variant: Variant, seat: Seat) -> Side:
    return SIDES[variant.colours[seat]]
