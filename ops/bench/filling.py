"""A long history, made quickly: real matches, copied under new ids.

This is the only benchmark code that knows the SQLite schema. It takes every table with a `stream`
column to belong to a match. A checksum does not cover the match's id, so each copy verifies.
"""

import math
import sqlite3
from contextlib import closing
from pathlib import Path

from ops.bench.harness import Server, together
from ops.bench.tables import Table
from server.matches.rows import new_match_id
from server.store.sqlite import DATABASE_FILE

MIX = ("chess", "poker", *["tictactoe"] * 8)
LANES = 20

COPIES = """
    WITH RECURSIVE copies (copy) AS (
        SELECT :first UNION ALL SELECT copy + 1 FROM copies WHERE copy + 1 < :first + :count
    )
"""


async def play_originals(server: Server) -> None:
    """About 7,500 events, in 200 finished matches between 400 guests."""

    async def lane(number: int) -> None:
        for place, game in enumerate(MIX):
            table = await Table.open(http, number * len(MIX) + place, game, scenes=False)
            await table.finish()
            await table.close()

    async with server.session() as http:
        await together(map(lane, range(LANES)))


class Archive:
    """The database of a stopped server. The matches that it has at first are the originals."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / DATABASE_FILE
        self._originals = self._number("SELECT max(number) FROM streams")
        self._events_in_a_copy = self.events

    @property
    def events(self) -> int:
        return self._number("SELECT count(*) FROM events")

    @property
    def matches(self) -> int:
        return self._number("SELECT count(*) FROM streams")

    @property
    def size_bytes(self) -> int:
        return self._path.stat().st_size

    def some_matches(self, count: int) -> list[str]:
        with closing(sqlite3.connect(self._path)) as database:
            query = "SELECT id FROM streams ORDER BY random() LIMIT ?"
            return [match for (match,) in database.execute(query, [count])]

    def grow_to(self, events: int) -> None:
        count = math.ceil((events - self.events) / self._events_in_a_copy)
        if count <= 0:
            return

        first = math.ceil(self._number("SELECT max(number) FROM streams") / self._originals)
        with closing(sqlite3.connect(self._path)) as database, database:
            database.create_function("new_match_id", 0, new_match_id)
            database.execute("PRAGMA cache_size = -500000")
            for statement in self._copying(database):
                database.execute(statement, {"first": first, "count": count})

    def _copying(self, database: sqlite3.Connection) -> list[str]:
        statements = []
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()

        for (table,) in tables:
            found = database.execute("SELECT name FROM pragma_table_info(?)", [table])
            values = {name: f'"{name}"' for (name,) in found}
            key = "number" if table == "streams" else "stream"
            if key not in values:
                continue

            values[key] = f"{key} + copy * {self._originals}"
            if table == "streams":
                values["id"] = "new_match_id()"
            statements.append(
                f"""
                INSERT INTO {table} {COPIES}
                SELECT {", ".join(values.values())} FROM copies CROSS JOIN {table}
                WHERE {key} <= {self._originals}
                """
            )
        return statements

    def _number(self, query: str) -> int:
        with closing(sqlite3.connect(self._path)) as database:
            [(number,)] = database.execute(query)
            return int(number)
