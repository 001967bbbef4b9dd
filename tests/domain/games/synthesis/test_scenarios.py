from pathlib import Path

import pytest

from domain.games.synthesis import GAME
from tests.support.scenarios import play_scenario, scenarios_in

SCENARIOS = scenarios_in(Path(__file__).with_name("scenarios"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path):
    play_scenario(GAME, path)
