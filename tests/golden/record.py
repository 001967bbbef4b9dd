"""Records the golden log of each game that has none: python -m tests.golden.record

A log is never edited: it stands for the data of the release that wrote it. When the rules change,
it moves to `earlier`, where it must still replay.
"""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from domain.bots import after_polls, random_action
from domain.match.pausing import PAUSE, RESUME
from domain.randomness import Random, seed_hash
from domain.registry import installed_games
from domain.scene.plain import plain_text
from server.chronicle import DAY, imagined_result
from server.exchange.logfile import FORMAT, FORMAT_VERSION, Header, header_line, row_line
from server.matches.listing import this_writer
from server.matches.rows import Cause, rows_after
from tests.support.rules import Table

FOLDER = Path(__file__).parent
MOST_EVENTS = 450
WORLD_MILLIS = 65_000


class Recording(Table):
    """Keeps rows as a server would. What no `cause` is set for is a tick."""

    def __init__(self, game, **table):
        self.rows, self.cause = [], Cause(None, "create")
        super().__init__(game, **table)

    def _apply(self, change):
        super()._apply(change)
        last = self.rows[-1] if self.rows else None
        self.rows += rows_after(last, change.events, self.cause, self.now)
        self.cause = Cause(None, "tick")


def record(game):
    """Bots choose for people, who leave if that takes too long to make a readable log."""
    if game.world:
        return record_world(game)

    fewest, most = game.seats
    table = Recording(game, seats=min(fewest + 1, most), seed=f"golden-{game.id}")
    random = Random("golden")
    level = "medium" if game.levels else "hard"

    while not table.result and not (game.save and len(table.rows) > MOST_EVENTS):
        if table.errand:
            table.cause = Cause(None, f"settle {table.errand.match}")
            table.settle(imagined_result(table.errand, has_won=True))
            table.wait(DAY)

        seat, action = table.acting_seats()[0], "leave"
        if len(table.rows) < MOST_EVENTS or game.save:
            action = table.bot_action(seat, level, random, after_polls(20))
        table.cause = Cause(f"player-{seat}", action)
        table.act(seat, action)
    return table, table.rows


def record_world(game):
    """Just over a minute, so that the clock brings one checkpoint and leaving another."""
    table, random = Recording(game, seed=f"golden-{game.id}"), Random("golden")
    table.cause = Cause(None, RESUME)
    table.switch(RESUME)

    while table.now < WORLD_MILLIS:
        action = random_action(table.legal(0), random)
        table.cause = Cause("player-0", action)
        table.act(0, action, pace=random.below(1000))

    table.cause = Cause(None, PAUSE)
    table.switch(PAUSE)
    return table, table.rows


def write(game):
    table, rows = record(game)
    names = {f"player-{seat}": f"Seat {seat}" for seat in range(len(table.match.occupants))}
    writers = [this_writer(game, 1)]
    header = Header(FORMAT, FORMAT_VERSION, "golden", game.id, "dev", len(rows), names, writers)
    header = replace(header, seed_hash=seed_hash(table.match.created.seed))

    log = header_line(header) + "".join(map(row_line, rows))
    (FOLDER / f"{game.id}.jsonl").write_text(log, encoding="utf-8", newline="")
    view = game.view(table.state, 0, rows[-1].at)
    (FOLDER / f"{game.id}.view.json").write_bytes(msgspec.json.encode(view) + b"\n")
    print(f"{game.id}, {len(rows)} events:\n{plain_text(table.scene(0))}\n")


if __name__ == "__main__":
    for each in installed_games().values():
        if not (FOLDER / f"{each.id}.jsonl").exists():
            write(each)
