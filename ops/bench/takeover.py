"""How long bots and clocks stand still when the leading node is lost.

\b
    python -m ops.bench.takeover --database postgresql://…

It needs a PostgreSQL database of its own. Each round starts two nodes, and then kills the one that
leads, or freezes it, as a machine that has lost its power or its network. A player on the other
node moves against a bot at that moment. The time is from then until the bot's answer arrives.
"""

import asyncio
import os
import signal
import tempfile
import time
from pathlib import Path

import click

from ops.bench.harness import Client, Server, bunker, run, spread, verdict

TARGET_SECONDS = 10
QUICK_BOTS = ("--think", "0", "--bot-pause", "0")


async def one_round(folder: Path, database: str, fate: signal.Signals) -> float:
    flags = ("--database", database, *QUICK_BOTS)
    async with bunker(folder, *flags) as leader:
        await until_it_leads(leader)
        async with bunker(folder, *flags) as follower, follower.session() as http:
            player = await Client.connect(http, scenes=False)
            match = await player.subscribe("create", game="tictactoe", seats=["me", "bot:easy"])

            os.kill(leader.pid, fate)
            began = time.perf_counter()
            moved = await player.ask("act", match=match, action="b2")
            await player.reach(match, moved.version + 1)
            seconds = time.perf_counter() - began

            if fate == signal.SIGSTOP:
                os.kill(leader.pid, signal.SIGKILL)
            return seconds


async def until_it_leads(server: Server) -> None:
    async with server.session() as http:
        while "bunker_leads 1.0" not in await (await http.get("/metrics")).text():  # noqa: ASYNC110
            await asyncio.sleep(0.1)


@click.command(help=__doc__)
@click.option("--database", required=True, metavar="postgresql://…")
@click.option("--rounds", type=click.IntRange(1, 100), default=5)
def main(database: str, rounds: int) -> None:
    for name, fate in [("killed", signal.SIGKILL), ("frozen", signal.SIGSTOP)]:
        with tempfile.TemporaryDirectory() as folder:
            times = [run(one_round(Path(folder), database, fate)) for _ in range(rounds)]
        click.echo(f"{name}: {spread(times)}: {verdict(max(times) < TARGET_SECONDS)}")


if __name__ == "__main__":
    main()
