"""How long a Corpse Starch save takes to open: python -m ops.bench.corpsestarch_opening

Each save is played offline and written to the store, and a fresh server then opens it.
"""

import tempfile
import time
from pathlib import Path

import click

from domain.bots import BotTurn, after_polls
from domain.match import commands
from domain.match.change import Change
from domain.match.state import due
from domain.randomness import Random
from domain.registry import installed_games
from domain.units import DAY, MINUTE, MatchId, Millis, Seat
from ops.bench.harness import Client, bunker, run, verdict
from server.matches.history import History, load_history, snapshots_due
from server.matches.rows import Cause, rows_after
from server.place import Place, opened_store
from server.store.shapes import Append, Snapshot

GAME = "corpsestarch"
TARGET_MILLIS = 200
PLAYER = Seat(0)
PRESS_MILLIS = 250
PRESSES_BETWEEN_CHOICES = 40

# The events in a save, and how long its player has been away.
CASES = {
    "2,000 events, a minute away": (2_000, MINUTE),
    "2,000 events, a month away": (2_000, 30 * DAY),
    "100,000 events, a month away": (100_000, 30 * DAY),
}


class Sitting:
    """A player who holds the key down, and now and then does what the game's bot would."""

    def __init__(self, history: History) -> None:
        self.game, self.match = history.game, history.match
        self.rows = [history.rows[-1]]
        self.now = self.rows[-1].at
        self.snapshots: list[Snapshot] = []

    def play_until(self, events: int) -> None:
        while self.match.version < events:
            self.now = Millis(self.now + PRESS_MILLIS * PRESSES_BETWEEN_CHOICES)
            if (deadline := due(self.game, self.match)) is not None and deadline <= self.now:
                self._keep(commands.tick(self.game, self.match, self.now), Cause(None, "tick"))

            state = self.match.state
            view, legal = (
                ask(state, PLAYER, self.now) for ask in (self.game.view, self.game.legal)
            )
            turn = BotTurn(view, PLAYER, legal, "hard", Random("bench"), after_polls(0))
            for action in [self.game.bot(turn), *["press 2"] * PRESSES_BETWEEN_CHOICES]:
                change = commands.act(self.game, self.match, PLAYER, action, self.now)
                self._keep(change, Cause(self.match.occupants[PLAYER].player, action))

    def _keep(self, change: Change, cause: Cause) -> None:
        self.rows += rows_after(self.rows[-1], change.events, cause, self.now)
        self.snapshots += snapshots_due(self.match.version, change.match)
        self.match = change.match


async def grow(folder: Path, save: MatchId, events: int) -> int:
    """Gives the time of the save's last event."""
    async with opened_store(Place(folder)) as store:
        stream = await store.streams.find(save)
        assert stream is not None
        sitting = Sitting(await load_history(store, stream, installed_games()))
        sitting.play_until(events)
        await store.streams.append(Append(save, sitting.rows[1:], snapshots=sitting.snapshots))
    return sitting.now


async def opening_millis(folder: Path, events: int, away: int) -> float:
    async with bunker(folder, "--dev") as server, server.session() as http:
        player = await Client.connect(http)
        save = MatchId(await player.subscribe("create", game=GAME))

    left_at = await grow(folder, save, events)
    async with bunker(folder, "--dev") as server, server.session() as http:
        player = await Client.connect(http, token=player.token)
        await player.ask("advance", seconds=int((left_at + away) / 1000 - time.time()))

        began = time.perf_counter()
        await player.subscribe("create", game=GAME)
        millis = (time.perf_counter() - began) * 1000
        assert player.update.version >= events
        return millis


if __name__ == "__main__":
    for case, (events, away) in CASES.items():
        with tempfile.TemporaryDirectory() as scratch:
            millis = run(opening_millis(Path(scratch), events, away))
        click.echo(f"{case}: {millis:.0f} ms, {verdict(millis < TARGET_MILLIS)}")
