"""What players say, and whom they do not want to hear."""

from domain.units import Millis, PlayerId
from domain.wire import ChatLine
from server.store.database import Database, Step
from server.store.shapes import Player


class Chat:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, room: str, line: ChatLine) -> None:
        """Raises Conflict if the line's id is taken."""
        values = (room, line.id, line.at, line.player, line.text, int(line.gallery))
        await self._database.write(
            [Step("INSERT INTO chat VALUES ($1, $2, $3, $4, $5, $6)", values)]
        )

    async def lines(
        self, room: str, reader: PlayerId, before: int, limit: int, *, with_gallery: bool
    ) -> list[ChatLine]:
        """Latest first, without those of players whom the reader has muted."""
        query = """
            SELECT chat.id, at, player, name, text, gallery
            FROM chat JOIN players ON players.id = player AND banned = 0
            WHERE room = $1 AND chat.id < $3 AND gallery <= $5
            AND player NOT IN (SELECT muted FROM mutes WHERE mutes.player = $2)
            ORDER BY chat.id DESC LIMIT $4
        """
        found = await self._database.read(query, room, reader, before, limit, int(with_gallery))
        return [_line(*row) for row in found]

    async def set_muted(self, player: PlayerId, other: PlayerId, *, muted: bool) -> None:
        mute = "INSERT INTO mutes VALUES ($1, $2) ON CONFLICT DO NOTHING"
        unmute = "DELETE FROM mutes WHERE player = $1 AND muted = $2"
        await self._database.write([Step(mute if muted else unmute, (player, other))])

    async def muted_by(self, player: PlayerId) -> list[Player]:
        query = """
            SELECT id, name FROM mutes JOIN players ON id = muted
            WHERE player = $1 ORDER BY skeleton
        """
        return [Player(*row) for row in await self._database.read(query, player)]


def _line(line: int, at: Millis, player: PlayerId, name: str, text: str, gallery: int) -> ChatLine:
    return ChatLine(line, at, player, name, text, bool(gallery))
