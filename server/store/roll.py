"""What an operator may do about players."""

from typing import NamedTuple

from domain.units import Millis, PlayerId
from server.store.database import Database, Step
from server.store.people import CREDENTIAL, revocation
from server.store.shapes import Credential, Player

SAVES = "(SELECT stream FROM members WHERE player = $1 AND role = 'owner')"

# Events name players by id alone, so matches with others stay whole, and so do their ratings.
ERASURE = (
    "DELETE FROM players WHERE id = $1",
    "DELETE FROM mutes WHERE player = $1 OR muted = $1",
    *(f"DELETE FROM {table} WHERE player = $1" for table in ("credentials", "codes", "chat")),
    *(
        f"DELETE FROM {table} WHERE stream IN {SAVES}"
        for table in ("events", "writers", "snapshots", "listings")
    ),
    f"DELETE FROM streams WHERE number IN {SAVES}",
    "DELETE FROM members WHERE player = $1 AND role = 'owner'",
)


class Enrolled(NamedTuple):
    player: PlayerId
    name: str
    created: Millis
    seen: Millis | None
    matches: int
    banned: bool


class Roll:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, after: str, limit: int) -> list[Enrolled]:
        """In order of id."""
        query = """
            SELECT id, name, created,
                (SELECT max(seen) FROM credentials WHERE player = id),
                (SELECT count(*) FROM members WHERE player = id AND role IN ('playing', 'done')),
                banned
            FROM players WHERE id > $1 ORDER BY id LIMIT $2
        """
        found = [Enrolled(*row) for row in await self._database.read(query, after, limit)]
        return [each._replace(banned=bool(each.banned)) for each in found]

    async def find(self, player: str, skeleton: str) -> Player | None:
        """By id, or else by name."""
        query = "SELECT id, name FROM players WHERE id = $1 OR skeleton = $2 ORDER BY id <> $1"
        found = await self._database.read(query, player, skeleton)
        return Player(*found[0]) if found else None

    async def keys(self) -> list[tuple[Player, Credential]]:
        query = f"""
            SELECT id, name, {CREDENTIAL} FROM credentials JOIN players ON id = player
            WHERE kind IN ('key', 'agent') ORDER BY skeleton, credentials.created
        """
        return [
            (Player(*row[:2]), Credential(*row[2:])) for row in await self._database.read(query)
        ]

    async def set_banned(self, player: PlayerId, *, banned: bool) -> None:
        ban = Step("UPDATE players SET banned = $2 WHERE id = $1", (player, int(banned)))
        await self._database.write([ban, revocation()])

    async def erase(self, player: PlayerId) -> None:
        await self._database.write([*(Step(sql, (player,)) for sql in ERASURE), revocation()])
