"""The worlds that run on this node."""

import asyncio
from collections.abc import Callable

import structlog

from domain.match.pausing import PAUSE
from domain.refusal import Code, Refusal
from server.clock import Clock
from server.matches.referee import Fault, Referee
from server.matches.room import Room
from server.social.presence import Presence
from server.worlds.runner import Runner

log = structlog.get_logger()


class Worlds:
    def __init__(
        self,
        referee: Referee,
        clock: Clock,
        presence: Presence,
        most: int | None,
        on_fault: Callable[[Fault], None],
    ) -> None:
        self._referee = referee
        self._clock = clock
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
            self._runners[room] = runner
            task = asyncio.create_task(self._run(runner))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def require_room_for(self, room: Room) -> None:
        is_new = room.game.world and room not in self._runners and not room.match.state.manual
        if is_new and self._most is not None and len(self) >= self._most:
            raise Refusal(Code.RATE_LIMITED, "too-many-worlds", most=self._most)

    async def halt_if_abandoned(self, room: Room) -> None:
        """A server that died left the world running. Nothing after its last event has happened."""
        state = room.match.state
        if state.running and room not in self._runners and not self._is_played_elsewhere(room):
            await self._referee.switch(room, PAUSE, state.tick)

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

        # The player may have come back while the pause was being stored.
        self.nudge(room)

    def _is_played_elsewhere(self, room: Room) -> bool:
        return any(room.id in crowd.watchers for crowd in self._presence.elsewhere.values())
