import pytest

from domain.bits import each_bit
from domain.bots import after_polls
from domain.games.checkers import GAME
from domain.games.checkers.board import PLACE_OF, SQUARE_AT, Position
from domain.games.checkers.evaluation import evaluate
from domain.games.checkers.variants import VARIANTS
from domain.randomness import Random
from tests.support.rules import Table


def choices(table, level, polls):
    seat = table.acting_seats()[0]
    return {
        table.bot_action(seat, level, Random(str(seed)), after_polls(polls)) for seed in range(5)
    }


@pytest.mark.parametrize("level", GAME.levels)
def test_every_level_takes_a_win_in_one_even_with_no_time(level):
    assert choices(Table(GAME, fen="W:Wa1,c1,e3,g3:Ba3"), level, polls=0) == {"a1-b2"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_stronger_levels_give_one_man_to_take_two(level):
    table = Table(GAME, fen="W:Wb2,c3,b4:Bb6,f6")
    assert choices(table, level, polls=20) == {"b4-c5"}


def test_easy_mostly_keeps_a_man_safe_but_not_always():
    table = Table(GAME, fen="W:Wa1,c3:Be5,h8")
    played = [table.bot_action(0, "easy", Random(str(seed)), after_polls(1)) for seed in range(200)]
    assert 0 < played.count("c3-d4") < len(played) / len(table.legal(0))


def test_a_losing_bot_takes_a_draw_by_repetition():
    table = Table(GAME, variant="english", fen="B:WK29,K30,K32:BK10")
    table.play("10-7", "32-27", "7-10", "27-32")
    assert choices(table, "hard", polls=10) == {"10-7"}


def test_hard_wins_with_two_english_kings_against_one_in_the_double_corner():
    table, random = Table(GAME, variant="english", fen="B:WK32:BK1,K2"), Random("ending")
    while not table.result:
        seat = table.acting_seats()[0]
        table.play(table.bot_action(seat, "medium" if seat else "hard", random, after_polls(30)))
    assert table.result.winners == (0,)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_evaluation_is_the_same_from_either_side_of_the_board(variant):
    def turned(squares):
        places = [PLACE_OF[square] for square in each_bit(squares)]
        return sum(SQUARE_AT[7 - file, 7 - rank] for file, rank in places)

    table, random = Table(GAME, variant=variant), Random("mirror")
    while not table.result:
        position = table.state.position
        masks = map(turned, (position.own, position.other, position.kings))
        mirrored = Position(*masks, 1 - position.turn)

        assert evaluate(mirrored, VARIANTS[variant]) == evaluate(position, VARIANTS[variant])
        table.play(random.choice(table.legal(position.turn)))
