import asyncio

import pytest
from click.testing import CliRunner

from server.cli import main


@pytest.fixture
def command():
    """Runs `bunker-server` in a thread, beside the servers of this test."""

    async def run(*arguments, status=0):
        result = await asyncio.to_thread(CliRunner().invoke, main, list(map(str, arguments)))
        assert result.exit_code == status, result.output
        assert not result.exception or isinstance(result.exception, SystemExit), result.exception
        return result

    return run
