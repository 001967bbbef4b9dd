"""Latency and memory among many connections, many spectators and many thinking bots.

\b
    python -m ops.bench.crowd
    python -m ops.bench.crowd --only connections --connections 2000 --seconds 5

Each part has a new server. Its tables play tic-tac-toe by a timetable, with scenes and news as
people's clients have, and a key on each move. A latency runs from when the move was due to be sent
until the opponent has it, so it includes any lateness of the load itself, which is shown too.

`connections` seats 10,000 guests in pairs, who make 1,000 moves a second in all and start a new
match after each. The memory for a connection is all that the server has grown by since it was
warmed up, so it includes the matches.

`spectators` has 1,000 watch one game of chess, which moves twice a second. `bots` keeps 20 hard
bots thinking, half at chess and half at Go. Both measure 100 other tables that make 200 moves a
second, first alone and then beside that load, which comes from a second process.
"""

import tempfile
from pathlib import Path

import click

from ops.bench.disturbances import Disturbance, disturbed, hard_bots, spectators
from ops.bench.harness import KIB, MIB, bunker, folder_option, percentile, run, spread, verdict
from ops.bench.steady import steady_play

PARTS = ("connections", "spectators", "bots")

TARGET_KIB = 40
TARGET_P99_MILLIS = 50

OTHER_TABLES = 100
OTHER_TABLES_RATE = 200


async def measure_connections(
    folder: Path, connections: int, rate: int, seconds: float, scenes: bool
) -> None:
    tables = connections // 2
    click.echo(f"\n{tables * 2:,} connections, making {rate:,} moves a second")

    async with bunker(folder) as server:
        warm = await steady_play(server, tables=10, rate=100, seconds=1, scenes=scenes)
        pace = await steady_play(server, tables, rate, seconds, scenes=scenes)

    kib = (pace.resident_bytes - warm.resident_bytes) / (tables * 2) / KIB
    p99 = percentile(pace.latencies, 99) * 1000
    click.echo(pace)
    click.echo(f"  memory: {warm.resident_bytes // MIB} MiB, then {pace.resident_bytes // MIB} MiB")
    click.echo(f"  {kib:.1f} KiB each; target under {TARGET_KIB}: {verdict(kib < TARGET_KIB)}")
    click.echo(f"  p99 target under {TARGET_P99_MILLIS} ms: {verdict(p99 < TARGET_P99_MILLIS)}")


async def measure_beside(
    folder: Path, disturbance: Disturbance, count: int, title: str, seconds: float
) -> None:
    async with bunker(folder) as server:
        click.echo(f"\n{OTHER_TABLES} tables alone")
        click.echo(await steady_play(server, OTHER_TABLES, OTHER_TABLES_RATE, seconds))

        click.echo(f"Beside {count:,} {title}")
        async with disturbed(server, disturbance, count) as times:
            click.echo(await steady_play(server, OTHER_TABLES, OTHER_TABLES_RATE, seconds))
        click.echo(f"  {len(times):,} moves for the {title}: {spread(times)}")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--only", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--seconds", type=click.FloatRange(3, 600), default=30, help="For each measurement.")
@click.option("--connections", type=click.IntRange(100, 20_000), default=10_000)
@click.option(
    "--rate", type=click.IntRange(100, 10_000), default=1000, help="Their moves a second."
)
@click.option("--scenes/--no-scenes", default=True, help="For those connections.")
@click.option("--spectators", "audience", type=click.IntRange(1, 5000), default=1000)
@click.option("--bots", type=click.IntRange(1, 100), default=20)
@folder_option
def main(
    parts: tuple[str, ...],
    seconds: float,
    connections: int,
    rate: int,
    scenes: bool,
    audience: int,
    bots: int,
    folder: str | None,
) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        data = Path(scratch)
        if "connections" in parts:
            run(measure_connections(data / "connections", connections, rate, seconds, scenes))
        if "spectators" in parts:
            run(measure_beside(data / "spectators", spectators, audience, "spectators", seconds))
        if "bots" in parts:
            run(measure_beside(data / "bots", hard_bots, bots, "hard bots", seconds))


if __name__ == "__main__":
    main()
