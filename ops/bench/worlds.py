"""What a real-time world costs: a tick, an hour's log, a follower's bytes, and the tables beside.

\b
    python -m ops.bench.worlds
    python -m ops.bench.worlds --game synthesis --only hour

`hour` plays in this process, with no waiting. A tick is the systems, the picture, the panel and a
follower's frame, in processor time, and only those in the busiest area count. The log is its rows
as they are exported, with a key on each input. `crowd` follows many worlds on a real server, from a
second process, beside 100 tables that make 200 moves a second.
"""

import asyncio
import math
import secrets
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import aiohttp
import click
import msgspec

from domain.match.offline import OfflineMatch
from domain.match.pausing import RESUME
from domain.match.presenting import Audience
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.refusal import Refusal
from domain.registry import installed_games
from domain.saves import OWNER
from domain.scene.worlds import TICK_MILLIS
from domain.units import MatchId, Millis, PlayerId
from domain.worlds.following import Follower
from domain.worlds.geometry import SECOND
from domain.worlds.running import world_at
from domain.worlds.showing import overlay_of
from ops.bench.crowd import OTHER_TABLES, OTHER_TABLES_RATE, TARGET_P99_MILLIS
from ops.bench.disturbances import disturbed
from ops.bench.harness import bunker, folder_option, percentile, run, spread, together, verdict
from ops.bench.roaming import OUTINGS, roam
from ops.bench.steady import steady_play
from server.exchange.logfile import row_line
from server.matches.rows import Cause, rows_after

PARTS = ("hour", "crowd")
PLAYER, MATCH = PlayerId("0123456789abcdef01234"), MatchId("k7f3q9xw2m")

TARGET_TICK_MILLIS = {"meadows": 2, "synthesis": 10}
TARGET_KB_A_SECOND = 20
TARGET_MB_AN_HOUR = 5


class Hour:
    def __init__(self, name: str) -> None:
        self.outing, self.game = OUTINGS[name], installed_games()[name]
        self.save = OfflineMatch(
            self.game, Plan(occupants=[Occupant(PLAYER)], options={}, seed="1")
        )
        self.area = ""
        self.ticks: list[float] = []
        self.sent: Counter[int] = Counter()
        self._follower = Follower()
        self._panel = self._scene = None

    def play(self, minutes: float) -> None:
        self.save.switch(RESUME)
        for action, ticks in roam(self.outing, lambda: self.area, seed=0):
            with suppress(Refusal):
                self.save.act(OWNER, action, pace=0)
            for _ in range(ticks):
                self._tick()
            if self.save.now >= minutes * 60_000:
                return

    def log_bytes(self) -> int:
        rows = []
        for entry in self.save.entries:
            cause = Cause(PLAYER, getattr(entry.event, "action", "tick"), secrets.token_hex(8))
            rows += rows_after(None, [entry.event], cause, Millis(round(time.time() * 1000)))
        return sum(len(row_line(row).encode()) for row in rows)

    def _tick(self) -> None:
        save, simulation, say = self.save, self.game.world, self.game.speaker("en")
        began = time.process_time()
        save.wait(TICK_MILLIS)

        world = world_at(simulation, save.match.state, save.match.state.tick_at(save.now))
        picture, panel = simulation.picture(world), simulation.panel(world)
        if panel != self._panel:
            stage = save.moment().stage(Audience(OWNER))
            self._panel, self._scene = panel, overlay_of(simulation, panel, stage)

        shown = simulation.atlas_for(say), picture, self._scene
        if frame := self._follower.news(MATCH, world.tick, save.match.version, *shown):
            self.sent[world.tick // SECOND] += len(msgspec.json.encode(frame))

        self.area = picture.camera.area
        if self.area.startswith(self.outing.area):
            self.ticks.append(time.process_time() - began)


def measure_hour(name: str, minutes: float) -> None:
    hour = Hour(name)
    hour.play(minutes)
    first, *later = (count / 1000 for count in hour.sent.values())
    tick, target = percentile(hour.ticks, 99) * 1000, TARGET_TICK_MILLIS[name]
    rate, log = percentile(later, 99), hour.log_bytes() / 1e6 * 60 / minutes

    click.echo(f"{minutes:g} minutes, {len(hour.save.entries):,} events")
    click.echo(
        f"  {len(hour.ticks):,} ticks: mean {sum(hour.ticks) / len(hour.ticks) * 1000:.2f} ms"
    )
    click.echo(f"  {spread(hour.ticks)}; p99 under {target}: {verdict(tick < target)}")
    click.echo(f"  KB a second: {first:.0f} at first, then median {percentile(later, 50):.1f}")
    click.echo(
        f"  p99 {rate:.1f}, under {TARGET_KB_A_SECOND}: {verdict(rate < TARGET_KB_A_SECOND)}"
    )
    click.echo(
        f"  {log:.2f} MB an hour, under {TARGET_MB_AN_HOUR}: {verdict(log < TARGET_MB_AN_HOUR)}"
    )


async def followers(
    name: str,
    http: aiohttp.ClientSession,
    count: int,
    ready: Callable[[], None],
    times: list[float],
) -> None:
    """Times how much longer each frame took than the ticks since the one before."""
    areas = dict.fromkeys(range(count), "")

    async def follow(number: int) -> None:
        socket = await http.ws_connect("/ws")
        await socket.send_json({"op": "hello", "id": 0, "protocol": 1, "name": "Roamer"})
        await socket.send_json({"op": "create", "id": 0, "game": name})
        while not (match := (await socket.receive_json()).get("match")):
            pass

        await socket.send_json({"op": "follow", "id": 0, "match": match})
        await together([read(number, socket), act(number, socket, match)])

    async def read(number: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        last_tick, last_at = 0, math.inf
        async for message in socket:
            frame, now = msgspec.json.decode(message.data), time.perf_counter()
            if "camera" in frame:
                areas[number] = frame["camera"]["area"]
            if frame["op"] == "tick" and frame["tick"] != last_tick:
                due = last_at + (frame["tick"] - last_tick) / SECOND
                times.append(max(0, now - due))
                last_tick, last_at = frame["tick"], now
            if all(area.startswith(OUTINGS[name].area) for area in areas.values()):
                ready()

    async def act(number: int, socket: aiohttp.ClientWebSocketResponse, match: str) -> None:
        await asyncio.sleep(number / count)
        for action, ticks in roam(OUTINGS[name], lambda: areas[number], seed=number):
            await socket.send_json({"op": "act", "id": 0, "match": match, "action": action})
            await asyncio.sleep(ticks / SECOND)

    await together(map(follow, range(count)))


async def measure_crowd(folder: Path, name: str, count: int, seconds: float) -> None:
    async with bunker(folder) as server, disturbed(server, partial(followers, name), count) as lags:
        pace = await steady_play(server, OTHER_TABLES, OTHER_TABLES_RATE, seconds)

    is_met = percentile(pace.latencies, 99) * 1000 < TARGET_P99_MILLIS
    click.echo(f"{OTHER_TABLES} tables beside {count} worlds\n{pace}")
    click.echo(f"  p99 under {TARGET_P99_MILLIS} ms: {verdict(is_met)}")
    click.echo(f"  {len(lags) / count / seconds:.0f} frames a second from each world")
    click.echo(f"  their lateness: {spread(lags)}")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--game", "name", type=click.Choice([*OUTINGS]), default="meadows")
@click.option("--only", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--minutes", type=click.FloatRange(2, 600), default=60, help="Played for `hour`.")
@click.option("--worlds", type=click.IntRange(1, 100), default=20)
@click.option("--seconds", type=click.FloatRange(3, 600), default=60, help="Measured in `crowd`.")
@folder_option
def main(
    name: str,
    parts: tuple[str, ...],
    minutes: float,
    worlds: int,
    seconds: float,
    folder: str | None,
) -> None:
    if "hour" in parts:
        measure_hour(name, minutes)
    if "crowd" in parts:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            run(measure_crowd(Path(scratch), name, worlds, seconds))


if __name__ == "__main__":
    main()
