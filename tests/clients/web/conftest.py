"""A file's tests share one Chromium, which is dear to start, and so they share one event loop."""

import pytest_asyncio

from tests.support.browser import chromium
from tests.support.servers import LocalHost


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as launched:
        yield launched


@pytest_asyncio.fixture(loop_scope="module")
async def host(tmp_path):
    local = LocalHost(tmp_path)
    yield local
    await local.stop()


@pytest_asyncio.fixture(loop_scope="module")
async def server(host):
    return await host.start()
