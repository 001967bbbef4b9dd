"""How long a story save takes to open after a year away: python -m ops.bench.year_away"""

import tempfile
import time
from pathlib import Path
from statistics import median

import aiohttp
import click

from ops.bench.harness import Client, bunker, run

SAVES = 9
YEAR_SECONDS = 365 * 24 * 3600


async def player_with_a_save(http: aiohttp.ClientSession) -> Client:
    player = await Client.connect(http)
    save = await player.subscribe("create", game="story", setup={"stage": 3})

    acted = await player.ask("act", match=save, action="difficulty easy")
    await player.reach(save, acted.version)
    await player.ask("unwatch", match=save)
    return player


async def measure(folder: Path) -> None:
    async with bunker(folder, "--dev") as server, server.session() as http:
        players = [await player_with_a_save(http) for _ in range(SAVES)]
        await players[0].ask("advance", seconds=YEAR_SECONDS)

        millis = []
        for player in players:
            began = time.perf_counter()
            await player.subscribe("create", game="story")
            millis.append((time.perf_counter() - began) * 1000)

    click.echo(f"median {median(millis):.0f} ms, longest {max(millis):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(measure(Path(scratch)))
