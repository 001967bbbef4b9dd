"""A world runs while its player is there, and is paused with a checkpoint when they leave."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
import structlog

from domain.match.pausing import PAUSE, RESUME
from domain.refusal import Code, Refusal
from domain.wire.worlds import Tick
from domain.worlds.log import due
from domain.worlds.rules import LATE_MILLIS
from server.clock import Clock
from server.errors import StoreError
from server.matches.referee import Fault, Referee
from server.matches.room import Room
from server.matches.rows import Cause
from server.wording import worded
from server.worlds.broadcast import Broadcast
from server.worlds.catching_up import catch_up

RETRY_SECONDS = 1

log = structlog.get_logger()


class Runner:
    """It lasts for as long as anyone on this node is subscribed."""

    def __init__(
        self,
        room: Room,
        referee: Referee,
        clock: Clock,
        is_played_elsewhere: Callable[[Room], bool],
        on_fault: Callable[[Fault], None],
    ) -> None:
        self.room = room
        self.has_failed = False
        self._referee = referee
        self._clock = clock
        self._is_played_elsewhere = is_played_elsewhere
        self._on_fault = on_fault
        self._broadcast = Broadcast(room)
        self._woken = asyncio.Event()
        self._shown = room.match.state.tick
        self._shown_at = clock.wall()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        while self.room.subscribers:
            self._woken.clear()
            try:
                await self._keep_time()
                await self._show()
                await self._rest()
            except StoreError as error:
                log.error("the store failed", match=self.room.id, cause=str(error))
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as error:
                await self._break_down(error)

        with suppress(StoreError):
            await self._keep_time()

    async def _keep_time(self) -> None:
        room, state = self.room, self.room.match.state
        is_played = room.is_played and not self.has_failed
        deadline = due(state)

        if deadline is None:
            if is_played and not state.manual:
                await self._referee.switch(room, RESUME, state.tick)
        elif not is_played and not self._is_played_elsewhere(room):
            await self._referee.switch(room, PAUSE, self._shown)
        elif self._clock.wall() > self._shown_at + LATE_MILLIS:
            # A server that has stalled lets the world lose that time, and not the player.
            await self._referee.switch(room, RESUME, self._shown)
        elif deadline <= room.now():
            await self._referee.pass_time(room)

    async def _show(self) -> None:
        room = self.room
        if self.has_failed:
            return

        # Whoever holds the lock may be storing an input, which no later tick may pass over.
        async with room.lock:
            now = room.now()
            await catch_up(room.game, room.match, now)
            tick = room.match.state.tick_at(now)
            self._broadcast.show(tick)
            self._shown, self._shown_at = tick, self._clock.wall()

    async def _rest(self) -> None:
        next_tick = self.room.match.state.time_of(self._shown + 1)
        if next_tick is None or self.has_failed:
            await self._woken.wait()
            return

        seconds = max(next_tick - self.room.now(), 1) / 1000
        alarm = asyncio.get_running_loop().call_later(min(seconds, RETRY_SECONDS), self.wake)
        await self._woken.wait()
        alarm.cancel()

    async def _break_down(self, error: Exception) -> None:
        """The world stays at its last sound tick until its player comes again."""
        room = self.room
        log.error("a world has failed", match=room.id, exc_info=error)
        if self.has_failed:
            await self._woken.wait()
            return

        self.has_failed = True
        self._on_fault(Fault(room, Cause(None, f"run from tick {self._shown}"), room.now(), error))
        for subscriber in room.followers:
            prompt = worded(Refusal(Code.UNAVAILABLE, "server-fault"), subscriber.language)
            frame = Tick(room.id, self._shown, room.match.version, prompt=prompt, moves=())
            subscriber.send(msgspec.json.encode(frame))
