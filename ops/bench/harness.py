"""What the server's benchmarks share: a server process, a client and statistics. Linux only."""

import asyncio
import ctypes
import math
import resource
import secrets
import socket
import sys
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import aiohttp
import click
import msgspec
import uvloop

Answer = TypeVar("Answer")

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 120
KIB = 1024
MIB = 1024 * KIB

folder_option = click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False),
    help="Where to keep Bunker's data: on the disk to be measured, not one in memory.",
)


def run(benchmark: Coroutine[Any, Any, Answer]) -> Answer:
    """Raises the limit on open files first, which the servers inherit."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    return uvloop.run(benchmark)


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def session(self) -> aiohttp.ClientSession:
        unlimited = aiohttp.TCPConnector(limit=0)
        return aiohttp.ClientSession(
            f"http://{LOOPBACK}:{self.port}", connector=unlimited, raise_for_status=True
        )

    def cpu_seconds(self) -> float:
        """User and system time, of every thread and child process."""
        return sum(time.clock_gettime(_cpu_clock(pid)) for pid in self._processes())

    def resident_bytes(self) -> int:
        statuses = [Path(f"/proc/{pid}/statm").read_text() for pid in self._processes()]
        return sum(int(status.split()[1]) for status in statuses) * resource.getpagesize()

    def _processes(self) -> list[int]:
        pids = [self.pid]
        for children in Path(f"/proc/{self.pid}/task").glob("*/children"):
            pids += map(int, children.read_text().split())
        return pids


def _cpu_clock(pid: int) -> int:
    """/proc counts in hundredths of a second, too coarse for a short burst of moves."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise click.ClickException(f"process {pid} has stopped")
    return clock.value


@asynccontextmanager
async def serving(*command: str, env: Mapping[str, str] | None = None) -> AsyncIterator[Server]:
    """Runs the command with a free port as its last word, and waits until it listens."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]

    process = await asyncio.create_subprocess_exec(*command, str(port), env=env)
    try:
        while not _is_listening(port):
            if process.returncode is not None:
                raise click.ClickException(f"the server did not start: {' '.join(command)}")
            await asyncio.sleep(0.005)
        yield Server(process.pid, port)
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def bunker_command(name: str, folder: Path) -> list[str]:
    return [sys.executable, "-m", "server", name, "--data", str(folder)]


def bunker(folder: Path, *more: str) -> AbstractAsyncContextManager[Server]:
    """The usual server, with only the limits lifted that one address would run into."""
    flags = ["--no-rate-limit", "--log-level", "warning", "--host", LOOPBACK, *more]
    return serving(*bunker_command("serve", folder), *flags, "--port")


class Frame(msgspec.Struct, gc=False):
    """Only what the benchmarks read, so that they take little of the machine from the server."""

    op: str
    match: str = ""
    version: int = 0
    status: str = ""
    legal: tuple[str, ...] = ()
    token: str = ""
    message: str = ""


NO_UPDATE = Frame("update")

decode_frame = msgspec.json.Decoder(Frame).decode


class Client:
    """One connection to Bunker. It reads only while it waits, and keeps the latest update."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._requests = 0
        self._reply: str | None = None
        self.update = NO_UPDATE
        self.token = ""

    @classmethod
    async def connect(cls, http: aiohttp.ClientSession, **hello: Any) -> Self:
        """A new guest with a name of their own, unless `hello` has a token."""
        if "token" not in hello:
            hello["name"] = f"Guest {secrets.token_hex(6)}"

        client = cls(await http.ws_connect("/ws"))
        client.token = (await client.ask("hello", protocol=1, **hello)).token
        return client

    async def close(self) -> None:
        await self._socket.close()

    async def send(self, op: str, **fields: Any) -> None:
        self._requests += 1
        frame = msgspec.json.encode({"op": op, "id": self._requests, **fields})
        await self._socket.send_frame(frame, aiohttp.WSMsgType.TEXT)

    async def reply(self) -> str:
        """The whole text of the `ok` to what was last sent."""
        while self._reply is None:
            await self._read()
        reply, self._reply = self._reply, None
        return reply

    async def ask(self, op: str, **fields: Any) -> Frame:
        await self.send(op, **fields)
        return decode_frame(await self.reply())

    async def subscribe(self, op: str, **fields: Any) -> str:
        """Sends `create`, `join` or `watch`, and waits for the match's first update."""
        match: str = (await self.ask(op, **fields)).match or fields["match"]
        self.update = NO_UPDATE
        await self.reach(match, 0)
        return match

    async def reach(self, match: str, version: int) -> None:
        while self.update.match != match or self.update.version < version:
            await self._read()

    async def idle(self) -> None:
        """Answers the server's pings until it is cancelled."""
        while True:
            await self._read()

    async def _read(self) -> None:
        text = await self._socket.receive_str()
        frame = decode_frame(text)
        if frame.op == "update":
            self.update = frame
        elif frame.op == "ok":
            self._reply = text
        elif frame.op == "error":
            raise click.ClickException(f"Bunker refused a request: {frame.message}")


async def together(jobs: Iterable[Coroutine[Any, Any, Answer]]) -> list[Answer]:
    """Runs them at once. A failure stops the rest, and is raised as itself."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return [task.result() for task in tasks]


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so it is always a value that was measured."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def spread(seconds: Sequence[float]) -> str:
    median, p99, longest = (percentile(seconds, percent) * 1000 for percent in (50, 99, 100))
    return f"median {median:.1f} ms, p99 {p99:.1f} ms, longest {longest:.1f} ms"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"
