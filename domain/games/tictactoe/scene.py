"""What players see of tic-tac-toe."""

from msgspec import Struct

from domain.games.tictactoe.rules import FILES, RANKS, SQUARES, Marked, Marks, State, winning_line
from domain.scene import Board, Cell, Mark, Move, Piece, Scene
from domain.stage import Stage
from domain.units import Millis, Seat

PIECES = (Piece("cross"), Piece("nought"))


class View(Struct, frozen=True):
    """`marks` runs a1, b1, c1, a2 and so on."""

    marks: Marks
    turn: Seat
    last: str | None


def view(state: State, seat: Seat | None, now: Millis) -> View:
    return View(state.marks, state.turn, state.last)


def scene(view: View, stage: Stage) -> Scene:
    marks: dict[str | None, Mark] = {view.last: "last"}
    for index in winning_line(view.marks):
        marks[SQUARES[index]] = "good"

    cells = tuple(
        Cell(square, None if owner is None else PIECES[owner], mark=marks.get(square))
        for square, owner in zip(SQUARES, view.marks, strict=True)
    )
    ranks = tuple(RANKS[::-1])
    rows = (cells[6:], cells[3:6], cells[:3])
    plates = [
        stage.plate(seat, active=seat == view.turn, piece=PIECES[seat])
        for seat in (*stage.far_seats, stage.near_seat)
    ]
    return Scene(
        table=Board("grid", rows, column_labels=tuple(FILES), row_labels=ranks),
        prompt=stage.turn_prompt(view.turn),
        side=tuple(plates),
        moves=tuple(Move(square, (square,)) for square in stage.legal),
    )


def narrate(event: Marked, stage: Stage) -> str:
    return stage.say("log-marked", name=stage.name(event.seat), square=event.square)
