"""SQLite: write-ahead log, full syncs, one connection to write and one to read.

A batch's statements only touch the page cache, so they run on the event loop: in a thread each
would have to win the GIL back. The commit, which waits for the disk, and all reads have threads.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from server.errors import Conflict, StoreError
from server.store import schema
from server.store.database import CHUNK_ROWS, Chunk, Step, Value, placeholders
from server.store.group_commit import GroupCommit, Write, in_rounds

DATABASE_FILE = "bunker.sqlite3"
APPLICATION_ID = int.from_bytes(b"BNKR")
DIALECT = schema.Dialect(serial="INTEGER PRIMARY KEY", clustered="WITHOUT ROWID")

# A checkpoint copies a page once, however often it was rewritten, so rarer ones copy less in all.
WRITER_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA wal_autocheckpoint = 4000;
    PRAGMA cache_size = -8000;
    PRAGMA temp_store = MEMORY;
    PRAGMA busy_timeout = 0;
"""

# A command such as `import` may be writing beside the server.
LOCK_TRIES = 2000
LOCK_PAUSE_SECONDS = 0.005

ONE_WRITE_AT_FAULT = (sqlite3.IntegrityError, UnicodeError, OverflowError)


class Sqlite:
    def __init__(self, writing: sqlite3.Connection, reading: sqlite3.Connection) -> None:
        self._writing = writing
        self._reading = reading
        self._syncer = ThreadPoolExecutor(1, "sqlite-commit")
        self._reader = ThreadPoolExecutor(1, "sqlite-read")
        self.commits = GroupCommit(self._commit)

    @classmethod
    def open(cls, path: Path) -> "Sqlite":
        with _failing_as(f"cannot open {path}"), ExitStack() as on_failure:
            writing = on_failure.enter_context(closing(_connect(path)))
            writing.execute("PRAGMA synchronous = FULL")
            _migrate(writing, path)
            writing.executescript(WRITER_SETTINGS)
            reading = on_failure.enter_context(closing(_connect(path)))
            on_failure.pop_all()
        return cls(writing, reading)

    async def close(self) -> None:
        await self.commits.settle()
        self._reader.shutdown()
        self._syncer.shutdown()
        self._reading.close()
        self._writing.close()

    async def read(self, sql: str, *values: Value) -> list[tuple[Any, ...]]:
        loop = asyncio.get_running_loop()
        with _failing_as("cannot read the database"):
            return await loop.run_in_executor(self._reader, self._fetch, sql, values)

    def write(self, steps: Sequence[Step]) -> Awaitable[None]:
        return self.commits.write(steps)

    async def dump(self) -> AsyncIterator[Chunk]:
        with _failing_as("cannot read the database"), self._reading:
            self._reading.execute("BEGIN")
            for table in schema.tables():
                cursor = self._reading.execute(f"SELECT * FROM {table}")
                while rows := cursor.fetchmany(CHUNK_ROWS):
                    yield Chunk(table, rows)

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        with _failing_as("cannot write to the database"), self._writing:
            await self._begin()
            async for table, rows in chunks:
                insert = f"INSERT INTO {table} VALUES ({placeholders(len(rows[0]))})"
                self._writing.executemany(_native(insert), rows)

    def copy_to(self, path: Path) -> None:
        """Without the free pages, in which something erased might linger."""
        with _failing_as("cannot copy the database"):
            self._reading.execute("VACUUM INTO ?", (str(path),))

    def _fetch(self, sql: str, values: tuple[Value, ...]) -> list[tuple[Any, ...]]:
        return self._reading.execute(_native(sql), values).fetchall()

    async def _commit(self, batch: list[Write]) -> None:
        try:
            await self._begin()
            try:
                self._run(batch)
            except ONE_WRITE_AT_FAULT:
                self._writing.rollback()
                await self._begin()
                for write in batch:
                    self._run_alone(write)
            await asyncio.get_running_loop().run_in_executor(self._syncer, self._writing.commit)
        except Exception:
            self._writing.rollback()
            raise

    async def _begin(self) -> None:
        for _ in range(LOCK_TRIES):
            try:
                self._writing.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
            await asyncio.sleep(LOCK_PAUSE_SECONDS)
        raise StoreError("another program keeps it locked")

    def _run(self, batch: list[Write]) -> None:
        for sql, is_required, values in in_rounds(batch):
            changed = self._writing.executemany(_native(sql), values).rowcount
            if is_required and not changed:
                raise sqlite3.IntegrityError("a required row is gone")

    def _run_alone(self, write: Write) -> None:
        self._writing.execute("SAVEPOINT alone")
        try:
            self._run([write])
        except ONE_WRITE_AT_FAULT as error:
            self._writing.execute("ROLLBACK TO alone")
            write.fail(_explained(error))
        self._writing.execute("RELEASE alone")


@contextmanager
def _failing_as(failure: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {error}") from None


@lru_cache(maxsize=512)
def _native(sql: str) -> str:
    return sql.replace("$", "?")


def _explained(error: Exception) -> StoreError:
    is_conflict = str(error).startswith(("UNIQUE", "a required"))
    return (Conflict if is_conflict else StoreError)(f"cannot write to the database: {error}")


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    [version] = connection.execute("PRAGMA user_version").fetchone()
    [tables] = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    [application] = connection.execute("PRAGMA application_id").fetchone()
    if tables and application != APPLICATION_ID:
        raise StoreError(f"{path} is not a Bunker database")

    for reached, script in schema.migrations_after(version, DIALECT, str(path)):
        connection.executescript(
            f"""
            BEGIN IMMEDIATE;
            {script}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {reached};
            COMMIT;
            """
        )
