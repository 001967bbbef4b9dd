from random import Random as Twister

import pytest

from tests.faults.logs import captured_logs
from tests.support.servers import LocalHost


@pytest.fixture
def random(request):
    return Twister(f"{request.config.getoption('fuzz_seed')}/{request.node.name}")


@pytest.fixture
def scale(pytestconfig):
    return pytestconfig.getoption("fuzz_scale")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("database") if request.param == "postgresql" else None


@pytest.fixture
async def host(tmp_path, database_url):
    """A server on each engine, not yet started."""
    local = LocalHost(tmp_path, database_url)
    yield local
    await local.stop()


@pytest.fixture
def logged():
    with captured_logs() as lines:
        yield lines
