"""The matches in memory: loaded on demand, woken when due, and let go when idle."""

import asyncio
from collections.abc import Iterator

import structlog

from domain.game import AnyGame
from domain.match import events
from domain.match.change import Change
from domain.match.seating import Plan, plan_again
from domain.match.state import OPEN
from domain.refusal import Code, Refusal
from domain.registry import Registry
from domain.text import quoted
from domain.units import ID_ALPHABET, MatchId, Millis, Seat
from server.bus import Hurried, Renamed
from server.errors import Conflict, DamagedStream, StoreError
from server.locks import KeyedLocks
from server.matches.history import History, load_history, names_in
from server.matches.referee import Referee, new_seed, own_seat
from server.matches.room import Room, Services
from server.matches.rows import Cause, as_match_id, new_match_id
from server.store.shapes import Origin, Player, Stream

IDLE_MILLIS = 30_000
RETRY_MILLIS = 30_000

log = structlog.get_logger()


class Hall:
    def __init__(
        self, games: Registry, services: Services, referee: Referee, origin: Origin
    ) -> None:
        self._games = games
        self._services = services
        self._referee = referee
        self.origin = origin
        self._rooms: dict[MatchId, Room] = {}
        self._loading: dict[MatchId, asyncio.Task[Room]] = {}
        self._tended: dict[MatchId, Room] = {}
        self._retry_at: dict[MatchId, Millis] = {}
        self._rematches = KeyedLocks()

        services.bus.on(Renamed, self._rename)
        services.bus.on(Hurried, self._hurry)

    def __len__(self) -> int:
        return len(self._rooms)

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    async def room(self, typed_id: str) -> Room:
        room = self._rooms.get(MatchId(typed_id))
        if room is None:
            room = await self._find(as_match_id(typed_id))
        elif self._services.bus.is_shared:
            await room.refresh()
        room.last_used, room.sought_at = self._services.clock.now(), room.match.version
        return room

    async def room_or_none(self, match: MatchId) -> Room | None:
        try:
            return await self.room(match)
        except Refusal as refusal:
            if refusal.code != Code.NOT_FOUND:
                raise
            return None

    def loaded(self, match: MatchId) -> Room | None:
        return self._rooms.get(match)

    def saves(self) -> list[Room]:
        return [room for room in self._tended.values() if room.game.save]

    def teams(self) -> list[Room]:
        return [room for room in self._tended.values() if room.game.cooperative]

    async def create(
        self, game: AnyGame, plan: Plan, host: Player, match: MatchId | None = None
    ) -> Room:
        origin = "forked" if plan.fork else self.origin
        history = History(Stream(match or new_match_id(), game.id, origin), game)
        invited = [occupant.kept_for for occupant in plan.occupants if occupant.kept_for]
        names = await self._services.store.people.names(invited)

        room = Room(history, names | {host.id: host.name}, self._services)
        try:
            await self._referee.open(room, plan)
        except Conflict:
            if match is None:
                raise
            return await self.room(match)

        log.debug("match created", match=room.id, game=game.id, player=host.id)
        return self._keep(room)

    async def again(self, finished: Room, player: Player) -> tuple[Room, Seat]:
        """The first player to ask sets the table up again, and the others join it."""
        async with self._rematches[finished.id]:
            match, seat = finished.match, own_seat(finished, player)
            if match.result is None:
                raise Refusal(Code.FORBIDDEN, "not-finished")
            if match.created.parent:
                raise Refusal(Code.FORBIDDEN, "errand-not-again")

            room = await self.room(match.next_match) if match.next_match else None
            if room is None or not _has_place_for(room, player):
                room = await self.create(
                    finished.game, plan_again(match, player.id, new_seed()), player
                )
                await self._point_on(finished, events.Continued(seat, room.id), player)

        return room, await self._referee.join(room, player, None)

    async def wake_due(self) -> None:
        """Fires deadlines and starts bots, also in matches that are not in memory."""
        now = self._services.clock.now()
        self._retry_at = {match: at for match, at in self._retry_at.items() if at > now}
        due = await self._services.store.streams.awaiting(now)
        await asyncio.gather(*(self._wake(match) for match in due if match not in self._retry_at))

    async def settle_doubts(self) -> None:
        """Shows the others a move whose write was reported as failed, if it held after all."""
        for room in [room for room in self._rooms.values() if room.may_be_behind]:
            try:
                await room.refresh()
            except DamagedStream as damage:
                log.error("damaged match", match=room.id, cause=str(damage))

    def release_idle(self) -> None:
        cutoff = self._services.clock.now() - IDLE_MILLIS
        for room in self:
            if room.last_used < cutoff and not room.is_busy:
                self._release(room)

    def note_coming_or_going(self, room: Room) -> None:
        """Players seldom come back to a match that they have finished and left.

        One that was asked for since its last event stays, as that request may still be running.
        """
        if not room.match.result or room.sought_at == room.match.version:
            return

        if room.is_busy:
            self._keep(room)
        elif self.loaded(room.id) is room:
            self._release(room)

    def _release(self, room: Room) -> None:
        del self._rooms[room.id]
        self._tended.pop(room.id, None)

    def _keep(self, room: Room) -> Room:
        """An id that is known beforehand may have been loaded since its first commit."""
        room = self._rooms.setdefault(room.id, room)
        if room.game.save or room.game.cooperative:
            self._tended[room.id] = room
        return room

    def _rename(self, notice: Renamed) -> None:
        for room in self._rooms.values():
            if notice.player in room.names and not room.is_imported:
                room.name(notice.player, notice.name)

    def _hurry(self, notice: Hurried) -> None:
        if room := self.loaded(notice.match):
            room.hurried = True

    async def _point_on(self, finished: Room, continued: events.Continued, player: Player) -> None:
        def command(now: Millis) -> Change:
            return Change(finished.match).then(finished.game, [continued])

        await self._referee.run(finished, Cause(player.id, "again"), command)

    async def _wake(self, match: MatchId) -> None:
        try:
            room = await self.room(match)
            await self._referee.pass_time(room)
            self._services.on_change(room, None)
        except StoreError as error:
            log.error("the store failed", match=match, cause=str(error))
        except Exception:
            log.exception("cannot wake the match", match=match)
            self._retry_at[match] = Millis(self._services.clock.now() + RETRY_MILLIS)

    async def _find(self, match: MatchId) -> Room:
        if match in self._rooms:
            return self._rooms[match]

        if match not in self._loading:
            task = asyncio.create_task(self._load(match))
            task.add_done_callback(lambda _: self._loading.pop(match))
            self._loading[match] = task
        return await asyncio.shield(self._loading[match])

    async def _load(self, match: MatchId) -> Room:
        store = self._services.store
        stream = await store.streams.find(match) if set(match) <= set(ID_ALPHABET) else None
        if stream is None:
            raise Refusal(Code.NOT_FOUND, "no-such-match", match=quoted(match))

        try:
            history = await load_history(store, stream, self._games)
            room = Room(history, await names_in(store, history), self._services)
        except DamagedStream as damage:
            log.error("damaged match", match=match, cause=str(damage))
            raise Refusal(Code.UNAVAILABLE, "match-damaged", match=match) from damage
        return self._keep(room)


def _has_place_for(room: Room, player: Player) -> bool:
    match = room.match
    is_expected = match.seat_of(player.id) is not None or match.seat_kept_for(player.id) is not None
    return not match.result and (is_expected or OPEN in match.occupants)
