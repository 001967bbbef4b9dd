"""How fast streams are read, opened and verified: python -m ops.bench.replaying

All times are processor time of every thread. The comparison needs the `referees` group.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from uuid import UUID

import click
from click.testing import CliRunner
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from websockets.asyncio.client import connect

from domain.bots import random_action
from domain.game import AnyGame
from domain.match import commands
from domain.match.change import Change
from domain.match.codec import decode_event
from domain.match.offline import OfflineMatch
from domain.match.seating import Plan
from domain.match.state import AnyMatch, Occupant, fold
from domain.randomness import Random
from domain.registry import installed_games
from domain.units import Millis, PlayerId, Seat
from server.cli import main as bunker_server
from server.clock import Clock
from server.logs import configure_logs
from server.matches.history import History, snapshots_due
from server.matches.rows import Cause, new_match_id, rows_after
from server.place import Place, opened_store
from server.serving import listen, running
from server.settings import Settings
from server.store import Store
from server.store.database import Step
from server.store.shapes import Append, Row, Stream

GAMES = installed_games()
ACTIONS_A_WRITE = 5000
ROUNDS = 5
JUMPS = 20


class Table(Aggregate):
    """The same match in the `eventsourcing` library, with the same decoder and rules."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.match: AnyMatch | None = None

    @event("Happened")
    def happen(self, text: str) -> None:
        game = GAMES[self.game]
        self.match = fold(game, [decode_event(game, text)], self.match)


def plan_for(game: AnyGame, seed: str) -> Plan:
    occupants = [Occupant(PlayerId(f"player{seat}")) for seat in range(game.seats[0])]
    return Plan(occupants=occupants, options={}, seed=seed)


def whole_match(game: AnyGame, seed: str) -> Iterator[Change]:
    table, random = OfflineMatch(game, plan_for(game, seed)), Random(seed)
    yield Change(table.match, tuple(entry.event for entry in table.entries))
    while not table.match.result:
        seat = table.acting_seats()[0]
        events = table.act(seat, random_action(table.legal(seat), random))
        yield Change(table.match, events)


def endless_match(game: AnyGame, events: int) -> Iterator[Change]:
    """A flag is planted and taken away, over and over."""
    change = commands.start(game, commands.create(game, plan_for(game, "long")), Millis(0))
    yield change
    change = commands.act(game, change.match, Seat(0), "open 5 5", Millis(0))
    yield change

    flag = next(
        each for each in game.legal(change.match.state, Seat(0), Millis(0)) if "flag" in each
    )
    while change.match.version < events:
        change = commands.act(game, change.match, Seat(0), flag, Millis(0))
        yield change


async def stored(store: Store, game: AnyGame, changes: Iterator[Change]) -> Stream:
    stream = Stream(new_match_id(), game.id, "dev")
    last: Row | None = None

    while batch := list(islice(changes, ACTIONS_A_WRITE)):
        rows, snapshots, new = [], [], None if last else stream
        for change in batch:
            snapshots += snapshots_due(last.version if last else 0, change.match)
            rows += rows_after(last, change.events, Cause("player0", "move"), Clock().now())
            last = rows[-1]

        milestones = [snapshot for snapshot in snapshots if snapshot.is_milestone]
        await store.streams.append(Append(stream.id, rows, new=new, snapshots=milestones))
    return stream


async def mirrored(library: Application[UUID], store: Store, stream: Stream) -> UUID:
    table = Table(stream.game)
    for row in await store.streams.rows(stream.id, 0, 2**62):
        table.happen(row.event)
    library.save(table)
    return table.id


async def seconds(work: Awaitable[object]) -> float:
    began = time.process_time()
    await work
    return time.process_time() - began


async def compare(place: Place, game: AnyGame, matches: list[Iterator[Change]]) -> None:
    library: Application[UUID] = Application(
        env={
            "PERSISTENCE_MODULE": "eventsourcing.sqlite",
            "SQLITE_DBNAME": str(place.folder / "library.sqlite3"),
        }
    )
    ours: list[AnyMatch] = []
    theirs: list[AnyMatch] = []

    async def read_ours() -> None:
        ours.clear()
        for stream in streams:
            history = History(stream, game)
            await history.read_on(store)
            ours.append(history.match)

    async def read_theirs() -> None:
        theirs[:] = [library.repository.get(table).match for table in tables]

    async with opened_store(place, create=True) as store:
        streams = [await stored(store, game, match) for match in matches]
        tables = [await mirrored(library, store, stream) for stream in streams]
        times = [(await seconds(read_ours()), await seconds(read_theirs())) for _ in range(ROUNDS)]
    library.close()

    assert ours == theirs
    events = sum(match.version for match in ours)
    our_rate, their_rate = (events / median(column) for column in zip(*times, strict=True))
    click.echo(
        f"{game.id}, {events:,} events in {len(streams)} streams: {our_rate:,.0f} a second; "
        f"eventsourcing {their_rate:,.0f}; {our_rate / their_rate:.1f} times"
    )


async def time_the_op(place: Place, stream: Stream, versions: list[int]) -> None:
    """The time is both the server's and its client's."""

    async def ask(**request: object) -> None:
        await socket.send(json.dumps({"id": 1, **request}))
        reply = json.loads(await socket.recv())
        assert reply["op"] == "ok", reply

    async def jumps() -> list[float]:
        return [await seconds(ask(op="replay", match=stream.id, at=at)) for at in versions]

    settings = Settings(data=place.folder, dev=True, rate_limit=False)
    with listen("127.0.0.1", 0) as listener:
        async with (
            opened_store(place) as store,
            running(settings, listener, store, Clock(), GAMES) as server,
            connect(server.url.replace("http", "ws") + "/ws", proxy=None) as socket,
        ):
            await ask(op="hello", protocol=1, name="Viewer")
            tell("replay op, opening", [await seconds(ask(op="replay", match=stream.id))])
            tell("replay op, jumping", await jumps())

            await store.database.write([Step("UPDATE snapshots SET code = 'other'")])
            tell("replay op, first jump with snapshots of other code", (await jumps())[:1])
            tell("replay op, jumping after that", await jumps())


def time_the_command(place: Place, stream: Stream, versions: list[int]) -> None:
    times = []
    for at in versions:
        words = ["replay", stream.id, "--at", str(at), "--data", str(place.folder)]
        began = time.process_time()
        assert CliRunner().invoke(bunker_server, words).exit_code == 0
        times.append(time.process_time() - began)
    tell("replay command, without starting Python", times)


def time_verifying(place: Place, label: str, *source: str) -> None:
    """In a process of its own, which tells its own peak memory."""
    script = (
        "import atexit, re, time; from server.cli import main\n"
        "peak = lambda: int(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])\n"
        "atexit.register(lambda: print(f'{time.process_time():.1f} s, {peak() // 1024} MiB'))\n"
        "main()"
    )
    command = [sys.executable, "-c", script, "verify", *source, "--data", str(place.folder)]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    click.echo(f"verify, {label}: {' '.join(output.split())}")


def tell(what: str, times: list[float]) -> None:
    click.echo(f"{what}: median {median(times) * 1000:,.0f} ms, most {max(times) * 1000:,.0f} ms")


def run_reading(folder: Path, events: int) -> None:
    tictactoe, ur, minesweeper = GAMES["tictactoe"], GAMES["ur"], GAMES["minesweeper"]
    for game, matches in [
        (minesweeper, [endless_match(minesweeper, events)]),
        (ur, [whole_match(ur, str(seed)) for seed in range(events // 400 + 1)]),
        (tictactoe, [whole_match(tictactoe, str(seed)) for seed in range(events // 40 + 1)]),
    ]:
        asyncio.run(compare(Place(folder), game, matches))


def run_jumping(folder: Path, events: int) -> None:
    place, game = Place(folder), GAMES["minesweeper"]

    async def write(length: int) -> Stream:
        async with opened_store(place, create=True) as store:
            return await stored(store, game, endless_match(game, length))

    short, long = asyncio.run(write(events // 100)), asyncio.run(write(events))

    # Each lies just short of a milestone, where the most is left to fold.
    versions = [events * number // JUMPS - 1 for number in range(JUMPS, 0, -1)]
    asyncio.run(time_the_op(place, long, versions))
    time_the_command(place, long, versions)

    for stream in (short, long):
        time_verifying(place, "stored", stream.id)
        log = folder / f"{stream.id}.jsonl"
        with log.open("wb") as file:
            export = [sys.executable, "-m", "server", "export", stream.id, "--data", str(folder)]
            subprocess.run(export, stdout=file, check=True)
        time_verifying(place, "a file", str(log))


@click.command()
@click.option("--events", default=20_000, help="Events to read in each comparison; 0 for none.")
@click.option("--longest", default=1_000_000, help="Events in the stream to jump in; 0 for none.")
def main(events: int, longest: int) -> None:
    configure_logs("warning")
    runs: list[tuple[Callable[[Path, int], None], int]] = [
        (run_reading, events),
        (run_jumping, longest),
    ]
    for run, count in runs:
        if count:
            with TemporaryDirectory() as folder:
                run(Path(folder), count)


if __name__ == "__main__":
    main()
