"""The server's memory under a light load that goes on: python -m ops.bench.soak --minutes 20

Thirty tables at a time play tic-tac-toe, chess or poker, four moves a second each, with scenes and
news. Every match has two new guests on new connections, and every third has a spectator. One in
five is abandoned part-way, and stays unfinished. The load is seeded.

Resident memory is printed each minute. The trend is the least-squares slope over the second half
of the run, by when caches should have filled and idle matches be leaving as fast as they come.
"""

import asyncio
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import linear_regression

import aiohttp
import click

from ops.bench.harness import (
    KIB,
    MIB,
    PATIENCE_SECONDS,
    Client,
    Server,
    bunker,
    folder_option,
    run,
    together,
)
from ops.bench.tables import MOST_MOVES, Table

TABLES = 30
MOVE_SECONDS = 0.25
GAME_WEIGHTS = {"tictactoe": 18, "chess": 1, "poker": 1}
WATCHED_SHARE = 1 / 3
ABANDONED_SHARE = 1 / 5
MOVES_BEFORE_ABANDONING = 4


@dataclass
class Soak:
    server: Server
    matches: int = 0
    moves: int = 0
    is_over: bool = False

    async def keep_table(self, http: aiohttp.ClientSession, random: Random) -> None:
        while not self.is_over:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._visit(http, random)

    async def _visit(self, http: aiohttp.ClientSession, random: Random) -> None:
        [game] = random.choices(list(GAME_WEIGHTS), list(GAME_WEIGHTS.values()))
        table = await Table.open(http, random.getrandbits(32), game, news=True)
        self.matches += 1

        audience = []
        if random.random() < WATCHED_SHARE:
            audience.append(await Client.connect(http, news=True))
            await audience[0].subscribe("watch", match=table.match)

        is_abandoned = random.random() < ABANDONED_SHARE
        for _ in range(MOVES_BEFORE_ABANDONING if is_abandoned else MOST_MOVES):
            if table.is_over or self.is_over:
                break
            await asyncio.sleep(random.uniform(0, 2 * MOVE_SECONDS))
            await table.move()
            self.moves += 1
            for spectator in audience:
                await spectator.reach(table.match, table.host.update.version)

        await table.close()
        for spectator in audience:
            await spectator.close()

    async def watch_memory(self, minutes: int) -> None:
        began = time.perf_counter()
        readings = []
        for minute in range(1, minutes + 1):
            await asyncio.sleep(began + minute * 60 - time.perf_counter())
            readings.append(self.server.resident_bytes())
            click.echo(
                f"minute {minute}: {readings[-1] / MIB:.1f} MiB, "
                f"after {self.matches:,} matches and {self.moves:,} moves"
            )
        self.is_over = True

        second_half = readings[minutes // 2 - 1 :]
        slope, _ = linear_regression(range(len(second_half)), second_half)
        click.echo(f"trend over the second half: {slope / KIB:+,.0f} KiB a minute")


async def measure(folder: Path, minutes: int) -> None:
    async with bunker(folder) as server, server.session() as http:
        soak = Soak(server)
        tables = [soak.keep_table(http, Random(seed)) for seed in range(TABLES)]
        await together([soak.watch_memory(minutes), *tables])


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--minutes", type=click.IntRange(2, 24 * 60), default=20)
@folder_option
def main(minutes: int, folder: str | None) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        run(measure(Path(scratch), minutes))


if __name__ == "__main__":
    main()
