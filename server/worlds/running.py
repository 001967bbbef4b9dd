"""The worlds that run on this node."""

import asyncio
from collections.abc import Callable

import structlog

from domain.match.pausing import PAUSE
from domain.refusal import Code, Refusal
from server.bus import Bus
from server.clock import Clock
from server.matches.referee import Fault, Referee
from server.matches.room import Room, Subscriber
from server.social.presence import Presence
from server.worlds.catching_up import catch_up
from server.worlds.runner import Runner, drives, fault_in, is_driven

# Another node may take so long to tell that the player for whom it resumed a world is with it.
HEARSAY_MILLIS = 1000

log = structlog.get_logger()


class Worlds:
    def __init__(
        self,
        referee: Referee,
        clock: Clock,
        notices: Bus,
        presence: Presence,
        most: int | None,
        on_fault: Callable[[Fault], None],
    ) -> None:
        self._referee = referee
        self._clock = clock
        self._bus = notices
        self._presence = presence
        self._most = most
        self._on_fault = on_fault
        self._runners: dict[Room, Runner] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return sum(room.match.state.running is not None for room in self._runners)

    def nudge(self, room: Room) -> None:
        """For any change to a world, or to who is at it."""
        if room in self._runners:
            self._runners[room].wake()
        elif room.subscribers and not room.is_imported:
            runner = Runner(
                room, self._referee, self._clock, self._is_played_elsewhere, self._on_fault
            )
            self._runners[room] = room.runner = runner
            task = asyncio.create_task(self._run(runner))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def require_room_for(self, room: Room, newcomer: Subscriber) -> None:
        would_run = room.game.world and not room.match.state.manual and drives(newcomer)
        if self._most is None or not would_run or is_driven(room):
            return

        if sum(map(is_driven, self._runners)) >= self._most:
            raise Refusal(Code.RATE_LIMITED, "too-many-worlds", most=self._most)

    async def halt_if_abandoned(self, room: Room) -> None:
        """A server that died left the world running. Nothing after its last event has happened."""
        if room in self._runners or self._is_played_elsewhere(room):
            return

        if not await self._reaches_its_last_event(room) or room.match.state.running:
            await self._referee.switch(room, PAUSE, room.match.state.tick)

    async def stop(self) -> None:
        for room, runner in self._runners.items():
            for subscriber in list(room.subscribers):
                room.unsubscribe(subscriber)
            runner.wake()
        await asyncio.gather(*self._tasks)

    async def _run(self, runner: Runner) -> None:
        room = runner.room
        try:
            await runner.run()
        except Exception:
            log.exception("cannot pause the world", match=room.id)
        finally:
            del self._runners[room]
            room.runner = None

        # The player may have come back while the pause was being stored.
        self.nudge(room)

    async def _reaches_its_last_event(self, room: Room) -> bool:
        """Later code may raise on the way. A pause then stores what can be salvaged."""
        async with room.lock:
            try:
                await catch_up(room.game, room.match, room.now(), room.match.state.tick)
            except Exception as error:
                log.exception("a world cannot be run to its last event", match=room.id)
                self._on_fault(fault_in(room, error))
                return False
        return True

    def _is_played_elsewhere(self, room: Room) -> bool:
        running = room.match.state.running
        if self._bus.is_shared and running and room.now() - running.at < HEARSAY_MILLIS:
            return True
        return any(room.id in crowd.watchers for crowd in self._presence.elsewhere.values())
