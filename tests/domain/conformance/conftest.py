"""The conformance suite runs over the registry, so a game is tested by being there.

`-k chess` picks one game; `--game PACKAGE` tests a game that lives elsewhere.
"""

import pytest

from domain.registry import game_in, installed_games
from tests.support import paddock
from tests.support.playthroughs import playthrough, variations


def pytest_configure(config):
    config.addinivalue_line("markers", "between_rivals: for games with clocks and take-backs")
    config.addinivalue_line("markers", "worlds: for real-time games")


def pytest_generate_tests(metafunc):
    package = metafunc.config.getoption("--game")
    games = [game_in(package)] if package else [*installed_games().values(), paddock.GAME]
    if metafunc.definition.get_closest_marker("table_games"):
        games = [game for game in games if not game.save]

    if metafunc.definition.get_closest_marker("between_rivals"):
        games = [game for game in games if not game.save and not game.cooperative]

    if metafunc.definition.get_closest_marker("worlds"):
        games = [game for game in games if game.world]

    if "variation" in metafunc.fixturenames:
        cases = [_case(game, *variation) for game in games for variation in variations(game)]
        metafunc.parametrize("variation", cases)
    elif "game" in metafunc.fixturenames:
        metafunc.parametrize("game", [pytest.param(game, id=game.id) for game in games])


def _case(game, seats, options):
    name = "-".join([game.id, str(seats), *(f"{key}={value}" for key, value in options)])

    # One worker takes all of a playthrough's tests, so that it is played only once.
    return pytest.param((game, seats, options), id=name, marks=pytest.mark.xdist_group(name))


@pytest.fixture
def played(variation):
    return playthrough(*variation)
