"""One writer that commits whatever is waiting, from all matches, in one transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from server.errors import StoreError
from server.store.database import Step


class Write(NamedTuple):
    steps: Sequence[Step]
    done: asyncio.Future[None]

    def fail(self, error: StoreError) -> None:
        if not self.done.done():
            self.done.set_exception(error)


class GroupCommit:
    """`commit` fails the writes that are at fault, and stores the others or raises."""

    def __init__(self, commit: Callable[[list[Write]], Awaitable[None]]) -> None:
        self._commit = commit
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Write] = []
        self._task: asyncio.Task[None] | None = None

    def write(self, steps: Sequence[Step]) -> asyncio.Future[None]:
        done = self._loop.create_future()
        self._waiting.append(Write(steps, done))
        if self._task is None:
            self._task = self._loop.create_task(self._drain())
        return done

    async def settle(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                await self._commit(batch)
            except Exception as error:
                for write in batch:
                    write.fail(StoreError(f"cannot write to the database: {error}"))

            for write in batch:
                if not write.done.done():
                    write.done.set_result(None)
        self._task = None
