import pytest

from domain.registry import installed_games
from tests.support import paddock
from tests.support.servers import LocalHost

GAMES = {**installed_games(), "paddock": paddock.GAME}


@pytest.fixture
async def host(tmp_path):
    host = await LocalHost(tmp_path).start(games=GAMES, dev=True)
    yield host
    await host.stop()
