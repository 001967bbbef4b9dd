"""Tables that play as fast as they are answered, and remember what they were told."""

import asyncio

from websockets.exceptions import ConnectionClosed

from tests.faults.verifying import verified
from tests.support.servers import eventually

TABLES = 8
MOST_REQUESTS = 100_000
RETRY_SECONDS = 0.02

STORED = """
    SELECT key, events.version FROM events JOIN streams ON number = stream
    WHERE id = ? AND key IS NOT NULL
"""


class Toggler:
    """Each action flips one flag, so one that was lost or doubled would show on the board."""

    def __init__(self, client, match):
        self.client = client
        self.match = match
        self.acknowledged = {}
        self.shown = 0
        self.failures = 0
        self.close_code = None

    async def send_next(self):
        """An action that has had no `ok` goes again with the same key."""
        key = str(len(self.acknowledged))
        reply = await self.client.ask("act", match=self.match, action="flag 1 1", key=key)
        if reply["op"] == "ok":
            self.acknowledged[key] = reply["version"]
        else:
            assert reply["code"] == "unavailable", reply
            self.failures += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def run(self, pausing):
        try:
            for _ in range(MOST_REQUESTS):
                if pausing.is_set():
                    return
                await self.send_next()
        except ConnectionClosed as closed:
            self.close_code = closed.rcvd.code if closed.rcvd else 1006
        finally:
            self.shown = max([self.shown, *(each["version"] for each in self.client.updates)])


class Load:
    def __init__(self, process):
        self.togglers = []
        self._process = process
        self._pausing = asyncio.Event()
        self._playing = []

    @property
    def total(self):
        return sum(len(toggler.acknowledged) for toggler in self.togglers)

    async def start(self, *flags):
        await self._process.start(*flags)
        for _ in range(TABLES):
            client = await self._process.guest(scenes=False)
            self.togglers.append(Toggler(client, await client.create("minesweeper", ["me"])))
        await self.plays_on()

    async def plays_on(self, actions=10):
        """Ends once each table has had so many more actions acknowledged. They go on playing."""
        if not self._playing:
            self._pausing.clear()
            self._playing = [asyncio.create_task(each.run(self._pausing)) for each in self.togglers]

        goals = {toggler: len(toggler.acknowledged) + actions for toggler in self.togglers}

        def is_reached():
            assert not any(task.done() for task in self._playing), "a table has stopped"
            return all(len(toggler.acknowledged) >= goal for toggler, goal in goals.items())

        await eventually(is_reached)

    async def pause(self):
        self._pausing.set()
        await self.ended()

    async def ended(self):
        playing, self._playing = self._playing, []
        await asyncio.gather(*playing)

    async def come_back(self):
        for toggler in self.togglers:
            toggler.client = await self._process.returning(toggler.client, scenes=False)

    def stored(self, toggler):
        return dict(self._process.sql(STORED, toggler.match))

    async def check(self):
        """All that was acknowledged or shown is stored, and then nothing else is."""
        await self.pause()
        for toggler in self.togglers:
            stored = self.stored(toggler)
            assert toggler.acknowledged.items() <= stored.items()
            assert toggler.shown <= max(stored.values())

            # This is the action that was under way, which may or may not have been stored.
            await toggler.send_next()
            assert toggler.acknowledged == self.stored(toggler)

            board = (await toggler.client.watch(toggler.match))["view"]["board"]
            assert (board[0][0] == "F") == (len(toggler.acknowledged) % 2 == 1)

    async def check_and_verify(self):
        await self.check()
        outcome = await verified(self._process)
        assert outcome.exit_code == 0, outcome.output
        assert "Traceback" not in self._process.log.read_text()
