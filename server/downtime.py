"""When the server could not take moves, so that nobody's clock is charged for it.

While any deadline is pending, the time is stored every second. A gap between two heartbeats is an
outage, whatever its cause: a restart, a sleeping laptop, a full disk.
"""

import asyncio

from domain.units import Millis
from server.bus import Bus
from server.clock import Clock
from server.errors import StoreError
from server.store import Store

BEAT_MILLIS = 1000
LATE_MILLIS = 1500
OUTAGE_MILLIS = 3000
HELD_UP_MILLIS = 700
KEPT_OUTAGES = 1000

# The wait for a heartbeat's own write may be an outage too.
SLOW_BEATS = 4


class Downtime:
    def __init__(self, store: Store, clock: Clock, notices: Bus) -> None:
        self._store = store
        self._clock = clock
        self._bus = notices
        self._lock = asyncio.Lock()
        self._beat_at: Millis | None = None
        self._outages: list[tuple[Millis, Millis]] = []

    async def keep_up(self) -> None:
        if self._is_older_than(BEAT_MILLIS) and await self._store.streams.have_deadlines():
            await self._beat(BEAT_MILLIS)

    async def attest(self) -> None:
        """Called before a clock is read, so that an outage that has just ended is known."""
        for _ in range(SLOW_BEATS):
            if not self._is_older_than(LATE_MILLIS):
                return
            await self._beat(LATE_MILLIS)
        raise StoreError("the database is too slow to keep time by")

    async def attest_for(self, deadline: Millis) -> None:
        """A flag falls only once the store is known to have worked since its time."""
        await self._beat(max(self._clock.now() - deadline, 0))
        await self.attest()

    def between(self, since: Millis, until: Millis) -> int:
        """Several nodes may each have noted a part of one outage, so overlaps count once."""
        down, counted_to = 0, since
        for began, ended in sorted(outage for outage in self._outages if outage[1] > since):
            down += max(min(ended, until) - max(began, counted_to), 0)
            counted_to = max(counted_to, ended)
        return down

    def _is_older_than(self, millis: int) -> bool:
        return self._beat_at is None or abs(self._clock.wall() - self._beat_at) >= millis

    async def _beat(self, age: int) -> None:
        async with self._lock:
            if not self._is_older_than(age):
                return

            settings, offset = self._store.settings, self._clock.offset
            last, wall = await settings.heartbeat(), self._clock.wall()

            # A lone server that has just started knows that it was down, however briefly.
            has_restarted = self._beat_at is None and not self._bus.is_shared
            outage = None
            if last is not None and wall - last > (0 if has_restarted else OUTAGE_MILLIS):
                outage = Millis(last + offset), Millis(wall + offset)
            await settings.beat(wall, outage)

            # A write that was held up shows that the outage went on until it came through.
            if (after := self._clock.wall()) - wall > HELD_UP_MILLIS:
                began = wall if outage or last is None else last
                outage = Millis(began + offset), Millis(after + offset)
                await settings.beat(after, outage)
                wall = after

            if outage or self._is_older_than(OUTAGE_MILLIS):
                self._outages = await settings.outages(KEPT_OUTAGES)
            self._beat_at = wall
