import pytest
from msgspec.structs import replace

from domain.bits import each_index
from domain.bots import after_polls, quick_random
from domain.games.go import GAME
from domain.games.go.position import Position
from domain.games.go.reading.board import FastBoard
from domain.games.go.reading.playouts import play_out
from domain.games.go.reading.tactics import Ladder
from domain.randomness import Random
from tests.domain.games.go.diagrams import FINISHED, SEKI, counting, points, table_of
from tests.support.rules import Table

# Whoever plays b1 decides White's corner, and with it the game.
LIFE_AND_DEATH = """
    . . . . X O . . .
    . X . X X O . O .
    . . X . X O . . .
    X X X X X O O O O
    . . X . X O . . .
    X X X X X O . O .
    X X X X X O O O O
    O O O O X O . . .
    . . . O X O . O .
"""

CAPTURE_OR_BE_CAPTURED = """
    . . . . X O . . .
    . X . X X O . O .
    . . X . X O . . .
    X X X X X O O O O
    . . X . X O . . .
    X . X . X O O O O
    X X X X X X X O .
    O O O O O O X O O
    X X X X . O X O .
"""

LADDER = """
    . X . .
    X O . .
    . X X .
    . . . .
"""


def ask(table, seat, level="hard", polls=200):
    return table.bot_action(seat, level, Random("bot"), after_polls(polls))


@pytest.mark.parametrize("seed", range(5))
def test_the_fast_board_keeps_step_with_the_rules(seed):
    position = Position.of(9, [], [])
    moves = play_out(FastBoard(position, 0), quick_random(Random(str(seed))).random)
    board = FastBoard(position, 0)

    for number, move in enumerate(moves):
        board.play(move)
        if move:
            assert position.empty >> move & 1
            position = position.after(number % 2, move)
            assert not position.smothered(number % 2)

        assert board.position() == position
        for stone in each_index(position.occupied):
            assert board.liberties(stone) == position.liberties(position.group_at(stone))
    assert board.shape == FastBoard(position, 0).shape


@pytest.mark.parametrize(("breakers", "works"), [([], True), (["r17"], False), (["r4"], True)])
def test_a_ladder_is_read_across_the_board(breakers, works):
    position = Position.of(19, points(LADDER, "X"), [*points(LADDER, "O"), *breakers])
    ladder = Ladder(position.grid.point["b3"])
    assert ladder.catches_runner(FastBoard(position, 1)) == works


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_search_finds_the_vital_point(level, seat):
    assert ask(table_of(LIFE_AND_DEATH, turn=seat), seat, level) == "b1"


@pytest.mark.parametrize("level", GAME.levels)
def test_every_level_makes_the_capture_that_wins_the_game(level):
    assert ask(table_of(CAPTURE_OR_BE_CAPTURED), 0, level) == "e1"


@pytest.mark.parametrize("level", GAME.levels)
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("diagram", [FINISHED, SEKI], ids=["plain", "seki"])
def test_bots_pass_when_the_game_is_settled(diagram, seat, level):
    assert ask(table_of(diagram, turn=1 - seat).play("pass"), seat, level) == "pass"


@pytest.mark.parametrize("level", GAME.levels)
def test_bots_play_on_after_an_early_pass(level):
    assert ask(Table(GAME).play("e5", "pass"), 0, level, polls=40) != "pass"


def test_hard_opens_a_large_board_in_a_corner():
    assert ask(Table(GAME, size=19), 0, polls=20) in {
        column + row for column in "cdqr" for row in ("3", "4", "16", "17")
    }


@pytest.mark.parametrize("seat", [0, 1])
def test_winner_and_loser_both_accept_the_proposal(seat):
    assert ask(counting(FINISHED), seat) == "accept"


@pytest.mark.parametrize("false_mark", ["dead e5", "dead a1", "dead f5"])
def test_a_false_marking_is_corrected_once_and_then_played_out(false_mark):
    table = counting(FINISHED)
    table.act(1, false_mark)
    table.act(0, ask(table, 0))
    assert set(table.state.count.dead) == points(FINISHED, "xo")

    table.act(1, false_mark)
    assert ask(table, 0) == "resume"


@pytest.mark.parametrize(("komi", "answer"), [(0.5, "accept"), (7.5, "resume")])
def test_a_doubtful_group_is_conceded_unless_the_game_hangs_on_it(komi, answer):
    table = counting(FINISHED, komi=komi)
    table.given(count=replace(table.state.count, doubtful=("a1", "b1")))
    table.act(1, "dead a1")
    assert ask(table, 0) == answer


@pytest.mark.parametrize("level", GAME.levels)
def test_after_a_dispute_a_bot_captures_the_dead_stones(level):
    table = counting(FINISHED).play("resume")
    while table.state.count is None:
        table.act(0, ask(table, 0, level, polls=80))
        if table.state.count is None:
            table.act(1, "pass")

    assert not points(FINISHED, "o") & set(table.view(None).white)
    assert table.view(None).score == (45, 43.5)
