"""One connection that carries this node's notices, hears the others', and holds its locks."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Callable

import asyncpg
import structlog

from server.errors import OperatorError, StoreError
from server.store.postgres import PATIENCE_SECONDS, explained

CHANNEL = "bunker"
LEADER_LOCK = int.from_bytes(b"BNKRlead")
IN_USE_LOCK = int.from_bytes(b"BNKRused")
POLL_SECONDS = 0.5

# A payload may have 8,000 bytes, and a character up to four.
PIECE_LENGTH = 1900

# PostgreSQL ends the session of a node that has hung or lost its network, and so frees its locks.
SESSION = {"application_name": "bunker-channel", "idle_session_timeout": "4s"}

log = structlog.get_logger()


class Channel:
    """A message that is sent while the connection is down is lost. `on_connect` must mend that."""

    def __init__(
        self,
        url: str,
        on_message: Callable[[str, str], None],
        on_connect: Callable[[], None],
        on_leadership: Callable[[bool], None],
    ) -> None:
        self.node = secrets.token_hex(4)
        self._url = url
        self._on_message = on_message
        self._on_connect = on_connect
        self._on_leadership = on_leadership
        self._connection: asyncpg.Connection | None = None
        self._outgoing: list[str] = []
        self._has_outgoing = asyncio.Event()
        self._pieces: dict[str, list[str]] = {}

    async def open(self) -> None:
        with explained("cannot listen to the database"):
            connection = await asyncpg.connect(
                self._url,
                timeout=PATIENCE_SECONDS,
                command_timeout=PATIENCE_SECONDS,
                server_settings=SESSION,
            )
            self._connection = connection
            if not await connection.fetchval("SELECT pg_try_advisory_lock_shared($1)", IN_USE_LOCK):
                raise StoreError("a command that needs the database to itself is running")
            await connection.add_listener(CHANNEL, self._receive)
        self._on_connect()

    def send(self, line: str) -> None:
        if self._connection:
            self._outgoing.append(line)
            self._has_outgoing.set()

    async def run(self) -> None:
        while True:
            try:
                if self._connection is None:
                    await self.open()
                    log.info("back in touch with the other nodes")
                await self._converse()
            except StoreError as error:
                log.error("out of touch with the other nodes", cause=str(error))
            finally:
                self.close()
            await asyncio.sleep(POLL_SECONDS)

    def close(self) -> None:
        if self._connection:
            self._connection.terminate()
        self._connection = None
        self._outgoing.clear()
        self._on_leadership(False)

    async def _converse(self) -> None:
        connection, loop = self._connection, asyncio.get_running_loop()
        assert connection is not None
        leads, poll_at = False, loop.time()

        with explained("cannot reach the database"):
            while True:
                if loop.time() >= poll_at:
                    poll_at = loop.time() + POLL_SECONDS
                    attempt = "SELECT $2 OR pg_try_advisory_lock($1)"
                    leads = await connection.fetchval(attempt, LEADER_LOCK, leads)
                    self._on_leadership(leads)

                await self._flush(connection)
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout_at(poll_at):
                        await self._has_outgoing.wait()

    async def _flush(self, connection: asyncpg.Connection) -> None:
        self._has_outgoing.clear()
        text, self._outgoing = "\n".join(self._outgoing), []
        starts = range(0, len(text), PIECE_LENGTH)

        # One statement's notifications arrive together and in order. Each counts those after it.
        payloads = [
            f"{self.node} {len(starts) - number} {text[start : start + PIECE_LENGTH]}"
            for number, start in enumerate(starts, start=1)
        ]
        if payloads:
            notify = "SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload"
            await connection.execute(notify, CHANNEL, payloads)

    def _receive(self, connection: object, process: int, channel: str, payload: str) -> None:
        node, still_to_come, piece = payload.split(" ", 2)
        if node == self.node:
            return

        self._pieces.setdefault(node, []).append(piece)
        if still_to_come == "0":
            for line in "".join(self._pieces.pop(node)).split("\n"):
                self._on_message(node, line)


@contextlib.asynccontextmanager
async def no_node_running(url: str) -> AsyncIterator[None]:
    with explained("cannot open the PostgreSQL database"):
        connection = await asyncpg.connect(url, timeout=PATIENCE_SECONDS)
    try:
        if not await connection.fetchval("SELECT pg_try_advisory_lock($1)", IN_USE_LOCK):
            raise OperatorError("a server is using the database: stop every node first")
        yield
    finally:
        await connection.close()
