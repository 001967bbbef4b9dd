"""A player's device: it connects, follows its matches, and notes all of that in the ledger."""

import asyncio
from random import Random as Twister

from tests.faults.simulation.ledger import Exchange, Sighting
from tests.faults.simulation.network import Connection, Dropped

FROM_THE_START = ("create", "pair", "again")
SUBSCRIBING = ("watch", "join", *FROM_THE_START)


class Device:
    """`tables` has the latest update of each match, and `known` what this connection has seen."""

    def __init__(self, name, world):
        self.name = name
        self.random = Twister(f"{world.seed}/{name}")
        self.player = self.token = self.connection = None
        self.tables = {}
        self.known = {}
        self._world = world
        self._ledger = world.ledger

    @property
    def is_connected(self):
        return self.connection is not None and not self.connection.is_dropped

    async def connect(self):
        """To any machine. It asks for what it has missed of each match."""
        machine = self.random.choice(self._world.machines)
        self.known = {}
        line_random = Twister(self.random.random())
        self.connection = Connection(machine, line_random, self._check_on_disk, self._receive)

        who = {"token": self.token} if self.token else {"name": self.name}
        scenes = self.random.random() < 0.2
        hello = await self._insist("hello", protocol=1, news=True, scenes=scenes, **who)
        self.player, self.token = hello["player"], hello["token"]

        await self._insist("enter_lobby")
        for match, update in list(self.tables.items()):
            await self._insist("watch", match=match, since=update["version"])

    async def ask(self, op, **fields):
        request, reply = {"op": op, **fields}, None
        key = fields.get("key")
        was_stored = bool(key and self._world.disk.versions_with_key(fields["match"], key))
        try:
            reply = await self.connection.ask(request)
        finally:
            self._ledger.exchanges.append(Exchange(self.player, request, reply, was_stored))
        return reply

    async def forget(self, match):
        await self.ask("unwatch", match=match)
        self.tables.pop(match, None)
        self.known.pop(match, None)

    async def _insist(self, op, **fields):
        for _ in range(3):
            if (reply := await self.ask(op, **fields))["op"] == "ok":
                return reply
            await asyncio.sleep(0.3)

        self.connection.drop()
        raise Dropped

    def _check_on_disk(self, frame):
        if frame["op"] == "update":
            match, version = frame["match"], frame["version"]
            is_stored = version <= self._world.disk.version_of(match)
            self._ledger.require(is_stored, "shown before it was stored", match, version)

    def _receive(self, frames, request):
        self._ledger.trace(self.name, frames)
        is_catching_up = request is not None and request["op"] in SUBSCRIBING
        if is_catching_up and frames[0]["op"] == "ok":
            self._expect_events(request, frames[0])

        for update in (frame for frame in frames if frame["op"] == "update"):
            match = update["match"]
            sighting = Sighting(self.player, update, self.known.get(match), is_catching_up)
            self._ledger.sightings[match].append(sighting)
            self.tables[match], self.known[match] = update, update["version"]

    def _expect_events(self, request, reply):
        if "since" in request:
            self.known.setdefault(request["match"], request["since"])
        elif request["op"] in FROM_THE_START and request.get("game") != "story":
            self.known.setdefault(reply["match"], 0)
