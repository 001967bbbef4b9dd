"""Work that is asked for more often than it needs doing."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

log = structlog.get_logger()


class Pacer:
    """Runs the work soon after each request, but once for all that come during its rest."""

    def __init__(self, work: Callable[[], Awaitable[None]], rest_seconds: float) -> None:
        self._work = work
        self._rest_seconds = rest_seconds
        self._is_wanted = False
        self._is_stopped = False
        self._task: asyncio.Task[None] | None = None

    def request(self) -> None:
        self._is_wanted = True
        if self._task is None and not self._is_stopped:
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._is_stopped = True
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self) -> None:
        while self._is_wanted:
            self._is_wanted = False
            try:
                await self._work()
            except Exception:
                log.exception("background work failed", work=self._work.__qualname__)
            await asyncio.sleep(self._rest_seconds)
        self._task = None
