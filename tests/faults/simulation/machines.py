"""Servers that can be killed, and the lossy link between them."""

import asyncio
import contextvars
from functools import partial
from unittest.mock import patch

import msgspec

from domain.registry import installed_games
from server.clock import Clock
from server.cluster.channel import POLL_SECONDS
from server.cluster.node import Node
from server.core import Core
from server.errors import StoreError
from server.settings import Settings
from server.store import Store
from tests.faults.simulation.disk import FaultyDatabase
from tests.faults.simulation.virtual import wall_seconds

GRACE_SECONDS = 4
NOTICE_SECONDS = 0.003

_machine = contextvars.ContextVar("machine", default=None)


def task_of_a_machine(loop, coroutine, **options):
    """A task factory, by which a kill finds all that a server had under way."""
    task = asyncio.Task(coroutine, loop=loop, **options)
    if machine := _machine.get():
        machine.tasks[task] = None
        task.add_done_callback(machine.tasks.pop)
    return task


class Machine:
    """`core` is None while it does not serve. With `links`, it is one node of several."""

    def __init__(self, name, disk, links):
        self.name = name
        self.core = None
        self.link = None
        self.tasks = {}
        self.connections = []
        self._disk = disk
        self._links = links
        self._database = None

    def spawn(self, coroutine):
        context = contextvars.copy_context()
        context.run(_machine.set, self)
        return context.run(asyncio.create_task, coroutine)

    async def start(self):
        """A server that cannot reach its store exits, and is started again."""
        while True:
            try:
                return await self.spawn(self._boot())
            except StoreError:
                await self.kill()
                await asyncio.sleep(1)

    async def kill(self):
        """Every way out is cut first, so no `finally` can do what a killed process could not."""
        self.core = None
        while self.connections:
            self.connections.pop().drop()
        if self.link:
            self.link.close()

        while self.tasks:
            for task in self.tasks:
                task.cancel()
            await asyncio.sleep(0)
        self._database.abandon()

    async def _boot(self):
        self._database = FaultyDatabase.on(self._disk, self.name)
        settings = Settings(
            data=self._disk.path.parent, grace_seconds=GRACE_SECONDS, bot_pause_seconds=0.3
        )
        core = Core(settings, Store(self._database), Clock(wall_seconds), installed_games())

        if self._links is not None:
            with patch("server.cluster.node.Channel", self._new_link):
                node = Node(core, "simulated")
            await node.start()

        await core.start()
        self.core = core

    def _new_link(self, url, *callbacks):
        self.link = Link(f"{self.name}-{len(self._links)}", self._links, *callbacks)
        return self.link


class Link:
    """A channel between nodes. While cut it loses notices and its lock, and learns that late."""

    def __init__(self, node, links, on_message, on_connect, on_leadership):
        self.node = node
        self.is_cut = False
        self._is_open = self._has_lock = False
        self._links = links
        self._on_message = on_message
        self._on_connect = on_connect
        self._on_leadership = on_leadership
        self._incoming = asyncio.Queue()
        links.append(self)

    async def open(self):
        self._is_open = True
        self._on_connect()

    def cut(self):
        self.is_cut = True
        self.close()

    def close(self):
        self._is_open = self._has_lock = False

    def send(self, line):
        # A notice may list a set's members, which are in another order in each process.
        line = msgspec.json.encode(msgspec.json.decode(line), order="sorted").decode()
        for other in self._links:
            if self._is_open and other._is_open and other is not self:
                other._incoming.put_nowait(partial(other._on_message, self.node, line))

    async def run(self):
        await asyncio.gather(self._keep_in_touch(), self._listen())

    async def _keep_in_touch(self):
        while True:
            if not self._is_open and not self.is_cut:
                await self.open()
            if self._is_open and not any(link._has_lock for link in self._links):
                self._has_lock = True
            self._on_leadership(self._has_lock)
            await asyncio.sleep(POLL_SECONDS)

    async def _listen(self):
        while True:
            deliver = await self._incoming.get()
            await asyncio.sleep(NOTICE_SECONDS)
            deliver()
