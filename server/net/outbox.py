"""Frames on their way to one connection."""

import asyncio
import struct
from collections import deque
from collections.abc import Callable
from functools import lru_cache

TEXT_FRAME = 0x81
EMPTY_PING = b"\x89\x00"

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

    def add(self, outbox: "Outbox") -> None:
        self._urgent.append(outbox)
        if not self._is_called:
            self._call()

    def add_patient(self, outbox: "Outbox") -> None:
        self._patient.append(outbox)
        if not self._is_called:
            self._call()

    def _call(self) -> None:
        self._is_called = True
        asyncio.get_running_loop().call_soon(self._serve)

    def _serve(self) -> None:
        served, self._urgent = self._urgent, []
        for _ in range(min(PATIENT_AT_A_GO, len(self._patient))):
            served.append(self._patient.popleft())

        self._is_called = False
        if self._patient:
            self._call()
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
        self.silent_beats = 0
        self._transport = transport
        self._most_bytes = most_bytes
        self._hang_up = hang_up
        self._on_drop = on_drop
        self._rota = rota or Rota()
        self._unsent = bytearray()
        self._close_code: int | None = None

    def send(self, frame: bytes) -> None:
        self._add(frame)
        if not self.is_held:
            self._rota.add(self)

    def send_soon(self, frame: bytes) -> None:
        """Keeps its place in the order: whatever is sent next takes it along."""
        if not self._unsent:
            self._rota.add_patient(self)
        self._add(frame)

    def hold(self) -> None:
        """Keeps updates back while a request runs, so that its reply can go first."""
        if self._unsent:
            self.flush()
        self.is_held = True

    def reply(self, frame: bytes) -> None:
        self._unsent[:0] = _header(len(frame)) + frame
        self.is_held = False
        self._rota.add(self)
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
        if self.is_held or not self._unsent:
            return

        transport, data = self._transport, bytes(self._unsent)
        self._unsent.clear()
        if self.is_finished or transport.is_closing():
            return

        if transport.get_write_buffer_size() > self._most_bytes:
            self._drop()
        else:
            transport.write(data)

    def _add(self, frame: bytes) -> None:
        if len(self._unsent) > self._most_bytes:
            self._drop()
        else:
            self._unsent += _header(len(frame)) + frame

    def _drop(self) -> None:
        if not self.is_finished:
            self.cut()
            self._on_drop()


@lru_cache(maxsize=4096)
def _header(length: int) -> bytes:
    """Of a final, unmasked text frame, by section 5.2 of RFC 6455."""
    if length < 126:
        return struct.pack("!BB", TEXT_FRAME, length)
    if length < 65536:
        return struct.pack("!BBH", TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", TEXT_FRAME, 127, length)
