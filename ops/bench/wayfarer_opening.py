"""How long a Wayfarer save takes to open after a month: python -m ops.bench.wayfarer_opening

The career is played offline and written to the store, and a fresh server then opens it.
"""

import tempfile
import time
from pathlib import Path

import click

from domain.bots import random_action
from domain.match import commands
from domain.randomness import Random
from domain.registry import installed_games
from domain.units import MatchId, Seat
from ops.bench.harness import Client, bunker, run, verdict
from server.matches.history import load_history, snapshots_due
from server.matches.rows import Cause, rows_after
from server.place import Place, opened_store
from server.store.shapes import Append

TARGET_MILLIS = 200
MONTH_SECONDS = 30 * 24 * 3600
CAPTAIN = Seat(0)


def next_action(legal: list[str], random: Random) -> str:
    """Mostly on the move, and never a reset."""
    if "jump" in legal and random.chance(80):
        return "jump"
    return random_action([action for action in legal if action != "reset"], random)


async def play_on(folder: Path, save: MatchId, events: int) -> None:
    async with opened_store(Place(folder)) as store:
        history = await load_history(store, await store.streams.find(save), installed_games())
        game, match, rows, snapshots = history.game, history.match, [history.rows[-1]], []
        random = Random("bench")
        now, owner = rows[0].at, match.occupants[CAPTAIN].player

        while match.version < events:
            action = next_action(game.legal(match.state, CAPTAIN, now), random)
            change = commands.act(game, match, CAPTAIN, action, now)

            rows += rows_after(rows[-1], change.events, Cause(owner, action), now)
            snapshots += snapshots_due(match.version, change.match)
            match = change.match
        await store.streams.append(Append(save, rows[1:], snapshots=snapshots))


async def measure(folder: Path, events: int) -> None:
    async with bunker(folder, "--dev") as server, server.session() as http:
        first = await Client.connect(http)
        save = MatchId(await first.subscribe("create", game="wayfarer"))
    await play_on(folder, save, events)

    async with bunker(folder, "--dev") as server, server.session() as http:
        back = await Client.connect(http, token=first.token)
        await back.ask("advance", seconds=MONTH_SECONDS)

        began = time.perf_counter()
        await back.subscribe("create", game="wayfarer")
        millis = (time.perf_counter() - began) * 1000
    click.echo(f"{back.update.version} events: {millis:.0f} ms, {verdict(millis < TARGET_MILLIS)}")


@click.command()
@click.option("--events", default=100_000)
def main(events: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run(measure(Path(scratch), events))


if __name__ == "__main__":
    main()
