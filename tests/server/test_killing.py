"""Real processes, killed without warning."""

import asyncio
import contextlib
import json
import signal

from websockets.exceptions import ConnectionClosed

from domain.randomness import Random
from tests.support.servers import eventually, run_server_command
from tests.support.wire import seat_two

TABLES = 8
KILLS = 3


class Toggler:
    """Plays as fast as it is answered. Each action flips one flag, so a repeat would show."""

    def __init__(self, client, match):
        self.client = client
        self.match = match
        self.acknowledged = {}

    async def send_next(self):
        key = str(len(self.acknowledged))
        reply = await self.client.ok("act", match=self.match, action="flag 1 1", key=key)
        self.acknowledged[key] = reply["version"]

    async def run(self):
        with contextlib.suppress(ConnectionClosed):
            for _ in range(100_000):
                await self.send_next()

    def stored(self, process):
        query = """
            SELECT key, events.version FROM events JOIN streams ON number = stream
            WHERE id = ? AND key IS NOT NULL
        """
        return dict(process.sql(query, self.match))


async def test_no_acknowledged_action_is_lost_and_none_is_doubled(process):
    await process.start()
    togglers = []
    for _ in range(TABLES):
        client = await process.guest(scenes=False)
        togglers.append(Toggler(client, await client.create("minesweeper", ["me"])))

    def total():
        return sum(len(toggler.acknowledged) for toggler in togglers)

    random = Random("kills")
    for _ in range(KILLS):
        enough = total() + random.between(50, 300)
        running = asyncio.gather(*(toggler.run() for toggler in togglers))
        await eventually(lambda enough=enough: total() >= enough)
        await process.kill()
        await running
        await process.start()

        for toggler in togglers:
            assert toggler.acknowledged.items() <= toggler.stored(process).items()

            # This is the action that was under way, which may or may not have been stored.
            toggler.client = await process.returning(toggler.client, scenes=False)
            await toggler.send_next()
            assert toggler.acknowledged == toggler.stored(process)

            board = (await toggler.client.watch(toggler.match))["view"]["board"]
            assert (board[0][0] == "F") == (len(toggler.acknowledged) % 2 == 1)

    assert run_server_command("verify", "--data", process.data).returncode == 0


async def test_a_bot_carries_on_after_a_kill_with_nobody_connected(process):
    await process.start("--bot-pause", "30")
    client = await process.guest()
    match = await client.create("tictactoe", ["me", "bot:hard"])
    await client.act(match, "a1")
    await process.kill()

    bot_moves = "SELECT action FROM events WHERE actor = 'bot:1'"
    assert process.sql(bot_moves) == []
    await process.start()
    assert await eventually(lambda: process.sql(bot_moves)) == [("b2",)]


async def test_logs_carry_the_match_and_player_but_no_token_and_a_signal_stops_cleanly(process):
    await process.start()
    first, second = await process.guest(), await process.guest()
    match = await seat_two(first, second)
    await (await process.returning(first)).ok("act", match=match, action="a1")

    process.process.send_signal(signal.SIGTERM)
    assert await process.process.wait() == 0

    text = process.log.read_text()
    lines = {line["event"]: line for line in map(json.loads, text.splitlines())}
    assert (lines["action stored"]["match"], lines["action stored"]["player"]) == (
        match,
        first.player,
    )
    assert first.token not in text and "stopped" in lines
