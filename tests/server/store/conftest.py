import pytest

from server.store import Store
from server.store.sqlite import Sqlite


@pytest.fixture
async def store(tmp_path):
    opened = Store(Sqlite.open(tmp_path / "store"))
    yield opened
    await opened.close()
