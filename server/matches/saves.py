"""Saved games, and the matches that they send their players to.

A save and its errand are two streams, and the server may die between the two writes. So no step
is remembered: `catch_up` compares the streams and does whatever is missing. It runs after every
change and before every use of a save, and a step that has been done is not missing again.
"""

import asyncio
from contextlib import suppress
from typing import Any

import structlog

from domain.game import AnyGame
from domain.match.commands import explained_by
from domain.match.seating import Plan, plan_errand
from domain.match.state import due
from domain.refusal import Code, Refusal
from domain.registry import Registry
from domain.saves import OWNER, Errand
from domain.units import MatchId, PlayerId
from domain.validation import validated
from server.errors import StoreError
from server.locks import KeyedLocks
from server.matches.hall import Hall
from server.matches.referee import Referee, errand_of, new_seed
from server.matches.room import Room
from server.matches.rows import save_id
from server.store.shapes import Player
from server.worlds.running import Worlds

LEAST_REFRESH_MILLIS = 1000

log = structlog.get_logger()


class Saves:
    def __init__(self, hall: Hall, referee: Referee, worlds: Worlds, games: Registry) -> None:
        self._worlds = worlds
        self._hall = hall
        self._referee = referee
        self._games = games
        self._locks = KeyedLocks()
        self._to_follow_again: dict[Room, None] = {}
        self._deliveries: set[asyncio.Task[None]] = set()

    async def open(self, game: AnyGame, plan: Plan, player: Player) -> Room:
        """The player's save, made from the plan if there is none."""
        match = save_for(player.id, game, plan.options)
        async with self._locks[match]:
            save = await self._hall.room_or_none(match)
            save = save or await self._hall.create(game, plan, player, match)

        await self.catch_up(save)
        return save

    async def admit(self, save: Room, player: Player, *, only_looks: bool) -> None:
        if save.seat_of(player.id) is None:
            raise Refusal(Code.FORBIDDEN, "save-is-private")
        if not only_looks:
            await self.catch_up(save)
        elif save.game.world:
            # Looking must work even while the store takes no writes.
            with suppress(StoreError):
                async with self._locks[save.id]:
                    await self._worlds.halt_if_abandoned(save)

    async def catch_up(self, save: Room) -> None:
        async with self._locks[save.id]:
            if save.game.world:
                await self._worlds.halt_if_abandoned(save)
            if errand := errand_of(save):
                await self._check_on(save, errand)
            await self._referee.pass_time(save)

    async def follow(self, room: Room) -> None:
        """Runs after a change that is already stored, so a failure here refuses nothing."""
        try:
            if room.game.save:
                await self.catch_up(room)
            elif room.match.created.parent and _is_over_for_its_player(room):
                # The save is gone if its player has been erased.
                save = await self._hall.room_or_none(room.match.created.parent)
                if save:
                    await self.catch_up(save)
        except StoreError as error:
            log.error("cannot bring the save up to date", match=room.id, cause=str(error))
            self._to_follow_again[room] = None
        except Exception:
            log.exception("cannot bring the save up to date", match=room.id)

    def nudge(self, room: Room) -> None:
        """For errands that end by a bot's move or a deadline."""
        if room.match.created.parent and _is_over_for_its_player(room):
            delivery = asyncio.create_task(self.follow(room))
            self._deliveries.add(delivery)
            delivery.add_done_callback(self._deliveries.discard)

    async def wake_watched(self) -> None:
        """Midnight comes to a save that is open. For the others it can wait."""
        failed, self._to_follow_again = self._to_follow_again, {}
        for room in failed:
            await self.follow(room)

        for room in self._hall.saves():
            if room.subscribers and not room.game.world:
                deadline = due(room.game, room.match)
                if deadline is not None and deadline <= room.now() and room.is_played:
                    await self.follow(room)
                elif _looks_old(room):
                    room.show_again()

    async def stop(self) -> None:
        await asyncio.gather(*self._deliveries)

    async def _check_on(self, save: Room, errand: Errand) -> None:
        room = await self._hall.room_or_none(errand.match)
        if room is None:
            owner = save.match.occupants[OWNER].player
            assert owner is not None
            plan = plan_errand(errand, owner, save.id, new_seed())
            host = Player(owner, save.names.get(owner, ""))
            await self._hall.create(self._games[errand.game], plan, host, errand.match)
        elif _is_over_for_its_player(room):
            result = None if room.match.occupants[OWNER].resigned else room.match.result
            await self._referee.settle(save, errand.match, result, room.history.ended)


def save_for(player: PlayerId, game: AnyGame, options: dict[str, Any]) -> MatchId:
    assert game.save is not None
    with explained_by(game):
        return save_id(player, game.id, game.save.slot(validated(options, game.options_type)))


def _looks_old(room: Room) -> bool:
    refresh = room.game.save and room.game.save.refresh
    if not refresh or room.lock.locked() or room.now() < room.shown_at + LEAST_REFRESH_MILLIS:
        return False
    if not any(subscriber.scenes for subscriber in room.subscribers):
        return False

    changes_at = refresh(room.match.state, room.shown_at)
    return changes_at is not None and changes_at <= room.now()


def _is_over_for_its_player(errand: Room) -> bool:
    """Bots may play on after a player has left, but that is given up all the same."""
    if errand.is_imported:
        return False
    return errand.match.result is not None or errand.match.occupants[OWNER].left
