"""Frames on their way to one connection."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable


class Outbox:
    """Sending never waits. A reader that falls too far behind is dropped, and catches up later."""

    def __init__(
        self,
        write: Callable[[bytes], Awaitable[None]],
        hang_up: Callable[..., Awaitable[object]],
        drop: Callable[[], None],
        most_bytes: int,
    ) -> None:
        self._write = write
        self._hang_up = hang_up
        self._close_code: int | None = None
        self._drop = drop
        self._most_bytes = most_bytes
        self._frames: deque[bytes] = deque()
        self._bytes = 0
        self._held: list[bytes] | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_closed = False

    def send(self, frame: bytes) -> None:
        if self._is_closed:
            return
        if self._bytes > self._most_bytes:
            self.close()
            self._drop()
            return

        self._bytes += len(frame)
        if self._held is None:
            self._frames.append(frame)
            self._start()
        else:
            self._held.append(frame)

    def hold(self) -> None:
        """Keeps updates back while a request runs, so that its reply can go first."""
        self._held = []

    def reply(self, frame: bytes) -> None:
        held, self._held = self._held or [], None
        self.send(frame)
        if not self._is_closed:
            self._frames.extend(held)

    def finish(self, code: int) -> None:
        """Closes the connection once all that waits has been sent."""
        self._close_code = code

    def close(self) -> None:
        self._is_closed = True
        self._frames.clear()
        if self._task:
            self._task.cancel()

    def _start(self) -> None:
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._frames:
                frame = self._frames.popleft()
                await self._write(frame)
                self._bytes -= len(frame)
            if self._close_code and self._held is None:
                await self._hang_up(code=self._close_code)
        except ConnectionError:
            self._is_closed = True
        finally:
            self._task = None
