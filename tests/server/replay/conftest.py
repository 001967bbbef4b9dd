import pytest
from structlog.testing import capture_logs

from tests.server.cli.conftest import command

__all__ = ["command", "pair"]


@pytest.fixture(autouse=True)
def quiet_logs():
    """Unconfigured, structlog takes about a second to draw each traceback."""
    with capture_logs():
        yield


@pytest.fixture
async def pair(server):
    return await server.guest("First"), await server.guest("Second")
