"""One round of load on one server, which is the same code for every contender."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Protocol

import aiohttp

from ops.bench.harness import PATIENCE_SECONDS, Server, together

# Lets the server finish what came before a measurement, such as closing connections.
SETTLE_SECONDS = 0.05


class AnyTable(Protocol):
    @property
    def is_over(self) -> bool: ...

    async def move(self) -> float: ...

    async def close(self) -> None: ...


Opener = Callable[[aiohttp.ClientSession, int], Awaitable[AnyTable]]


@dataclass
class Round:
    """Totals over the measured parts of a round, with a latency for each move."""

    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    server_seconds: float = 0
    load_seconds: float = 0
    resident_bytes: int = 0

    @asynccontextmanager
    async def measuring(self, server: Server) -> AsyncIterator[None]:
        await asyncio.sleep(SETTLE_SECONDS)
        server_before, load_before = server.cpu_seconds(), time.process_time()
        began = time.perf_counter()
        yield

        self.seconds += time.perf_counter() - began
        self.load_seconds += time.process_time() - load_before
        await asyncio.sleep(SETTLE_SECONDS)
        self.server_seconds += server.cpu_seconds() - server_before
        self.resident_bytes = server.resident_bytes()

    async def play(self, table: AnyTable) -> None:
        while not table.is_over:
            sent = time.perf_counter()
            self.latencies.append(await table.move() - sent)


@dataclass
class Load:
    """Each of the `lanes` plays one match after another, as fast as it is answered."""

    server: Server
    open_table: Opener
    lanes: int
    made_ahead: int
    seeds: "itertools.count[int]" = field(default_factory=itertools.count)

    async def round(self, mode: str, seconds: float) -> Round:
        measured = Round()
        deadline = time.perf_counter() + seconds

        async with asyncio.timeout(seconds + PATIENCE_SECONDS), self.server.session() as http:
            if mode == "whole":
                await self._whole_matches(http, measured, deadline)
            else:
                await self._moves_only(http, measured, deadline)
        return measured

    async def _whole_matches(
        self, http: aiohttp.ClientSession, measured: Round, deadline: float
    ) -> None:
        async def lane() -> None:
            while time.perf_counter() < deadline:
                table = await self.open_table(http, next(self.seeds))
                await measured.play(table)
                await table.close()

        async with measured.measuring(self.server):
            await together(lane() for _ in range(self.lanes))

    async def _moves_only(
        self, http: aiohttp.ClientSession, measured: Round, deadline: float
    ) -> None:
        async def make() -> list[AnyTable]:
            return [await self.open_table(http, next(self.seeds)) for _ in range(self.made_ahead)]

        async def play(tables: list[AnyTable]) -> None:
            for table in tables:
                await measured.play(table)

        while time.perf_counter() < deadline:
            lanes = await together(make() for _ in range(self.lanes))
            async with measured.measuring(self.server):
                await together(map(play, lanes))
            await together(table.close() for tables in lanes for table in tables)
