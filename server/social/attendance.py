"""Who is at a table and who has dropped. None of it is an event: it moves no version."""

import msgspec

from domain.match.departures import allows_claims
from domain.refusal import Code, Refusal
from domain.units import PlayerId, Seat, rounded_up
from domain.wire import SeatNews, TableNews
from server.matches.room import CROWD, Room
from server.pacer import Pacer
from server.social.presence import Presence
from server.social.ratings import FIRST_SKILL
from server.store import Store

REST_SECONDS = 0.1

# Each of a crowd's comings and goings is news to all the rest of it.
CROWD_REST_SECONDS = 3


class Attendance:
    def __init__(self, store: Store, presence: Presence, grace_seconds: float) -> None:
        self._store = store
        self._presence = presence
        self._grace = round(grace_seconds * 1000)
        self._changed: dict[Room, None] = {}
        self._news = Pacer(self._tell_tables, REST_SECONDS)
        self._for_crowds: dict[Room, bytes] = {}
        self._crowd_news = Pacer(self._tell_crowds, CROWD_REST_SECONDS)

    async def stop(self) -> None:
        await self._news.stop()
        await self._crowd_news.stop()

    def note_change(self, room: Room) -> None:
        if self._presence.listeners and not room.game.save:
            self._changed[room] = None
            self._news.request()

    def require_gone(self, room: Room, seat: Seat) -> None:
        player = room.match.occupants[seat].player
        assert player is not None
        name = room.names.get(player, "")
        if player in self._presence.watchers(room):
            raise Refusal(Code.FORBIDDEN, "player-is-here", name=name)
        if left := self._grace_left(room, player):
            seconds = rounded_up(left, 1000)
            raise Refusal(Code.FORBIDDEN, "grace-not-over", name=name, seconds=seconds)

    def _grace_left(self, room: Room, player: PlayerId) -> int:
        return max(self._grace - room.time_away(player), 0)

    async def _tell_tables(self) -> None:
        changed, self._changed = self._changed, {}
        for room in changed:
            if not room.subscribers:
                continue

            frame = msgspec.json.encode(await self._table_news(room))
            is_crowded = len(room.subscribers) > CROWD
            for subscriber in room.subscribers:
                if not is_crowded or room.seat_of(subscriber.player_id) is not None:
                    subscriber.tell(frame)

            self._for_crowds.pop(room, None)
            if is_crowded:
                self._for_crowds[room] = frame
                self._crowd_news.request()

    async def _tell_crowds(self) -> None:
        frames, self._for_crowds = self._for_crowds, {}
        for room, frame in frames.items():
            for subscriber in room.subscribers:
                if room.seat_of(subscriber.player_id) is None:
                    subscriber.tell(frame)

    async def _table_news(self, room: Room) -> TableNews:
        ratings = await self._ratings(room)
        match, watchers = room.match, self._presence.watchers(room)

        seats = []
        for occupant in match.occupants:
            player = None if room.is_imported else occupant.player
            if player is None:
                seats.append(SeatNews())
                continue

            is_away = player not in watchers and not occupant.left
            is_claimable = is_away and allows_claims(room.game, match)
            claim_in = self._grace_left(room, player) if is_claimable else None
            seats.append(SeatNews(is_away, claim_in, *ratings.get(player, (None, None))))

        spectators = sum(room.seat_of(watcher) is None for watcher in watchers)
        return TableNews(room.id, seats, spectators)

    async def _ratings(self, room: Room) -> dict[PlayerId, tuple[int, int | None]]:
        """Each player's rating, and what this match did to it."""
        if not room.match.is_rated or room.is_imported:
            return {}

        if after := await self._store.ratings.after(room.id):
            return {
                player: (round(skill.mean), round(skill.mean) - round(skill.mean - change))
                for player, (skill, change) in after.items()
            }

        players = [occupant.player for occupant in room.match.occupants if occupant.player]
        skills = dict.fromkeys(players, FIRST_SKILL)
        for standing in await self._store.ratings.standings_of(players):
            if standing.game == room.game.id:
                skills[standing.player] = standing.skill
        return {player: (round(skill.mean), None) for player, skill in skills.items()}
