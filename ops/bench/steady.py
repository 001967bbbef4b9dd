"""Tables of tic-tac-toe that move by a timetable, however slowly they are answered."""

import asyncio
import gc
import math
import time
from dataclasses import dataclass, field

import aiohttp
import click

from ops.bench.harness import PATIENCE_SECONDS, Server, spread, together
from ops.bench.tables import DRAWN_GAME, Table

OPENING_AT_ONCE = 50
SETTLE_SECONDS = 1

# A table answers the server's pings only as it moves.
LONGEST_PERIOD_SECONDS = 8


@dataclass
class Pace:
    """Times run from when a move was due, so a stall counts for every move that it holds up."""

    latencies: list[float] = field(default_factory=list)
    send_delays: list[float] = field(default_factory=list)
    server_load: float = 0
    resident_bytes: int = 0

    def __str__(self) -> str:
        return (
            f"  {len(self.latencies):,} moves to the opponent: {spread(self.latencies)}\n"
            f"  of which waiting to be sent: {spread(self.send_delays)}\n"
            f"  the server used {self.server_load:.0%} of a core"
        )


async def steady_play(
    server: Server, tables: int, rate: float, seconds: float, *, scenes: bool = True
) -> Pace:
    """The tables move in turn, `rate` moves a second in all, and start again when they finish."""
    if tables / rate > LONGEST_PERIOD_SECONDS:
        raise click.UsageError(f"each table must move every {LONGEST_PERIOD_SECONDS} seconds.")

    async with server.session() as http:
        timetable = _Timetable(tables, rate)
        playing = [timetable.play(http, number, scenes) for number in range(tables)]
        try:
            await together([timetable.measure(server, seconds), *playing])
        finally:
            gc.enable()
    return timetable.pace


class _Timetable:
    def __init__(self, tables: int, rate: float) -> None:
        self.pace = Pace()
        self._rate = rate
        self._period = tables / rate
        self._opening = asyncio.Semaphore(OPENING_AT_ONCE)
        self._unseated = tables
        self._all_seated = asyncio.Event()
        self._begins = self._ends = math.inf

    async def measure(self, server: Server, seconds: float) -> None:
        await self._all_seated.wait()

        # A collection among this many connections would be charged to the server's latency.
        gc.disable()
        await asyncio.sleep(SETTLE_SECONDS)

        used_before = server.cpu_seconds()
        self._begins = time.perf_counter()
        self._ends = self._begins + seconds
        await asyncio.sleep(seconds)

        self.pace.server_load = (server.cpu_seconds() - used_before) / seconds
        self.pace.resident_bytes = server.resident_bytes()

    async def play(self, http: aiohttp.ClientSession, number: int, scenes: bool) -> None:
        table = await self._seat(http, number, scenes)
        await self._wait_for_the_rest(table)
        due = number / self._rate

        while (due := self._turn_after(due)) < self._ends:
            await asyncio.sleep(due - time.perf_counter())
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._move(table, due)

        # A socket closes once nothing refers to it, and all must last until memory is read.
        await asyncio.sleep(self._ends + SETTLE_SECONDS - time.perf_counter())

    async def _seat(self, http: aiohttp.ClientSession, number: int, scenes: bool) -> Table:
        async with self._opening, asyncio.timeout(PATIENCE_SECONDS):
            table = await Table.open(http, scenes=scenes, news=True)

            # Matches then end evenly, not all at once.
            for _ in range(number % len(DRAWN_GAME)):
                await table.move()

        self._unseated -= 1
        if not self._unseated:
            self._all_seated.set()
        return table

    async def _wait_for_the_rest(self, table: Table) -> None:
        async with asyncio.TaskGroup() as group:
            idlers = [group.create_task(client.idle()) for client in (table.host, table.guest)]
            await self._all_seated.wait()
            for idler in idlers:
                idler.cancel()

    def _turn_after(self, due: float) -> float:
        """Turns that were missed before the measurement began are dropped, and no others."""
        earliest = min(time.perf_counter(), self._begins)
        return due + self._period * max(1, math.ceil((earliest - due) / self._period))

    async def _move(self, table: Table, due: float) -> None:
        sent = time.perf_counter()
        delivered = await table.move()

        if due >= self._begins:
            # The loop's timers count whole milliseconds, and may wake a little early.
            intended = min(due, sent)
            self.pace.latencies.append(delivered - intended)
            self.pace.send_delays.append(sent - intended)

        if table.is_over:
            await table.start()
