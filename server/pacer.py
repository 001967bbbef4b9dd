"""Work in the background, which a failure does not end."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from server.errors import StoreError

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
            await _attempt(self._work)
            await asyncio.sleep(self._rest_seconds)
        self._task = None


async def repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await _attempt(work)
        await asyncio.sleep(seconds)


async def _attempt(work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except StoreError as error:
        log.error("the store failed", work=work.__qualname__, cause=str(error))
    except Exception:
        log.exception("background work failed", work=work.__qualname__)
