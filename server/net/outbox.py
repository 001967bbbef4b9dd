"""Frames on their way to one connection."""

import asyncio
import struct
from collections import deque
from collections.abc import Callable

# RFC 6455, section 5.2: one final, unmasked text frame, with its length in 7, 16 or 64 bits.
TEXT_FRAME = 0x81
_short_header = struct.Struct("!BB").pack
_medium_header = struct.Struct("!BBH").pack
_long_header = struct.Struct("!BBQ").pack

FLUSHES_AT_A_GO = 16


class Rota:
    """Outboxes whose frames can wait. A few are sent on each pass of the event loop."""

    def __init__(self) -> None:
        self._waiting: deque[Outbox] = deque()

    def add(self, outbox: "Outbox") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._serve)
        self._waiting.append(outbox)

    def _serve(self) -> None:
        for _ in range(min(FLUSHES_AT_A_GO, len(self._waiting))):
            self._waiting.popleft().flush()
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._serve)


class Outbox:
    """Sending never waits. A reader that falls too far behind is dropped, and catches up later.

    Frames go straight to the transport, whose buffer is the queue: aiohttp's own sending is a
    coroutine, and would cost a task for each update.
    """

    def __init__(
        self,
        transport: asyncio.Transport,
        most_bytes: int,
        hang_up: Callable[[int], None],
        on_drop: Callable[[], None],
        rota: Rota | None = None,
    ) -> None:
        self.is_finished = False
        self._transport = transport
        self._most_bytes = most_bytes
        self._hang_up = hang_up
        self._on_drop = on_drop
        self._rota = rota or Rota()
        self._pieces: list[bytes] = []
        self._bytes = 0
        self._is_held = False
        self._close_code: int | None = None

    def send(self, frame: bytes) -> None:
        self._add(frame)
        if not self._is_held:
            self.flush()

    def send_soon(self, frame: bytes) -> None:
        """Keeps its place in the order: whatever is sent next takes it along."""
        if not self._pieces:
            self._rota.add(self)
        self._add(frame)

    def hold(self) -> None:
        """Keeps updates back while a request runs, so that its reply can go first."""
        if self._pieces:
            self.flush()
        self._is_held = True

    def reply(self, frame: bytes) -> None:
        held, self._pieces, self._is_held = self._pieces, [], False
        self._add(frame)
        self._pieces += held
        self.flush()
        if self._close_code:
            self.finish(self._close_code)

    def finish(self, code: int) -> None:
        """Closes the connection, after the reply to a request that is running."""
        self._close_code = code
        if not self._is_held and not self.is_finished:
            self.flush()
            self.is_finished = True
            self._hang_up(code)

    def flush(self) -> None:
        if self._is_held or not self._pieces:
            return

        transport, data = self._transport, b"".join(self._pieces)
        self._pieces, self._bytes = [], 0
        if self.is_finished or transport.is_closing():
            return

        if transport.get_write_buffer_size() > self._most_bytes:
            self._drop()
        else:
            transport.write(data)

    def _add(self, frame: bytes) -> None:
        length = len(frame)
        if self._bytes > self._most_bytes:
            self._drop()
        elif length < 126:
            self._pieces += _short_header(TEXT_FRAME, length), frame
        elif length < 65536:
            self._pieces += _medium_header(TEXT_FRAME, 126, length), frame
        else:
            self._pieces += _long_header(TEXT_FRAME, 127, length), frame
        self._bytes += length

    def _drop(self) -> None:
        if not self.is_finished:
            self.is_finished = True
            self._transport.abort()
            self._on_drop()
