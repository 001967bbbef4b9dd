"""The log: streams, their events and their snapshots."""

import zlib
from collections.abc import Awaitable, Iterator, Sequence
from itertools import starmap
from typing import Any

import msgspec
from msgspec.structs import astuple

from domain.units import MatchId, Millis
from server.errors import StoreError
from server.store.database import Database, Step, in_lists
from server.store.lists import STREAM, listing_steps
from server.store.shapes import Append, Head, Row, Snapshot, Stream, Writer

STREAM_COLUMNS = "id, game, origin, names, version"
ROW_COLUMNS = "version, at, actor, action, key, span, event, checksum"
NO_LIMIT = 2**62

OPEN_STREAM = """
    INSERT INTO streams (id, game, origin, names, created, version, updated, turn, wake_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
"""
MOVE_HEAD = "UPDATE streams SET version = $2, updated = $3, turn = $4, wake_at = $5 WHERE id = $1"
ADD_ROW = f"INSERT INTO events VALUES ({STREAM}, $2, $3, $4, $5, $6, $7, $8, $9)"
ADD_WRITER = f"INSERT INTO writers VALUES ({STREAM}, $2, $3, $4) ON CONFLICT DO NOTHING"
DROP_PASSING_SNAPSHOT = f"DELETE FROM snapshots WHERE stream = {STREAM} AND milestone = 0"
ADD_SNAPSHOT = f"""
    INSERT INTO snapshots VALUES ({STREAM}, $2, $3, $4, $5, $6)
    ON CONFLICT (stream, version) DO UPDATE SET milestone = $3, code = $4, state = $5, crc = $6
"""


class Streams:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, append: Append) -> Awaitable[None]:
        """Ends once the rows are on disk. Raises Conflict if one of their versions is taken."""
        stream, rows = append.stream, append.rows
        head = append.head or (Head(rows[-1].version, rows[-1].at) if rows else None)

        steps = [Step(ADD_ROW, (stream, *astuple(row))) for row in rows]
        if append.new and head:
            steps.insert(0, _opening(append.new, rows[0].at, head))
        elif head:
            steps.append(Step(MOVE_HEAD, (stream, *astuple(head))))

        if append.writers or append.listing or append.snapshots:
            steps += _rarer_steps(append)
        return self._database.write(steps)

    async def find(self, stream: MatchId) -> Stream | None:
        query = f"SELECT {STREAM_COLUMNS} FROM streams WHERE id = $1"
        found = await self._database.read(query, stream)
        return _stream(*found[0]) if found else None

    async def page(self, after: str, limit: int) -> list[Stream]:
        """In order of id."""
        query = f"SELECT {STREAM_COLUMNS} FROM streams WHERE id > $1 ORDER BY id LIMIT $2"
        return [_stream(*found) for found in await self._database.read(query, after, limit)]

    async def versions(self, streams: Sequence[MatchId]) -> dict[MatchId, int]:
        found = []
        for listed, some in in_lists(streams):
            query = f"SELECT id, version FROM streams WHERE id {listed}"
            found += await self._database.read(query, *some)
        return dict(found)

    async def rows(self, stream: MatchId, after: int, limit: int) -> list[Row]:
        query = f"""
            SELECT {ROW_COLUMNS} FROM events
            WHERE stream = {STREAM} AND version > $2 ORDER BY version LIMIT $3
        """
        return list(starmap(Row, await self._database.read(query, stream, after, limit)))

    async def row_with_key(self, stream: MatchId, actor: str, key: str) -> Row | None:
        # In two steps, or SQLite would rather walk the whole stream than use the index.
        query = f"""
            SELECT {ROW_COLUMNS} FROM events WHERE stream = {STREAM} AND version = (
                SELECT version FROM events WHERE stream = {STREAM} AND actor = $2 AND key = $3
            )
        """
        found = await self._database.read(query, stream, actor, key)
        return Row(*found[0]) if found else None

    async def writers(self, stream: MatchId) -> list[Writer]:
        query = (
            f"SELECT release, content, since FROM writers WHERE stream = {STREAM} ORDER BY since"
        )
        return list(starmap(Writer, await self._database.read(query, stream)))

    async def snapshot(self, stream: MatchId, up_to: int, code: str) -> Snapshot | None:
        """The latest one of this code that is not past a version, unless it is damaged."""
        query = f"""
            SELECT version, state, milestone, crc FROM snapshots
            WHERE stream = {STREAM} AND version <= $2 AND code = $3 ORDER BY version DESC LIMIT 1
        """
        for version, state, milestone, crc in await self._database.read(query, stream, up_to, code):
            if crc == _crc(state):
                return Snapshot(version, code, state, bool(milestone))
        return None

    async def awaiting(self, now: Millis) -> list[MatchId]:
        """The matches in which a bot or a deadline is due."""
        found = await self._database.read("SELECT id FROM streams WHERE wake_at <= $1", now)
        return [stream for (stream,) in found]

    async def have_deadlines(self) -> bool:
        return bool(await self._database.read("SELECT 1 FROM streams WHERE wake_at >= 0 LIMIT 1"))


def _opening(stream: Stream, created: Millis, head: Head) -> Step:
    names = None if stream.names is None else msgspec.json.encode(stream.names).decode()
    return Step(
        OPEN_STREAM, (stream.id, stream.game, stream.origin, names, created, *astuple(head))
    )


def _rarer_steps(append: Append) -> Iterator[Step]:
    stream = append.stream
    for writer in append.writers:
        yield Step(ADD_WRITER, (stream, *astuple(writer)))

    if append.listing:
        yield from listing_steps(stream, append.listing, is_new=append.new is not None)

    if append.snapshots:
        yield Step(DROP_PASSING_SNAPSHOT, (stream,))
    for each in append.snapshots:
        place = (stream, each.version, int(each.is_milestone))
        yield Step(ADD_SNAPSHOT, (*place, each.code, each.state, _crc(each.state)))


def _crc(state: str) -> int:
    """Moves decided on a damaged snapshot would be in the log for good."""
    return zlib.crc32(state.encode())


def _stream(stream: MatchId, game: str, origin: Any, names: str | None, version: int) -> Stream:
    try:
        return Stream(stream, game, origin, msgspec.json.decode(names) if names else None, version)
    except msgspec.DecodeError:
        raise StoreError(f"match {stream}: its players' names cannot be read") from None
