"""A client written from the protocol page alone, to talk to real servers."""

import asyncio
import itertools
import json
from collections import defaultdict, deque

from websockets.asyncio.client import connect

# Only ever reached when a test is about to fail.
PATIENCE = 60


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.updates = []
        self.frames = []
        self.player = self.token = self.name = None
        self._unread = defaultdict(deque)
        self._ids = itertools.count(1)

    @classmethod
    async def connect(cls, url, **options):
        address = url.replace("http", "ws", 1) + "/ws"
        return cls(await connect(address, proxy=None, max_size=None, close_timeout=1, **options))

    async def hello(self, **fields):
        reply = await self.ok("hello", protocol=1, **fields)
        self.player, self.token, self.name = reply["player"], reply["token"], reply["name"]
        return self

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            frame = json.loads(await self.socket.recv())
        self.frames.append(frame)
        self._unread[frame["op"]].append(frame)
        if frame["op"] == "update":
            self.updates.append(frame)
        return frame

    async def raw(self, text):
        """Sends anything, and returns the next reply."""
        await self.socket.send(text)
        while (frame := await self.receive())["op"] not in ("ok", "error"):
            pass
        return frame

    async def ask(self, op, **fields):
        request_id = next(self._ids)
        reply = await self.raw(json.dumps({"op": op, "id": request_id, **fields}))
        assert reply["id"] == request_id
        return reply

    async def ok(self, op, **fields):
        reply = await self.ask(op, **fields)
        assert reply["op"] == "ok", reply
        return reply

    async def refused(self, op, **fields):
        """The code and the message."""
        reply = await self.ask(op, **fields)
        assert reply["op"] == "error", reply
        return reply["code"], reply["message"]

    async def create(self, game, seats, **fields):
        match = (await self.ok("create", game=game, seats=seats, **fields))["match"]
        await self.until(match)
        return match

    async def act(self, match, action, **fields):
        version = (await self.ok("act", match=match, action=action, **fields))["version"]
        return await self.until(match, lambda update: update["version"] >= version)

    async def watch(self, match, **fields):
        await self.ok("watch", match=match, **fields)
        while (frame := await self.receive())["op"] != "update" or frame["match"] != match:
            pass
        return frame

    async def news(self, op, condition=lambda frame: True):
        """Takes frames of a kind until one meets the condition."""
        while True:
            while self._unread[op]:
                if condition(frame := self._unread[op].popleft()):
                    return frame
            await self.receive()

    async def unread(self, op):
        """The frames of a kind that had been sent by now."""
        await self.ok("ping")
        return list(self._unread[op])

    async def until(self, match, condition=lambda update: True):
        """The latest update of a match, once it meets the condition."""
        while True:
            latest = next((each for each in reversed(self.updates) if each["match"] == match), None)
            if latest and condition(latest):
                return latest
            await self.receive()

    async def turn(self, match):
        return await self.until(match, lambda update: update["legal"] or update["result"])

    async def play_out(self, match):
        """Takes the first legal action until the end."""
        while not (update := await self.turn(match))["result"]:
            await self.act(match, update["legal"][0])
        return update


async def seat_two(first, second, game="tictactoe", **fields):
    match = await first.create(game, ["me", "open"], **fields)
    await second.ok("join", match=match)
    for client in (first, second):
        await client.until(match, lambda update: update["status"] == "playing")
    return match
