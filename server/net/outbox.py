"""Frames on their way to one connection."""

import asyncio
import struct
from collections import deque
from collections.abc import Callable

# RFC 6455, section 5.2: one final, unmasked text frame, with its length in 7, 16 or 64 bits.
TEXT_FRAME = 0x81
EMPTY_PING = b"\x89\x00"
_short_header = struct.Struct("!BB").pack
_medium_header = struct.Struct("!BBH").pack
_long_header = struct.Struct("!BBQ").pack

PATIENT_AT_A_GO = 16


class Rota:
    """Outboxes with something to write, which is done between passes of the event loop.

    A system call between one move and the next would cool the processor's caches for both. Of the
    patient outboxes only a few are served on each pass.
    """

    def __init__(self) -> None:
        self._urgent: list[Outbox] = []
        self._patient: deque[Outbox] = deque()
        self._is_called = False

    def add(self, outbox: "Outbox", *, is_urgent: bool) -> None:
        (self._urgent if is_urgent else self._patient).append(outbox)
        if not self._is_called:
            self._is_called = True
            asyncio.get_running_loop().call_soon(self._serve)

    def _serve(self) -> None:
        served, self._urgent = self._urgent, []
        for _ in range(min(PATIENT_AT_A_GO, len(self._patient))):
            served.append(self._patient.popleft())

        self._is_called = bool(self._patient)
        if self._is_called:
            asyncio.get_running_loop().call_soon(self._serve)
        for outbox in served:
            outbox.flush()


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
        self.is_held = False
        self._transport = transport
        self._most_bytes = most_bytes
        self._hang_up = hang_up
        self._on_drop = on_drop
        self._rota = rota or Rota()
        self._pieces: list[bytes] = []
        self._bytes = 0
        self._close_code: int | None = None

    def send(self, frame: bytes) -> None:
        self._add(frame)
        if not self.is_held:
            self._rota.add(self, is_urgent=True)

    def send_soon(self, frame: bytes) -> None:
        """Keeps its place in the order: whatever is sent next takes it along."""
        if not self._pieces:
            self._rota.add(self, is_urgent=False)
        self._add(frame)

    def hold(self) -> None:
        """Keeps updates back while a request runs, so that its reply can go first."""
        if self._pieces:
            self.flush()
        self.is_held = True

    def reply(self, frame: bytes) -> None:
        held, self._pieces, self.is_held = self._pieces, [], False
        self._add(frame)
        self._pieces += held
        self._rota.add(self, is_urgent=True)
        if self._close_code:
            self.finish(self._close_code)

    def finish(self, code: int) -> None:
        """Closes the connection, after the reply to a request that is running."""
        self._close_code = code
        if not self.is_held and not self.is_finished:
            self.flush()
            self.is_finished = True
            self._hang_up(code)

    def ping(self) -> None:
        if not self.is_finished and not self._transport.is_closing():
            self._transport.write(EMPTY_PING)

    def cut(self) -> None:
        """Closes the connection at once, with no goodbye."""
        self.is_finished = True
        self._transport.abort()

    def flush(self) -> None:
        if self.is_held or not self._pieces:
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
            self.cut()
            self._on_drop()
