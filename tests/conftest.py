import os

import pytest
import structlog
from hypothesis import settings

from tests.support.postgres import Postgres
from tests.support.servers import LocalHost, ProcessHost

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The default draws each traceback with all of its variables, which takes seconds.
structlog.configure(
    [structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
)


def pytest_addoption(parser):
    parser.addoption("--game", help="Run the conformance suite on the game in this package.")
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _unskipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _unskipped((yield), collector.config)


def _unskipped(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skipping is not allowed here: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def own_home(monkeypatch, tmp_path):
    """No test may touch the games or settings of whoever runs it."""
    for name in [name for name in os.environ if name.startswith("BUNKER_")]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("BUNKER_DATA", str(tmp_path / "default-data"))
    monkeypatch.setenv("BUNKER_PROFILE", str(tmp_path / "client.json"))


@pytest.fixture
async def host(tmp_path):
    """A server in this process, not yet started."""
    local = LocalHost(tmp_path)
    yield local
    await local.stop()


@pytest.fixture
async def server(host):
    return await host.start()


@pytest.fixture
async def process(tmp_path):
    """A server as its own process, not yet started."""
    spawned = ProcessHost(tmp_path)
    yield spawned
    await spawned.stop()


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server of this test process's own."""
    with Postgres.running() as running:
        yield running


@pytest.fixture
async def database(postgres):
    """The URL of an empty PostgreSQL database."""
    return await postgres.new_database()
