"""Chat at the tables and in the lobby."""

from collections.abc import Iterable

import msgspec

from domain.refusal import invalid
from domain.text import printable, squeezed
from domain.units import PlayerId
from domain.wire import ChatLine
from server.bus import Bus, Said
from server.clock import Clock
from server.errors import Conflict
from server.matches.hall import Hall
from server.matches.room import Room, Subscriber
from server.social.presence import Presence
from server.store import Store
from server.store.shapes import Player

LOBBY = ""
IDS_A_MILLISECOND = 1000


class Talk:
    def __init__(
        self, store: Store, clock: Clock, notices: Bus, presence: Presence, hall: Hall
    ) -> None:
        self._store = store
        self._clock = clock
        self._bus = notices
        self._presence = presence
        self._hall = hall
        self._last_id = 0
        notices.on(Said, self._deliver)

    async def say(self, player: Player, room: Room | None, typed: str, longest: int) -> None:
        if len(typed) > longest:
            raise invalid("chat-too-long", longest=longest)
        text = printable(squeezed(typed))
        if not text:
            raise invalid("chat-empty")

        is_gallery = bool(room and _hides_cards(room) and room.seat_of(player.id) is None)
        while True:
            now = self._clock.now()
            self._last_id = max(self._last_id + 1, now * IDS_A_MILLISECOND)
            line = ChatLine(self._last_id, now, player.id, player.name, text, is_gallery)
            try:
                await self._store.chat.add(room.id if room else LOBBY, line)
            except Conflict:
                continue
            self._bus.publish(Said(room.id if room else None, line))
            return

    async def history(
        self, reader: Player, room: Room | None, before: int, limit: int
    ) -> list[ChatLine]:
        """Oldest first."""
        place, with_gallery = room.id if room else LOBBY, _hears_gallery(room, reader.id)
        lines = await self._store.chat.lines(
            place, reader.id, before, limit, with_gallery=with_gallery
        )
        return lines[::-1]

    def _deliver(self, said: Said) -> None:
        room = self._hall.loaded(said.match) if said.match else None
        listeners: Iterable[Subscriber] = room.subscribers if room else ()
        if said.match is None:
            listeners = self._presence.in_lobby

        frame = msgspec.json.encode({"op": "chat", "match": said.match, "line": said.line})
        for listener in listeners:
            may_hear = not said.line.gallery or _hears_gallery(room, listener.player_id)
            if may_hear and listener.hears(said.line.player):
                listener.tell(frame)


def _hides_cards(room: Room) -> bool:
    return room.game.disguise is not None and room.match.status == "playing"


def _hears_gallery(room: Room | None, reader: PlayerId) -> bool:
    return room is None or not _hides_cards(room) or room.seat_of(reader) is None
