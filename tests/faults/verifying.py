"""`bunker-server verify`, without the wait for a new process."""

import asyncio

from click.testing import CliRunner

from server.cli.upkeep import verify


async def verified(host):
    place = ["--data", host.data, *(["--database", host.database] if host.database else [])]
    return await asyncio.to_thread(CliRunner().invoke, verify, place, catch_exceptions=False)
