from pathlib import Path

import pytest

from domain.games.meadows import GAME
from domain.games.meadows.study import play_main_quest
from tests.support.scenarios import play_scenario, scenarios_in

SCENARIOS = scenarios_in(Path(__file__).with_name("scenarios"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path):
    play_scenario(GAME, path)


def test_a_slow_player_who_only_follows_the_marker_and_brawls_finishes_the_act():
    outing = play_main_quest(GAME, "slow", "brawls", delay=600)
    assert outing.is_finished and outing.hearts_lost > 0
