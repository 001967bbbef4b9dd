"""Real servers for tests: in this process with a clock of our own, or as a process to kill."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import AsyncExitStack, closing
from pathlib import Path

from domain.registry import installed_games
from server.clock import Clock
from server.place import Place, opened_store
from server.serving import listen, running
from server.settings import Settings
from server.store.sqlite import DATABASE_FILE
from tests.support.wire import PATIENCE, Client

ROOT = Path(__file__).parents[2]
NOON = 1_800_000_000


class Host:
    """What both kinds of server offer."""

    def __init__(self, data, database=None):
        self.data = data
        self.database = database
        self.url = None
        self.port = 0
        self._clients = []

    async def connect(self, **options):
        self._clients.append(await Client.connect(self.url, **options))
        return self._clients[-1]

    async def guest(self, name="Guest", **fields):
        return await (await self.connect()).hello(name=name, **fields)

    async def returning(self, client, **fields):
        return await (await self.connect()).hello(token=client.token, **fields)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.data / DATABASE_FILE)) as database, database:
            return database.execute(query, values).fetchall()

    def drop_clients(self):
        while self._clients:
            self._clients.pop().socket.transport.abort()


class LocalHost(Host):
    """Its clock stands still until `seconds` is changed, which is downtime, or by `wait`."""

    def __init__(self, data, database=None):
        super().__init__(data, database)
        self.seconds = NOON
        self._stack = AsyncExitStack()

    async def start(self, games=None, **settings):
        defaults = {"rate_limit": False, "think_seconds": 0, "bot_pause_seconds": 0}
        listener = self._stack.enter_context(listen("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        place = Place(self.data, self.database)
        self.store = await self._stack.enter_async_context(opened_store(place, create=True))

        chosen = Settings(data=self.data, database=self.database, **defaults | settings)
        clock = Clock(lambda: self.seconds)
        server = running(chosen, listener, self.store, clock, games or installed_games())
        self.core, self.site, self.url = await self._stack.enter_async_context(server)
        return self

    async def stop(self):
        self.drop_clients()
        await self._stack.aclose()

    async def wait(self, seconds):
        await self.core.advance(round(seconds * 1000))

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)


class ProcessHost(Host):
    def __init__(self, data, database=None):
        super().__init__(data, database)
        self.process = None
        self.log = data / "test.log"

    async def start(self, *flags):
        quick = ["--think", "0", "--bot-pause", "0", "--no-rate-limit", "--log-level", "debug"]
        place = ["--data", str(self.data), "--port", str(self.port)]
        if self.database:
            place += ["--database", self.database]
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *server_command("serve", *place, *quick, *flags), stderr=log, cwd=ROOT
            )

        self.url = (await eventually(self._notice))["url"]
        self.port = int(self.url.rpartition(":")[2])
        return self

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    async def stop(self):
        self.drop_clients()
        await self.kill()

    def _notice(self):
        assert self.process.returncode is None, self.log.read_text()
        path = self.data / "server.json"
        notice = json.loads(path.read_text()) if path.exists() else {}
        return notice if notice.get("pid") == self.process.pid else None


async def eventually(check):
    """Waits for something outside the event loop, such as another process."""
    async with asyncio.timeout(PATIENCE):
        while not (found := check()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found


def server_command(*arguments):
    return [sys.executable, "-m", "server", *map(str, arguments)]


def run_server_command(*arguments, **options):
    command = server_command(*arguments)
    options = {"capture_output": True, "encoding": "utf-8", "timeout": PATIENCE, **options}
    return subprocess.run(command, cwd=ROOT, check=False, **options)
