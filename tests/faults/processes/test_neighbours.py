"""A worker or a client that goes wrong beside tables that are playing."""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.frames import Frame, Opcode

from tests.faults.processes.probing import metric
from tests.support.servers import eventually
from tests.support.wire import PATIENCE

FLOODERS = 3
MOST_BURSTS = 200
BURST = 200 * [
    '{"op":"ping","id":1}',
    '{"op":"act","id":2,"match":"nowhere","action":"x"}',
    '{"op":"no such op","id":3}',
    "[[[[",
]


def workers_of(process):
    workers = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_child = f"PPid:\t{process.process.pid}\n" in (folder / "status").read_text()
            if is_child and b"spawn_main" in (folder / "cmdline").read_bytes():
                workers.append(int(folder.name))
    return workers


@pytest.mark.skipif(sys.platform != "linux", reason="the workers are found through /proc")
async def test_bots_and_people_play_on_when_a_thinking_worker_is_killed(process, load):
    await load.start()
    await load.pause()
    watcher = await process.guest(scenes=False)
    match = await watcher.create("go", ["bot:hard", "bot:hard"])
    await watcher.until(match, lambda update: update["version"] > 5)

    await load.plays_on()
    victim = workers_of(process)[0]
    os.kill(victim, signal.SIGKILL)
    await load.plays_on()
    await load.pause()

    await eventually(lambda: victim not in workers_of(process))
    version = (await watcher.watch(match))["version"]
    await watcher.until(match, lambda update: update["version"] > version + 2)
    assert await metric(process, "bunker_faults_total") == 0
    await load.check_and_verify()

    orphans = workers_of(process)
    await process.kill()
    await eventually(lambda: not any(map(is_running, orphans)))


def is_running(pid):
    with suppress(OSError):
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())
    return False


async def test_a_client_that_never_reads_is_dropped_and_can_catch_up(process, load):
    await load.start("--max-backlog-bytes", "100000")
    deaf = await process.guest()
    for toggler in load.togglers:
        await deaf.watch(toggler.match)
    deaf.socket.transport.pause_reading()

    async with asyncio.timeout(PATIENCE):
        while not await metric(process, "bunker_slow_readers_total"):
            await load.plays_on()
    await load.plays_on()
    await load.check_and_verify()
    assert await metric(process, "bunker_slow_readers_total") == 1

    match = load.togglers[0].match
    since = (await deaf.until(match))["version"]
    missed = await (await process.returning(deaf)).watch(match, since=since)
    versions = [event["version"] for event in missed["events"]]
    assert versions == list(range(since + 1, max(load.togglers[0].acknowledged.values()) + 1))


async def flood(client, is_enough):
    """Keeps a burst waiting behind the one that is being answered. Every frame gets its reply."""
    burst = b"".join(Frame(Opcode.TEXT, text.encode()).serialize(mask=True) for text in BURST)
    client.socket.transport.write(burst)

    for _ in range(MOST_BURSTS):
        client.socket.transport.write(burst)
        ids = [json.loads(await client.socket.recv())["id"] for _ in BURST]
        assert ids == [1, 2, 3, None] * (len(BURST) // 4)
        if is_enough():
            return
    pytest.fail("the tables stood still for as long as the flood lasted")


async def test_tables_play_on_through_a_flood(process, load):
    await load.start()
    flooders = [await process.guest() for _ in range(FLOODERS)]

    playing = asyncio.create_task(load.plays_on(30))
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(playing, *(flood(client, playing.done) for client in flooders))
    assert not any(toggler.failures for toggler in load.togglers)
    await load.check_and_verify()
