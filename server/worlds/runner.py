"""A world runs while its player is there, and is paused with a checkpoint when they leave."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
import structlog

from domain.match.pausing import PAUSE, RESUME
from domain.match.state import AnyMatch
from domain.refusal import Code, Refusal
from domain.units import Millis
from domain.wire.worlds import Tick
from domain.worlds.log import due
from domain.worlds.rules import LATE_MILLIS
from server.clock import Clock
from server.errors import StoreError
from server.matches.referee import Fault, Referee
from server.matches.room import Room, Subscriber
from server.matches.rows import Cause
from server.wording import worded
from server.worlds.broadcast import Broadcast
from server.worlds.catching_up import catch_up

RETRY_SECONDS = 1
LONG_AGO = Millis(0)

log = structlog.get_logger()


def drives(subscriber: Subscriber) -> bool:
    """Whether a world runs for this subscriber. An agent lingers long after it has looked."""
    return not (subscriber.only_looks or subscriber.lingers)


def is_driven(room: Room) -> bool:
    return not room.match.state.manual and any(map(drives, room.subscribers))


def fault_in(room: Room, error: Exception) -> Fault:
    """Watching the world at this time runs it up to the fault, so its report can do that again."""
    return Fault(room, Cause(None, "watch"), room.now(), error)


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
        self._referee = referee
        self._clock = clock
        self._is_played_elsewhere = is_played_elsewhere
        self._on_fault = on_fault
        self._broadcast = Broadcast(room)
        self._woken = asyncio.Event()
        self._shown = room.match.state.tick
        self._shown_at = clock.wall()
        self._was_played = False
        self._failed_for: set[object] | None = None

    @property
    def stalled_at(self) -> int | None:
        """The tick to go on from, if the clock has left behind what the player has seen."""
        room, running = self.room, self.room.match.state.running
        if running is None:
            return None

        unseen = min(self._clock.wall() - self._shown_at, room.now() - running.at)
        has_stalled = unseen > LATE_MILLIS and not self._is_played_elsewhere(room)
        return self._shown if has_stalled else None

    def stall(self) -> None:
        self._shown_at = LONG_AGO

    def rehearse(self, match: AnyMatch, now: Millis) -> None:
        self._broadcast.rehearse(match.state, match.state.tick_at(now))

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        while self.room.subscribers:
            self._woken.clear()
            if self._failed_for is not None and not self._company() <= self._failed_for:
                self._failed_for = None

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

    @property
    def _has_failed(self) -> bool:
        return self._failed_for is not None

    def _company(self) -> set[object]:
        return {*self.room.subscribers, *self.room.followers.values()}

    async def _keep_time(self) -> None:
        room, state = self.room, self.room.match.state
        is_played = is_driven(room) and not self._has_failed
        deadline = due(state)

        if deadline is None:
            if is_played:
                await self._referee.switch(room, RESUME, state.tick)
        elif not is_played and (self._was_played or not self._is_played_elsewhere(room)):
            # Another node's player may be leaving too. If not, that node resumes at once.
            await self._referee.switch(room, PAUSE, self._shown)
        elif self.stalled_at is not None or deadline <= room.now():
            await self._referee.pass_time(room)
        self._was_played = is_played

    async def _show(self) -> None:
        room = self.room
        if self._has_failed:
            return

        # Whoever holds the lock may be storing an input, which no later tick may pass over.
        async with room.lock:
            if self.stalled_at is not None:
                self.wake()
                return

            now = room.now()
            await catch_up(room.game, room.match, now)
            tick = room.match.state.tick_at(now)
            self._broadcast.show(tick)
            self._shown, self._shown_at = tick, self._clock.wall()

    async def _rest(self) -> None:
        next_tick = self.room.match.state.time_of(self._shown + 1)
        if next_tick is None or self._has_failed:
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
        if self._has_failed:
            await self._woken.wait()
            return

        self._failed_for = self._company()
        self._on_fault(fault_in(room, error))
        for subscriber in room.followers:
            prompt = worded(Refusal(Code.UNAVAILABLE, "server-fault"), subscriber.language)
            frame = Tick(room.id, self._shown, room.match.version, prompt=prompt, moves=())
            subscriber.send(msgspec.json.encode(frame))
