"""A real PostgreSQL server on loopback, in a folder of its own."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import asyncpg
import pytest

from tests.support.wire import PATIENCE

# The data is thrown away, and it is PostgreSQL's own business that a sync works.
SETTINGS = "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"


class Postgres:
    def __init__(self, programs, folder, owner):
        self._programs = programs
        self._folder = folder
        self._owner = owner
        self._numbers = itertools.count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    @classmethod
    @contextmanager
    def running(cls):
        # PostgreSQL refuses to run as root.
        owner = "postgres" if os.geteuid() == 0 else None
        programs = _programs()

        with tempfile.TemporaryDirectory() as folder:
            if owner:
                shutil.chown(folder, owner)
            server = cls(programs, folder, owner)
            server._run("initdb", "--no-sync", "--auth=trust", "--username=bunker", "-E", "UTF8")
            server.start()
            try:
                yield server
            finally:
                server.stop()

    def start(self):
        options = f"{SETTINGS} -p {self.port}"
        self._run("pg_ctl", "start", "--wait", "--log=server.log", "--options", options)

    def stop(self):
        """As a crash would: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    async def new_database(self):
        name = f"test_{next(self._numbers)}"
        connection = await asyncpg.connect(self._url("postgres"))
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()
        return self._url(name)

    def _url(self, name):
        return f"postgresql://bunker@127.0.0.1:{self.port}/{name}?sslmode=disable"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", f"{self._folder}/data", *arguments]
        options = {"cwd": self._folder, "user": self._owner, "timeout": PATIENCE}
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)


def _programs():
    """Debian keeps the server's programs off the PATH."""
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    if not any(found):
        pytest.skip("PostgreSQL is not installed")
    return Path(found[0]).parent
