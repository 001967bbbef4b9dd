"""Looking through everything that is stored, for the operator and for replay."""

from collections.abc import Awaitable
from typing import Any, NamedTuple

import msgspec

from domain.units import MatchId, Millis, PlayerId
from domain.wire import Status
from server.errors import StoreError
from server.store.database import Database, Step, Value
from server.store.lists import STREAM
from server.store.shapes import Origin, Summary

# An import's players have no account, so its names are left for the caller to go through.
MAY_SEAT_PLAYER = """(names IS NOT NULL OR EXISTS (
    SELECT 1 FROM members WHERE members.stream = number AND members.player = {}
))"""


class Criteria(NamedTuple):
    """`since` and `before` are about when a match was created."""

    game: str | None = None
    status: Status | None = None
    origin: Origin | None = None
    since: Millis | None = None
    before: Millis | None = None
    player: PlayerId | None = None


CONDITIONS = {
    "game": "streams.game = {}",
    "status": "status = {}",
    "origin": "origin = {}",
    "since": "created >= {}",
    "before": "created < {}",
    "player": MAY_SEAT_PLAYER,
}


class Filed(NamedTuple):
    """A stream whose listing has been deleted has no `status` or `summary`."""

    number: int
    match: MatchId
    game: str
    origin: Origin
    created: Millis
    updated: Millis
    version: int
    status: Status | None
    names: dict[PlayerId, str] | None
    summary: Summary | None


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def search(self, criteria: Criteria, below: int, limit: int) -> list[Filed]:
        """Newest first, from below a stream's number."""
        conditions = ["number < $1"]
        values: list[Value] = [below, limit]
        for name, value in criteria._asdict().items():
            if value is not None:
                values.append(value)
                conditions.append(CONDITIONS[name].format(f"${len(values)}"))

        query = f"""
            SELECT number, id, streams.game, origin, created, updated, version, status,
                names, summary
            FROM streams LEFT JOIN listings ON listings.stream = number
            WHERE {" AND ".join(conditions)} ORDER BY number DESC LIMIT $2
        """
        return [_filed(*row) for row in await self._database.read(query, *values)]

    async def count_events(self) -> int:
        [(events,)] = await self._database.read("SELECT coalesce(sum(version), 0) FROM streams")
        return int(events)

    def forget_snapshots(self, stream: MatchId) -> Awaitable[None]:
        step = Step(f"DELETE FROM snapshots WHERE stream = {STREAM}", (stream,))
        return self._database.write([step])


def _filed(*row: Any) -> Filed:
    *plain, names, summary = row
    try:
        names = msgspec.json.decode(names or "null", type=dict[PlayerId, str] | None)
        summary = msgspec.json.decode(summary or "null", type=Summary | None)
    except msgspec.DecodeError:
        raise StoreError(f"match {row[1]}: its listing cannot be read; run `rebuild`") from None
    return Filed._make([*plain, names, summary])
