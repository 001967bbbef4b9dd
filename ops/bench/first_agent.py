"""How long a table waits while the first agent makes the server load the MCP SDK.

Usage: python -m ops.bench.first_agent
"""

import asyncio
import tempfile
import time
from pathlib import Path

import aiohttp
import click

from ops.bench.harness import bunker, folder_option, run, spread
from ops.bench.tables import Table

MOVE_SECONDS = 0.01
QUIET_SECONDS = 3
CALLS = 300
HEADERS = {"Accept": "application/json, text/event-stream"}


async def call(http: aiohttp.ClientSession) -> float:
    params = {"name": "table_list", "arguments": {}}
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}

    sent = time.perf_counter()
    async with http.post("/mcp", json=request, headers=HEADERS) as response:
        assert not (await response.json())["result"]["isError"]
    return time.perf_counter() - sent


async def load_and_settle(http: aiohttp.ClientSession) -> None:
    """The collection that follows the import is part of its cost."""
    click.echo(f"the first call: {await call(http):.2f} s")
    await asyncio.sleep(QUIET_SECONDS)


async def moves_during(table: Table, work: asyncio.Task[None]) -> list[float]:
    times = []
    while not work.done():
        if table.is_over:
            await table.start()
        sent = time.perf_counter()
        await table.move()
        times.append(time.perf_counter() - sent)
        await asyncio.sleep(MOVE_SECONDS)

    work.result()
    return times


async def measure(folder: Path) -> None:
    async with bunker(folder, "--auth", "off") as server, server.session() as http:
        table = await Table.open(http)
        quiet = await moves_during(table, asyncio.create_task(asyncio.sleep(QUIET_SECONDS)))
        click.echo(f"moves before: {spread(quiet)}")

        loading = await moves_during(table, asyncio.create_task(load_and_settle(http)))
        click.echo(f"moves meanwhile: {spread(loading)}")
        click.echo(f"later calls: {spread([await call(http) for _ in range(CALLS)])}")


@click.command(help=__doc__)
@folder_option
def main(folder: str | None) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as data:
        run(measure(Path(data)))


if __name__ == "__main__":
    main()
