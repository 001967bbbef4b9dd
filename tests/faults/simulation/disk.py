"""The real SQLite store behind a disk that fails, and a view of what is truly on it."""

import asyncio
import sqlite3
from collections import Counter

from domain.randomness import Random
from server.errors import StoreError
from server.store.sqlite import DATABASE_FILE, Sqlite
from tests.faults.simulation.virtual import elapsed

FLAKY_PERCENT = 15
USUAL_MICROS = 4_000
SLOW_MICROS = 400_000


class Disk:
    """Its `condition` is sound, slow, flaky, full, down, stalled or hung.

    A full one refuses writes, and one that is down reads too. A stalled one keeps writes waiting,
    and a hung one reads too.
    """

    def __init__(self, folder, seed):
        self.path = folder / DATABASE_FILE
        self.condition = "sound"
        self.failures = Counter()
        self._seed = seed
        self._truth = sqlite3.connect(self.path, isolation_level=None)

    def close(self):
        self._truth.close()

    def sql(self, query, *values):
        return self._truth.execute(query, values).fetchall()

    def version_of(self, match):
        found = self.sql("SELECT version FROM streams WHERE id = ?", match)
        return found[0][0] if found else 0

    def versions_with_key(self, match, key):
        query = """
            SELECT events.version + span - 1 FROM events JOIN streams ON number = stream
            WHERE id = ? AND key = ?
        """
        return [version for (version,) in self.sql(query, match, key)]

    def copy_to(self, folder):
        folder.mkdir()
        self.sql("VACUUM INTO ?", str(folder / DATABASE_FILE))

    async def reach(self, stage, subject):
        """Waits, and may fail. Keyed draws keep the order of simultaneous calls out of it."""
        random = Random(f"{self._seed}/{elapsed()}/{stage}/{subject}")
        longest = SLOW_MICROS if self.condition == "slow" else USUAL_MICROS
        await asyncio.sleep(random.between(50, longest) / 1e6)

        blocking = ("hung", "stalled") if "commit" in stage else ("hung",)
        while self.condition in blocking:  # noqa: ASYNC110
            await asyncio.sleep(random.between(50_000, 100_000) / 1e6)

        is_unlucky = self.condition == "flaky" and random.chance(FLAKY_PERCENT)
        has_no_room = self.condition == "full" and stage == "before commit"
        if is_unlucky or has_no_room or self.condition == "down":
            self.failures[stage] += 1
            raise StoreError(f"the disk is {self.condition}")


class FaultyDatabase(Sqlite):
    @classmethod
    def on(cls, disk, machine):
        database = cls.open(disk.path)
        database._disk, database._machine = disk, machine

        # No power is cut here, so a sync would only cost time.
        database._writing.execute("PRAGMA synchronous = OFF")
        return database

    async def read(self, sql, *values):
        subject = (self._machine, sql, sorted(map(str, values)))
        await self._disk.reach("before read", subject)
        rows = await super().read(sql, *values)
        await self._disk.reach("after read", subject)
        return rows

    async def _commit(self, batch):
        await self._disk.reach("before commit", self._machine)
        await super()._commit(batch)
        await self._disk.reach("after commit", self._machine)

    def abandon(self):
        self._reading.close()
        self._writing.close()
