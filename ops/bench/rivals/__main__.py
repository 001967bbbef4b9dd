"""Moves for each second of the server's processor time: Bunker, boardgame.io and Colyseus.

\b
    python -m ops.bench.rivals
    python -m ops.bench.rivals --only bunker --mode moves --rounds 1
    python -m ops.bench.rivals --game chess

Every server checks the rules of the same drawn game of tic-tac-toe, in 100 matches at once over
loopback. A move counts when the opponent has it. Bunker runs as usual, with full syncs, and each
move has a key. The rivals run in production mode on Node 22 or later, and keep
everything in memory. Colyseus patches at once after each move. Chess and poker, for Bunker alone,
are random legal moves, with a resignation as the 80th. `bare` is the ceiling for a durable server
on Bunker's stack: it stores and passes on each move, and does nothing else.

Mode `whole` measures all of a match: two new connections, signing in, creating, joining, playing
and closing. Mode `moves` makes and joins a batch of matches, and measures only their play.

Each mode has new servers, which are warmed up with its own load and then take turns in rotating
order. Figures are medians over the rounds. Processor time is the user and system time of all
threads and child processes. Memory is resident; boardgame.io's includes every finished match.

The load is one Python process, with aiohttp on uvloop and the same loop for every server. It speaks
each wire protocol itself, as the official clients would do unequal work on the same machine. It has
one move in flight for each match, and reads both players' frames. A busier server batches more, so
the report shows how busy the server and the load were. Latency here is mostly time spent queueing.
"""

import sys
import tempfile
from collections import deque
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from ops.bench.harness import bunker, folder_option, run, serving
from ops.bench.rivals import node
from ops.bench.rivals.report import TITLES, print_mode
from ops.bench.rivals.rounds import Load, Opener, Round
from ops.bench.rivals.wires import BoardgameTable, ColyseusTable
from ops.bench.tables import Table

HAS_SCENES = {"bunker": False, "bunker-scenes": True}
BARE = "bare"
RIVALS: dict[str, tuple[str, Opener]] = {
    "boardgame.io": ("boardgame.mjs", BoardgameTable.open),
    "colyseus": ("colyseus.mjs", ColyseusTable.open),
}

# Matches for each lane in a batch: enough that the batch is mostly steady play.
MADE_AHEAD = {"tictactoe": 5, "chess": 1, "poker": 1}

# Python has no compiler to warm.
BUNKER_WARM_UP_SECONDS = 2


@dataclass(frozen=True)
class Race:
    contenders: tuple[str, ...]
    game: str
    matches: int
    rounds: int
    seconds: float
    warm_up: float
    folder: str | None

    async def measure(self, mode: str) -> dict[str, list[Round]]:
        rounds: dict[str, list[Round]] = {name: [] for name in self.contenders}

        async with AsyncExitStack() as stack:
            loads = {name: await self._warmed_up(stack, name, mode) for name in rounds}
            order = deque(loads)
            for _ in range(self.rounds):
                for name in order:
                    rounds[name].append(await loads[name].round(mode, self.seconds))
                order.rotate()
        return rounds

    async def _warmed_up(self, stack: AsyncExitStack, name: str, mode: str) -> Load:
        if name in RIVALS:
            script, open_table = RIVALS[name]
            server = await stack.enter_async_context(node.rival(script))
            warm_up = self.warm_up
        else:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(dir=self.folder))
            bare = (sys.executable, "-m", "ops.bench.rivals.bare", scratch)
            ours = serving(*bare) if name == BARE else bunker(Path(scratch))
            server = await stack.enter_async_context(ours)
            open_table = partial(Table.open, game=self.game, scenes=HAS_SCENES.get(name, False))
            warm_up = min(self.warm_up, BUNKER_WARM_UP_SECONDS)

        load = Load(server, open_table, self.matches, MADE_AHEAD[self.game])
        await load.round(mode, warm_up)
        return load


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--only", type=click.Choice([*HAS_SCENES, BARE, *RIVALS]), multiple=True)
@click.option("--mode", "modes", type=click.Choice([*TITLES]), multiple=True, default=[*TITLES])
@click.option("--game", type=click.Choice([*MADE_AHEAD]), default="tictactoe")
@click.option("--matches", type=click.IntRange(1, 400), default=100, help="Played at once.")
@click.option("--rounds", type=click.IntRange(1, 50), default=5)
@click.option(
    "--seconds",
    type=click.FloatRange(0.5, 60),
    default=4,
    help="For each round. Matches and batches that have begun are played out.",
)
@click.option("--warm-up", type=click.FloatRange(0, 120), default=16, help="Node's, in seconds.")
@folder_option
def main(
    only: tuple[str, ...],
    modes: tuple[str, ...],
    game: str,
    matches: int,
    rounds: int,
    seconds: float,
    warm_up: float,
    folder: str | None,
) -> None:
    able = (*HAS_SCENES, BARE, *RIVALS) if game == "tictactoe" else (*HAS_SCENES,)
    if set(only) - set(able):
        raise click.UsageError(f"only Bunker plays {game} here.")

    race = Race(only or able, game, matches, rounds, seconds, warm_up, folder)
    if RIVALS.keys() & race.contenders:
        click.echo(f"Node {node.node_version()}, {', '.join(node.PINS.read_text().split())}")
        node.install()

    for mode in modes:
        print_mode(mode, run(race.measure(mode)))


if __name__ == "__main__":
    main()
