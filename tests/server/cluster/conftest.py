import pytest

from tests.support.servers import LocalHost, ProcessHost


def _two(kind, tmp_path, database):
    hosts = []
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        hosts.append(kind(tmp_path / name, database))
    return hosts


@pytest.fixture
async def nodes(tmp_path, database):
    """Two nodes in this process. The first one leads."""
    hosts = _two(LocalHost, tmp_path, database)
    for host in hosts:
        await host.start()
    yield hosts
    for host in hosts:
        await host.stop()


@pytest.fixture
async def processes(tmp_path, database):
    """Two nodes as processes, not yet started."""
    hosts = _two(ProcessHost, tmp_path, database)
    yield hosts
    for host in hosts:
        await host.stop()
