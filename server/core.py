"""The composition root: everything that runs matches, handed its store and its clock."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from domain.match.departures import is_held
from domain.registry import Registry
from server import bus
from server.bots import Bots
from server.clock import Clock
from server.downtime import Downtime
from server.errors import OperatorError, StoreError
from server.matches.hall import Hall
from server.matches.referee import Fault, Referee
from server.matches.room import Committed, Room, Services
from server.matches.saves import Saves
from server.metrics import Metrics
from server.net.throttle import Throttle
from server.pacer import Pacer
from server.replay.reports import Reports
from server.settings import Settings
from server.social.attendance import Attendance
from server.social.lobby import Lobby
from server.social.presence import Presence
from server.social.ratings import rate_due
from server.social.talk import Talk
from server.store import Store
from server.store.shapes import Player
from server.workers import Workers

UPKEEP_SECONDS = 0.25
SLOW_UPKEEP_SECONDS = 1

log = structlog.get_logger()


class Core:
    def __init__(self, settings: Settings, store: Store, clock: Clock, games: Registry) -> None:
        self.settings = settings
        self.store = store
        self.clock = clock
        self.games = games
        self.bus = bus.Bus()
        self.metrics = Metrics()
        self.throttle = Throttle(settings, clock)
        self.workers = Workers()
        self.reports = Reports(settings, store)

        self.downtime = Downtime(store, clock, self.bus)
        self.referee = Referee(self.workers, self.downtime, self._note_fault)
        self.bots = Bots(settings, self.workers, self.referee, self._note_fault)
        services = Services(store, clock, self.bus, self._follow_commit, self._follow_change)
        self.hall = Hall(games, services, self.referee, "dev" if settings.dev else "played")
        self.saves = Saves(self.hall, self.referee, games)

        self.presence = Presence(store, self.bus)
        self.attendance = Attendance(store, self.presence, settings.grace_seconds)
        self.lobby = Lobby(store, games, self.hall, self.referee, self.presence)
        self.talk = Talk(store, clock, self.bus, self.presence, self.hall)

        self.bus.on(bus.MatchRated, self._show_ratings)
        self.metrics.matches.set_function(lambda: len(self.hall))
        self._rating = Pacer(self._rate, rest_seconds=0)
        self._upkeep: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self._mark_database()
        self.clock.offset = int(await self.store.settings.get("clock_offset") or 0)
        self._upkeep = [
            asyncio.create_task(_repeat(self._meet_deadlines, UPKEEP_SECONDS)),
            asyncio.create_task(_repeat(self.downtime.keep_up, UPKEEP_SECONDS)),
            asyncio.create_task(_repeat(self._tidy_up, SLOW_UPKEEP_SECONDS)),
        ]

    async def stop(self) -> None:
        for task in self._upkeep:
            task.cancel()
        await asyncio.gather(*self._upkeep, return_exceptions=True)

        for part in (
            self.bots,
            self.saves,
            self._rating,
            self.attendance,
            self.presence,
            self.reports,
        ):
            await part.stop()
        await asyncio.to_thread(self.workers.close)

    async def advance(self, millis: int) -> None:
        """The offset is stored, so that a restart does not turn the clock back."""
        await self.downtime.attest()
        await self.store.settings.set("clock_offset", str(self.clock.offset + millis))
        self.clock.offset += millis
        await self._meet_deadlines()

    async def welcome(self, room: Room, player: Player) -> None:
        """Looking must work even while the store takes no writes."""
        match = room.match
        has_clocks = match.clocks is not None and not match.result and not room.is_imported
        if has_clocks or is_held(match, room.seat_of(player.id)):
            try:
                await self.referee.welcome(room, player)
            except StoreError as error:
                log.error("cannot bring the match up to date", match=room.id, cause=str(error))

    def _follow_commit(self, committed: Committed) -> None:
        before, match = committed.before, committed.room.match
        self.metrics.events.inc(match.version - (before.version if before else 0))
        self.presence.follow(committed)
        self.attendance.follow(committed)
        if match.result and match.is_rated:
            self._rating.request()

    def _follow_change(self, room: Room) -> None:
        if self.bus.leads:
            self.bots.nudge(room)
        self.saves.nudge(room)

    def _note_fault(self, fault: Fault) -> None:
        self.metrics.faults.inc()
        self.reports.note_fault(fault)

    def _show_ratings(self, notice: bus.MatchRated) -> None:
        if room := self.hall.loaded(notice.match):
            self.attendance.note_change(room)

    async def _rate(self) -> None:
        if self.bus.leads:
            async for match in rate_due(self.store):
                self.bus.publish(bus.MatchRated(match))

    async def _meet_deadlines(self) -> None:
        if self.bus.leads:
            await self.hall.wake_due()
        await self.saves.wake_watched()

    async def _tidy_up(self) -> None:
        self.hall.release_idle()
        self.throttle.forget_idle()
        await self.presence.expel_revoked()

        # For matches that ended just before a crash, or on another node.
        self._rating.request()

    async def _mark_database(self) -> None:
        mode = await self.store.settings.get("mode")
        if mode is None:
            await self.store.settings.set("mode", "dev" if self.settings.dev else "live")
        elif self.settings.dev and mode != "dev":
            raise OperatorError(
                f"{self.settings.data} holds real games, which --dev could damage by moving "
                "the clock: give --data a new folder"
            )
        elif not self.settings.dev and mode == "dev":
            # Its clock may have been moved, so nothing in it counts as played.
            self.hall.origin = "dev"


async def _repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await work()
        except StoreError as error:
            log.error("the store failed", work=work.__name__, cause=str(error))
        except Exception:
            log.exception("upkeep failed", work=work.__name__)
        await asyncio.sleep(seconds)
