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
    """`play` is called until the save has so many events. Fresh servers then open it."""
    with tempfile.TemporaryDirectory() as scratch:
        run(_time_openings(Path(scratch), game, play, events, days_away))


async def _time_openings(
    folder: Path, game: str, play: Callable[[Sitting], None], events: int, days_away: int
) -> None:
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

    async def open_afresh(case: str) -> None:
        async with bunker(folder, "--dev") as server, server.session() as http:
            owner = await Client.connect(http, token=player.token)
            ahead = max(sitting.now / 1000 - time.time(), 0)
            await owner.ask("advance", seconds=ahead + days_away * 86_400)

            began, used = time.perf_counter(), server.cpu_seconds()
            await owner.subscribe("create", game=game)
            millis = (time.perf_counter() - began) * 1000
            busy = (server.cpu_seconds() - used) * 1000
            assert owner.update.version >= events

        figures = f"{millis:.0f} ms, {busy:.0f} ms of CPU, {verdict(millis < TARGET_MILLIS)}"
        click.echo(f"{events:,} events, {days_away} days away, {case}: {figures}")

    await open_afresh("as usual")

    # Another release's snapshots are as good as none.
    async with opened_store(Place(folder)) as store:
        await store.archive.forget_snapshots(save)
    await open_afresh("after an upgrade")
    await open_afresh("the time after that")
