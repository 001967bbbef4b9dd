"""One run: players arrive, faults come and go, calm returns, and every match is ended."""

import asyncio
from random import Random as Twister

from tests.faults.simulation.devices import Device
from tests.faults.simulation.disk import Disk
from tests.faults.simulation.ledger import Ledger
from tests.faults.simulation.machines import Machine
from tests.faults.simulation.network import Dropped
from tests.faults.simulation.players import Habits
from tests.faults.simulation.virtual import elapsed, wall_millis

PLAYERS = 6
WITH_TWO_DEVICES = 3
RECOVERY_SECONDS = 6
CATCH_UP_SECONDS = 3
OUTAGES = ("full", "down", "stalled", "hung")

# The store's heartbeat cannot tell a shorter gap from a slow moment.
SHORTEST_OUTAGE_SECONDS = 3.5

MEMBERS = """
    SELECT id, player FROM members JOIN streams ON number = stream
    WHERE role = ? ORDER BY number, player
"""


class World:
    """An even seed has one server, and an odd one two nodes on the one store."""

    def __init__(self, seed, folder):
        self.seed = seed
        self.ledger = Ledger()
        self.disk = Disk(folder, seed)
        names, links = ("ab", []) if seed % 2 else ("a", None)
        self.machines = [Machine(name, self.disk, links) for name in names]
        self._devices = []
        self._random = Twister(f"{seed}/faults")

    async def run(self, seconds):
        for machine in self.machines:
            await machine.start()
        habits = await self._gather_players()

        until, is_calm = elapsed() + seconds, asyncio.Event()
        async with asyncio.TaskGroup() as lives:
            for each in habits:
                lives.create_task(each.live(is_calm.is_set))
            troubles = (self._trouble_the_disk, self._trouble_a_server, self._drop_a_line)
            await asyncio.gather(*(self._repeat(trouble, until) for trouble in troubles))
            is_calm.set()

        await asyncio.sleep(RECOVERY_SECONDS)
        await self._check_that_nothing_is_stuck()
        try:
            await self._end_every_match()
        except Dropped:
            self.ledger.violations.append("a player cannot come back once all is calm")
        await asyncio.sleep(RECOVERY_SECONDS)
        for machine in self.machines:
            await machine.kill()

    async def _gather_players(self):
        habits, everyone = [], []
        for number in range(PLAYERS):
            token, unanswered = None, {}
            for kind in ("phone", "laptop")[: 1 + (number < WITH_TWO_DEVICES)]:
                device = Device(f"{kind}{number}", self)
                device.token = token
                await device.connect()
                token = device.token
                self._devices.append(device)
                habits.append(Habits(device, everyone, unanswered))
            everyone.append(device.player)
        return habits

    async def _repeat(self, trouble, until):
        while elapsed() < until:
            await trouble()

    async def _pause(self, shortest, longest):
        await asyncio.sleep(self._random.uniform(shortest, longest))

    def _note(self, fault):
        self.ledger.counts[fault] += 1
        self.ledger.trace(fault)

    async def _trouble_the_disk(self):
        await self._check_that_watchers_catch_up()
        await self._pause(0, 5)
        condition = self._random.choice(["flaky", "flaky", "flaky", "slow", *OUTAGES])
        self._note(f"disk {condition}")

        began, self.disk.condition = wall_millis(), condition
        await self._pause(SHORTEST_OUTAGE_SECONDS, 12)
        self.disk.condition = "sound"
        if condition in OUTAGES:
            self.ledger.outages.append((began, wall_millis()))

    async def _trouble_a_server(self):
        await self._pause(5, 25)
        victim = self._random.choice(self.machines)
        if victim.link and self._random.random() < 0.5:
            self._note("links cut")
            victim.link.cut()
            await self._pause(0.1, 8)
            victim.link.is_cut = False
        else:
            await self._restart(self._random.choice([[victim], self.machines]))

    async def _restart(self, victims):
        self._note("restarts")
        for machine in victims:
            await machine.kill()

        began = wall_millis()
        await self._pause(SHORTEST_OUTAGE_SECONDS if len(self.machines) > 1 else 0.1, 15)
        if victims == self.machines:
            self.ledger.outages.append((began, wall_millis()))
        for machine in victims:
            await machine.start()

    async def _drop_a_line(self):
        await self._pause(0, 2)
        device = self._random.choice(self._devices)
        if device.is_connected:
            self._note("lines dropped")
            device.connection.drop(noticed_after=self._random.choice([0, 0, 8]))

    async def _check_that_watchers_catch_up(self):
        """On a sound disk, whoever stays at a table soon hears of all that was stored."""
        watched = [
            (device, device.connection, match, self.disk.version_of(match))
            for device in self._devices
            for match in device.known
        ]
        await asyncio.sleep(CATCH_UP_SECONDS)

        for device, connection, match, version in watched:
            is_told = connection.is_dropped or device.known.get(match, version) >= version
            self.ledger.require(is_told, "a watcher is left behind", match, version, device.name)

    async def _check_that_nothing_is_stuck(self):
        due = self.disk.sql("SELECT id, version FROM streams WHERE wake_at <= ?", wall_millis())
        await self._check_that_watchers_catch_up()

        for match, version in due:
            has_moved = self.disk.version_of(match) > version
            self.ledger.require(has_moved, "a bot or a deadline is stuck", match, version)

    async def _end_every_match(self):
        """Saves are opened first, to make any errand that is due, and last, to count them."""
        devices = {device.player: device for device in self._devices}
        for device in devices.values():
            if not device.is_connected:
                await device.connect()

        for role in ("owner", "playing", "owner"):
            for match, player in self.disk.sql(MEMBERS, role):
                replies = [await devices[player].ask("watch", match=match)]
                if role == "playing":
                    replies.append(await devices[player].ask("act", match=match, action="resign"))

                is_served = all(reply.get("code") != "unavailable" for reply in replies)
                self.ledger.require(is_served, "a match cannot go on", match, replies)

        still_seated = self.disk.sql(MEMBERS, "playing")
        self.ledger.require(not still_seated, "a match cannot be left", still_seated)
