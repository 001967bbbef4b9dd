"""The first opening of a long save, which is played offline and written to the store."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click

from domain.match.change import Change
from domain.registry import installed_games
from domain.units import MatchId
from ops.bench.harness import Client, bunker, run, verdict
from server.matches.history import History, load_history, snapshots_due
from server.matches.rows import Cause, rows_after
from server.place import Place, opened_store
from server.store.shapes import Append, Snapshot

TARGET_MILLIS = 200


class Sitting:
    def __init__(self, history: History) -> None:
        self.game, self.match = history.game, history.match
        self.owner = self.match.occupants[0].player
        self.rows = [history.rows[-1]]
        self.now = self.rows[-1].at
        self.snapshots: list[Snapshot] = []

    def keep(self, change: Change, cause: Cause) -> None:
        self.rows += rows_after(self.rows[-1], change.events, cause, self.now)
        self.snapshots += snapshots_due(self.match.version, change.match)
        self.match = change.match


def time_opening(game: str, play: Callable[[Sitting], None], events: int, days_away: int) -> None:
    """`play` is called until the save has so many events. A fresh server then opens it."""
    with tempfile.TemporaryDirectory() as scratch:
        millis = run(_opening_millis(Path(scratch), game, play, events, days_away))

    case = f"{events:,} events, {days_away} days away"
    click.echo(f"{case}: {millis:.0f} ms, {verdict(millis < TARGET_MILLIS)}")


async def _opening_millis(
    folder: Path, game: str, play: Callable[[Sitting], None], events: int, days_away: int
) -> float:
    async with bunker(folder, "--dev") as server, server.session() as http:
        player = await Client.connect(http)
        save = MatchId(await player.subscribe("create", game=game))

    async with opened_store(Place(folder)) as store:
        stream = await store.streams.find(save)
        assert stream is not None
        sitting = Sitting(await load_history(store, stream, installed_games()))
        while sitting.match.version < events:
            play(sitting)
        await store.streams.append(Append(save, sitting.rows[1:], snapshots=sitting.snapshots))

    async with bunker(folder, "--dev") as server, server.session() as http:
        player = await Client.connect(http, token=player.token)
        ahead = max(sitting.now / 1000 - time.time(), 0)
        await player.ask("advance", seconds=ahead + days_away * 86_400)

        began = time.perf_counter()
        await player.subscribe("create", game=game)
        assert player.update.version >= events
        return (time.perf_counter() - began) * 1000
