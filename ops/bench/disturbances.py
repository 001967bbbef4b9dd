"""Loads that should not hold up other tables.

Each runs in a process of its own, so that reading its frames delays no measured move.
"""

import asyncio
import itertools
import multiprocessing
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from multiprocessing.connection import Connection
from random import Random
from typing import Any

import aiohttp
import click

from ops.bench.harness import Client, Server, run, together
from ops.bench.tables import Table, any_legal

WATCHED_MOVE_SECONDS = 0.5
BOT_GAMES = ("chess", "go")

# It calls the function once it is at full strength, and adds times to the list until cancelled.
Disturbance = Callable[
    [aiohttp.ClientSession, int, Callable[[], None], list[float]], Coroutine[Any, Any, None]
]


async def spectators(
    http: aiohttp.ClientSession, count: int, ready: Callable[[], None], times: list[float]
) -> None:
    """Times each move of a game of chess until the last spectator has it."""
    table = await Table.open(http, game="chess", news=True)
    audience = [await Client.connect(http, news=True) for _ in range(count)]

    while True:
        await together(client.subscribe("watch", match=table.match) for client in audience)
        ready()

        while not table.is_over:
            sent = time.perf_counter()
            await table.move()
            for client in audience:
                await client.reach(table.match, table.host.update.version)
            times.append(time.perf_counter() - sent)
            await asyncio.sleep(sent + WATCHED_MOVE_SECONDS - time.perf_counter())
        await table.start()


async def hard_bots(
    http: aiohttp.ClientSession, count: int, ready: Callable[[], None], times: list[float]
) -> None:
    """Times each answer of a bot. Its opponent moves at once, so it is always thinking."""

    async def oppose(seed: int, game: str) -> None:
        person, random = await Client.connect(http, news=True), Random(seed)
        while True:
            match = await person.subscribe("create", game=game, seats=["me", "bot:hard"])
            while person.update.status != "finished":
                sent = time.perf_counter()
                acted = await person.ask("act", match=match, action=any_legal(person, random))
                await person.reach(match, acted.version)
                await _own_turn(person, match)
                times.append(time.perf_counter() - sent)
                if len(times) >= count:
                    ready()

    await together(map(oppose, range(count), itertools.cycle(BOT_GAMES)))


async def _own_turn(person: Client, match: str) -> None:
    while not person.update.legal and person.update.status != "finished":
        await person.reach(match, person.update.version + 1)


@asynccontextmanager
async def disturbed(
    server: Server, disturbance: Disturbance, count: int
) -> AsyncIterator[list[float]]:
    """Enters once the load is at full strength. The list has its times after the exit."""
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=_in_process, args=(server, disturbance, count, theirs))
    process.start()
    theirs.close()

    times: list[float] = []
    try:
        await asyncio.to_thread(ours.recv)
        yield times
        ours.send("stop")
        times += await asyncio.to_thread(ours.recv)
    except (EOFError, ConnectionError):
        raise click.ClickException("the second load failed, and has said why above") from None
    finally:
        process.terminate()
        process.join()


def _in_process(server: Server, disturbance: Disturbance, count: int, pipe: Connection) -> None:
    times: list[float] = []
    is_ready, must_stop = asyncio.Event(), asyncio.Event()

    async def report() -> None:
        await is_ready.wait()
        times.clear()
        pipe.send("ready")
        asyncio.get_running_loop().add_reader(pipe.fileno(), must_stop.set)
        await must_stop.wait()
        asyncio.get_running_loop().remove_reader(pipe.fileno())
        pipe.recv()
        pipe.send(times)

    async def disturb() -> None:
        async with server.session() as http:
            await together([report(), disturbance(http, count, is_ready.set, times)])

    run(disturb())
