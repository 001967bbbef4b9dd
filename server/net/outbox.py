"""Frames on their way to one connection."""

import asyncio
import struct
from collections.abc import Callable

# RFC 6455, section 5.2: one final, unmasked text frame, with its length in 7, 16 or 64 bits.
TEXT_FRAME = 0x81
_short_header = struct.Struct("!BB").pack
_medium_header = struct.Struct("!BBH").pack
_long_header = struct.Struct("!BBQ").pack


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
    ) -> None:
        self._transport = transport
        self._most_bytes = most_bytes
        self._hang_up = hang_up
        self._on_drop = on_drop
        self._held: list[bytes] | None = None
        self._held_bytes = 0
        self._close_code: int | None = None
        self._is_closed = False

    def send(self, frame: bytes) -> None:
        if self._held is None:
            self._write(_framed(frame))
        elif self._held_bytes <= self._most_bytes:
            self._held.append(_framed(frame))
            self._held_bytes += len(frame)
        else:
            self._drop()

    def hold(self) -> None:
        """Keeps updates back while a request runs, so that its reply can go first."""
        self._held = []
        self._held_bytes = 0

    def reply(self, frame: bytes) -> None:
        held, self._held = self._held or [], None
        self._write(b"".join([_framed(frame), *held]))
        if self._close_code:
            self.finish(self._close_code)

    def finish(self, code: int) -> None:
        """Closes the connection, after the reply to a request that is running."""
        self._close_code = code
        if self._held is None and not self._is_closed:
            self._is_closed = True
            self._hang_up(code)

    @property
    def is_finished(self) -> bool:
        return self._is_closed

    def _write(self, data: bytes) -> None:
        transport = self._transport
        if self._is_closed or transport.is_closing():
            return

        if transport.get_write_buffer_size() > self._most_bytes:
            self._drop()
        else:
            transport.write(data)

    def _drop(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._transport.abort()
            self._on_drop()


def _framed(payload: bytes) -> bytes:
    length = len(payload)
    if length < 126:
        return _short_header(TEXT_FRAME, length) + payload
    if length < 65536:
        return _medium_header(TEXT_FRAME, 126, length) + payload
    return _long_header(TEXT_FRAME, 127, length) + payload
