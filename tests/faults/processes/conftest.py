import pytest

from tests.faults.processes.load import Load


@pytest.fixture
async def load(process):
    """Not yet started."""
    players = Load(process)
    yield players
    await players.pause()
