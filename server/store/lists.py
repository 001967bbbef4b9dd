"""Lists of matches, answered without loading any of them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
import structlog

from domain.units import MatchId, Millis, PlayerId
from domain.wire import Status
from server.store.database import Database, Step, Value, placeholders
from server.store.shapes import Listed, Listing, Summary

STREAM = "(SELECT number FROM streams WHERE id = $1)"

LISTED = """
    streams.id, number, listings.game, status, public, updated, listings.ended, turn, summary
"""
LISTINGS = "listings JOIN streams ON number = listings.stream"
MEMBERSHIPS = "members JOIN listings USING (stream) JOIN streams ON number = stream"
OPEN_TO_ASKER = """(public = 1 OR EXISTS (
    SELECT 1 FROM members AS asker WHERE asker.stream = number AND asker.player = ${}
))"""

SET_LISTING = f"""
    INSERT INTO listings VALUES ({STREAM}, $2, $3, $4, $5, $6, $7, $8, $9, $10)
    ON CONFLICT (stream) DO UPDATE SET
        status = $3, public = $4, terms = $5, ended = $6, rating_due = $7,
        category = $8, millis = $9, summary = $10
"""
DROP_MEMBERS = f"DELETE FROM members WHERE stream = {STREAM}"
ADD_MEMBER = f"INSERT INTO members VALUES ({STREAM}, $2, $3, $4, $5)"

log = structlog.get_logger()
_read_summary = msgspec.json.Decoder(Summary).decode


class Timed(NamedTuple):
    category: str
    millis: Millis
    match: MatchId
    player: PlayerId
    name: str


class Lists:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def public(
        self, status: Status, game: str | None, before: int, limit: int
    ) -> list[Listed]:
        """Newest first, from below a stream's number."""
        query = f"""
            SELECT {LISTED} FROM {LISTINGS}
            WHERE public = 1 AND status = $1 AND stream < $2 {_of_game(game, 4)}
            ORDER BY stream DESC LIMIT $3
        """
        return await self._listed(query, status, before, limit, *filter(None, [game]))

    async def with_terms(self, terms: str, limit: int) -> list[Listed]:
        """The latest public tables that wait on these terms, oldest first."""
        query = f"SELECT {LISTED} FROM {LISTINGS} WHERE terms = $1 ORDER BY stream DESC LIMIT $2"
        return (await self._listed(query, terms, limit))[::-1]

    async def current(
        self, player: PlayerId, game: str | None, skip: int, limit: int
    ) -> list[Listed]:
        """Invitations and unfinished matches, those that wait for the player first."""
        query = f"""
            SELECT {LISTED} FROM {MEMBERSHIPS}
            WHERE player = $1 AND role IN ('playing', 'invited') {_of_game(game, 4)}
            ORDER BY (role = 'invited' OR (turn & seat_bit) <> 0) DESC, updated DESC, number DESC
            LIMIT $3 OFFSET $2
        """
        return await self._listed(query, player, skip, limit, *filter(None, [game]))

    async def finished(
        self,
        player: PlayerId,
        asker: PlayerId,
        game: str | None,
        before: tuple[int, int],
        limit: int,
    ) -> list[Listed]:
        """Latest first, from below an end and a number. A private match's id is its key."""
        query = f"""
            SELECT {LISTED} FROM {MEMBERSHIPS}
            WHERE player = $1 AND role = 'done' AND (members.ended, stream) < ($3, $4)
            AND {OPEN_TO_ASKER.format(2)} {_of_game(game, 6)}
            ORDER BY members.ended DESC, stream DESC LIMIT $5
        """
        return await self._listed(query, player, asker, *before, limit, *filter(None, [game]))

    async def unfinished(self, player: PlayerId) -> list[MatchId]:
        query = """
            SELECT id FROM members JOIN streams ON number = stream
            WHERE player = $1 AND role = 'playing'
        """
        return [stream for (stream,) in await self._database.read(query, player)]

    async def last_played(self, matches: Sequence[MatchId]) -> dict[MatchId, Millis]:
        """For those of them that exist, latest first."""
        if not matches:
            return {}
        places = placeholders(len(matches))
        query = f"SELECT id, updated FROM streams WHERE id IN ({places}) ORDER BY updated DESC"
        return dict(await self._database.read(query, *matches))

    async def marks(self, player: PlayerId, game: str) -> tuple[str, ...]:
        query = f"""
            SELECT {LISTED} FROM {MEMBERSHIPS}
            WHERE player = $1 AND role IN ('playing', 'done') AND listings.game = $2
        """
        matches = await self._listed(query, player, game)
        return tuple(sorted({mark for match in matches for mark in match.summary.marks}))

    async def to_rate(self, limit: int) -> list[Listed]:
        query = f"""
            SELECT {LISTED} FROM {LISTINGS} WHERE rating_due = 1 ORDER BY ended, stream LIMIT $1
        """
        return await self._listed(query, limit)

    async def best_times(self, game: str, player: PlayerId | None, places: int) -> list[Timed]:
        """The best players' best times in each category, or one player's."""
        query = f"""
            WITH attempts AS (
                SELECT category, millis, stream, player, name, row_number() OVER (
                    PARTITION BY category, player ORDER BY millis, stream
                ) AS attempt
                FROM listings JOIN members USING (stream) JOIN players ON players.id = player
                WHERE game = $1 AND category IS NOT NULL AND banned = 0
                {"AND player = $3" if player else ""}
            ), bests AS (
                SELECT *,
                    row_number() OVER (PARTITION BY category ORDER BY millis, stream) AS place,
                    min(millis) OVER (PARTITION BY category) AS record
                FROM attempts WHERE attempt = 1
            )
            SELECT category, millis, id, player, name FROM bests JOIN streams ON number = stream
            WHERE place <= $2 ORDER BY record, category, place
        """
        found = await self._database.read(query, game, places, *filter(None, [player]))
        return [Timed(*row) for row in found]

    async def _listed(self, query: str, *values: Value) -> list[Listed]:
        return [
            table for row in await self._database.read(query, *values) if (table := _listed(*row))
        ]


def listing_steps(stream: MatchId, listing: Listing, *, is_new: bool) -> Iterator[Step]:
    summary = listing.summary
    result = summary.result if listing.earns else None
    timing = result.timing if result else None

    place = (listing.game, listing.status, int(listing.public), listing.terms, listing.ended)
    rating_due = int(result is not None and summary.rated)
    time = (timing.category, timing.millis) if timing else (None, None)
    text = msgspec.json.encode(summary).decode()
    yield Step(SET_LISTING, (stream, *place, rating_due, *time, text))

    if not is_new:
        yield Step(DROP_MEMBERS, (stream,))
    for member in listing.members:
        seat_bit = 0 if member.seat is None else 1 << member.seat
        yield Step(ADD_MEMBER, (stream, member.player, member.role, seat_bit, listing.ended))


def _of_game(game: str | None, place: int) -> str:
    return f"AND listings.game = ${place}" if game else ""


def _listed(*row: Any) -> Listed | None:
    match, number, game, status, public, updated, ended, turn, text = row
    try:
        summary = _read_summary(text)
    except msgspec.DecodeError:
        log.error("a damaged listing is left out until `rebuild`", match=match)
        return None
    return Listed(match, number, game, status, bool(public), updated, ended, turn, summary)
