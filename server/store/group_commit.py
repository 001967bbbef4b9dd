"""One writer that commits whatever is waiting, from all matches, in one transaction."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence

from msgspec import Struct

from server.errors import StoreError
from server.store.database import Step, Value

# A commit costs as much as several moves. While writes come in company, they wait for more of it.
GATHERING_SECONDS = 0.008
FULL_BATCH = 96

# So many writes in a glance mean a busy event loop, where their answers would queue anyway.
POURING_WRITES = 3
GLANCE_SECONDS = 0.001
LONGEST_GATHERING_SECONDS = 0.02


class Write(Struct, frozen=True, gc=False):
    steps: Sequence[Step]
    done: asyncio.Future[None]

    def succeed(self) -> None:
        if not self.done.done():
            self.done.set_result(None)

    def fail(self, error: StoreError) -> None:
        if not self.done.done():
            self.done.set_exception(error)


def in_rounds(batch: list[Write]) -> Iterator[tuple[str, bool, list[tuple[Value, ...]]]]:
    """Each statement, whether it is required, and the values of all the writes that run it.

    A write's own statements stay in their order. A required one comes alone, to be counted.
    """
    alike = defaultdict(list)
    for write in batch:
        place, sql = 0, ""
        for step in write.steps:
            if step.sql != sql or step.required:
                place, sql = place + 1, step.sql
            alike[place, sql, step.required].append(step.values)

    for (_, sql, required), values in sorted(alike.items()):
        if required:
            yield from ((sql, True, [each]) for each in values)
        else:
            yield sql, False, values


class GroupCommit:
    """`commit` fails the writes that are at fault, and stores the others or raises."""

    def __init__(self, commit: Callable[[list[Write]], Awaitable[None]]) -> None:
        self.on_commit: Callable[[float, bool], None] = lambda seconds, has_failed: None
        self._commit = commit
        self._succeeded_at: float | None = None
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Write] = []
        self._task: asyncio.Task[None] | None = None

    def write(self, steps: Sequence[Step]) -> asyncio.Future[None]:
        done = self._loop.create_future()
        self._waiting.append(Write(steps, done))
        if self._task is None:
            self._task = self._loop.create_task(self._drain())
        return done

    def has_worked_within(self, seconds: float) -> bool:
        """Whether the latest commit succeeded, and is no older than that."""
        return self._succeeded_at is not None and time.monotonic() - self._succeeded_at < seconds

    async def settle(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            began = time.monotonic()
            try:
                await self._commit(batch)
                self._succeeded_at = time.monotonic()
            except Exception as error:
                self._succeeded_at = None
                for write in batch:
                    write.fail(
                        StoreError(f"cannot write to the database: {str(error) or 'no answer'}")
                    )

            for write in batch:
                write.succeed()
            self.on_commit(time.monotonic() - began, self._succeeded_at is None)

            if len(batch) + len(self._waiting) > 1 and len(self._waiting) < FULL_BATCH:
                await self._gather(began)
        self._task = None

    async def _gather(self, since: float) -> None:
        await asyncio.sleep(since + GATHERING_SECONDS - GLANCE_SECONDS - time.monotonic())

        last_glance = since + LONGEST_GATHERING_SECONDS - GLANCE_SECONDS
        while (count := len(self._waiting)) < FULL_BATCH and time.monotonic() <= last_glance:
            await asyncio.sleep(GLANCE_SECONDS)
            if len(self._waiting) < count + POURING_WRITES:
                return
