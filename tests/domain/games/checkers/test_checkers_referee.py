"""pydraughts referees the rules, and reads our exports."""

import pytest

from domain.bits import each_bit
from domain.games.checkers import GAME
from domain.games.checkers.board import BOARD, CROWNING_ROW, Position
from domain.games.checkers.fen import write_fen
from domain.games.checkers.notation import path_names
from domain.games.checkers.variants import VARIANTS
from domain.match.recording import write_record
from domain.randomness import Random
from tests.support.rules import Table

draughts = pytest.importorskip("draughts")
pdn = pytest.importorskip("draughts.PDN")


def pieces(fen):
    turn, white, black = fen.split(":")
    return turn, set(white[1:].split(",")), set(black[1:].split(","))


def steps(action, variant):
    """pydraughts counts Russian squares row by row from a1."""
    names = path_names(action)
    if variant == "english":
        return tuple(map(int, names))
    return tuple(4 * (int(rank) - 1) + "abcdefgh".index(file) // 2 + 1 for file, rank in names)


def crowded_fen(variant, random):
    """Kings and long captures, which games from the start seldom reach."""
    squares = random.shuffled(each_bit(BOARD))
    turn = random.below(2)
    own = sum(squares[: random.between(1, 4)])
    other = sum(squares[4 : 4 + random.between(4, 12)])

    kings = sum(square for square in each_bit(own | other) if random.chance(40))
    kings |= own & CROWNING_ROW[turn] | other & CROWNING_ROW[1 - turn]
    return write_fen(Position(own, other, kings, turn), VARIANTS[variant])


def play_beside_referee(variant, fen, random, plies):
    table = Table(GAME, variant=variant, fen=fen)
    board = draughts.Board(variant, fen or "startpos")

    while plies and not table.result:
        ours = table.legal(table.acting_seats()[0])
        theirs = {tuple(move.steps_move): move for move in board.legal_moves()}
        assert {steps(action, variant) for action in ours} == set(theirs), board.fen

        action = random.choice(ours)
        table.play(action)
        board.push(theirs[steps(action, variant)])
        assert pieces(table.view(None).fen) == pieces(board.fen)
        plies -= 1

    if table.result and table.result.winners:
        winner = VARIANTS[variant].colours[table.result.winners[0]]
        assert board.winner() == {"white": draughts.WHITE, "black": draughts.BLACK}[winner]


@pytest.mark.parametrize("variant", VARIANTS)
def test_whole_games_agree_with_pydraughts(variant):
    random = Random(variant)
    for _ in range(3):
        play_beside_referee(variant, "", random, plies=200)


@pytest.mark.parametrize("variant", VARIANTS)
def test_crowded_positions_agree_with_pydraughts(variant):
    random = Random(variant)
    for _ in range(60):
        play_beside_referee(variant, crowded_fen(variant, random), random, plies=2)


# pydraughts reads the first move twice after a FEN with Black to move, so White starts here.
@pytest.mark.parametrize(
    ("variant", "fen"),
    [
        ("russian", ""),
        ("english", ""),
        ("russian", "W:Wa1,c1,Ke1,g3:Bb6,d6,Kf8,h6"),
        ("english", "W:W21-24,K30:B5-8,K2"),
    ],
)
def test_pydraughts_reads_our_export_to_the_same_final_position(variant, fen):
    table, random = Table(GAME, variant=variant, fen=fen), Random("export")
    while not table.result:
        table.play(random.choice(table.legal(table.acting_seats()[0])))

    (game,) = pdn.PDNReader(pdn_text=write_record(table.moment(), table.entries)).games
    board = draughts.Board(game.variant, game.tags.get("FEN", "startpos"))
    for move in game.moves:
        board.push(draughts.Move(board, pdn_move=move))

    assert pieces(board.fen) == pieces(table.view(None).fen)
    assert game.game_ending == game.tags["Result"] != "*"
