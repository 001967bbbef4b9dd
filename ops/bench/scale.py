"""Start-up, latency and memory as the history grows, and the time of the lobby's long lists.

\b
    python -m ops.bench.scale
    python -m ops.bench.scale --only history --events 100000 --events 1000000
    python -m ops.bench.scale --only lists --length 2000

`history` plays 200 matches of tic-tac-toe, chess and poker, and copies their rows under new ids
until the database has each number of events. The copies keep their players, so those stay few.
`bunker-server verify` must pass at the smallest size. Ten million events take about 2 GB of disk.

At each size, start-up is the median of five times from starting the process until a `hello` is
answered. Then 100 tables make 200 moves a second by a timetable, each timed from when it was due
until the opponent has it, and memory is read at the end. Last, 200 stored matches, picked at
random, are opened one at a time. The system's file cache is warm throughout.

`lists` goes on in the same database. One player meets 10,000 guests: a rated match with each, a
public one left under way, and a public table left open. Each list's first page is then fetched 100
times, and the whole list once in pages of 100, timed from the request to its reply.
"""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import click

from ops.bench.filling import Archive, play_originals
from ops.bench.harness import MIB, Client, bunker, bunker_command, folder_option, run, spread
from ops.bench.lists import measure_lists
from ops.bench.steady import steady_play

PARTS = ("history", "lists")
SIZES = (100_000, 1_000_000, 10_000_000)

STARTS = 5
TABLES = 100
RATE = 200
OLD_MATCHES = 200


async def make_originals(folder: Path) -> None:
    async with bunker(folder) as server:
        await play_originals(server)


async def start_up_seconds(folder: Path) -> float:
    began = time.perf_counter()
    async with bunker(folder) as server, server.session() as http:
        await Client.connect(http)
        return time.perf_counter() - began


async def measure_size(folder: Path, old_matches: list[str], seconds: float) -> None:
    starts = [await start_up_seconds(folder) for _ in range(STARTS)]
    click.echo(f"  start-up: {median(starts) * 1000:,.0f} ms")

    async with bunker(folder) as server, server.session() as http:
        pace = await steady_play(server, TABLES, RATE, seconds)
        click.echo(pace)
        click.echo(f"  memory: {pace.resident_bytes / MIB:.1f} MiB")

        reader = await Client.connect(http)
        times = []
        for match in old_matches:
            began = time.perf_counter()
            await reader.subscribe("watch", match=match)
            times.append(time.perf_counter() - began)
        click.echo(f"  opening an old match: {spread(times)}")


def measure_history(folder: Path, sizes: list[int], seconds: float) -> None:
    run(make_originals(folder))
    archive = Archive(folder)

    for events in sizes:
        began = time.perf_counter()
        archive.grow_to(events)
        click.echo(
            f"\n{archive.events:,} events in {archive.matches:,} matches: "
            f"{archive.size_bytes // MIB:,} MiB, filled in {time.perf_counter() - began:.0f} s"
        )

        if events == sizes[0] and subprocess.run(bunker_command("verify", folder)).returncode:
            raise click.ClickException("the filled database is not sound")
        run(measure_size(folder, archive.some_matches(OLD_MATCHES), seconds))


async def serve_lists(folder: Path, length: int) -> None:
    click.echo(f"\nLists of {length:,} or more")
    async with bunker(folder) as server:
        await measure_lists(server, length)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--only", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--events", "sizes", type=click.IntRange(1, 10**8), multiple=True, default=SIZES)
@click.option(
    "--seconds", type=click.FloatRange(1, 600), default=15, help="Of moves, at each size."
)
@click.option("--length", type=click.IntRange(1, 100_000), default=10_000, help="Of each list.")
@folder_option
def main(
    parts: tuple[str, ...], sizes: tuple[int, ...], seconds: float, length: int, folder: str | None
) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        if "history" in parts:
            measure_history(Path(scratch), sorted(set(sizes)), seconds)
        if "lists" in parts:
            run(serve_lists(Path(scratch), length))


if __name__ == "__main__":
    main()
