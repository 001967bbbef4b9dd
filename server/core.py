"""The composition root: everything that runs matches, handed its store and its clock."""

import asyncio
import time

import structlog

from domain.match.departures import is_held
from domain.match.state import AnyMatch, changes_listing
from domain.registry import Registry
from domain.worlds.game import checked
from server import bus
from server.bots import Bots
from server.clock import Clock
from server.downtime import Downtime
from server.errors import OperatorError, StoreError
from server.matches.hall import Hall
from server.matches.listing import plays_unwatched
from server.matches.referee import Fault, Referee
from server.matches.room import Room, Services
from server.matches.saves import Saves
from server.metrics import Metrics
from server.net.throttle import Throttle
from server.pacer import Pacer, repeat
from server.replay.reports import Reports
from server.settings import Settings
from server.social.attendance import Attendance
from server.social.lobby import Lobby
from server.social.presence import Presence
from server.social.ratings import rate_due
from server.social.stand_ins import StandIns
from server.social.talk import Talk
from server.store import Store
from server.store.shapes import Head, Player
from server.workers import Workers
from server.worlds.running import Worlds

UPKEEP_SECONDS = 0.25
SLOW_UPKEEP_SECONDS = 1
HEALTH_SECONDS = 5

log = structlog.get_logger()


class Core:
    def __init__(self, settings: Settings, store: Store, clock: Clock, games: Registry) -> None:
        self.settings = settings
        self.store = store
        self.clock = clock
        if settings.dev:
            games = {name: checked(game) for name, game in games.items()}
        self.games = games
        self.bus = bus.Bus()
        self.metrics = Metrics()
        self.log = log.bind()  # The lazy logger looks itself up again on each call.
        self.throttle = Throttle(settings, clock)
        self.workers = Workers()
        self.reports = Reports(settings, store)

        self.downtime = Downtime(store, clock, self.bus)
        self.referee = Referee(store.lists, self.workers, self.downtime, self._note_fault)
        self.bots = Bots(settings, self.workers, self.referee, self._note_fault)
        services = Services(store, clock, self.bus, self._follow_commit, self._follow_change)
        self.hall = Hall(games, services, self.referee, "dev" if settings.dev else "played")
        self.presence = Presence(store, self.bus)

        most_worlds = settings.limits.worlds if settings.rate_limit else None
        self.worlds = Worlds(
            self.referee, clock, self.bus, self.presence, most_worlds, self._note_fault
        )
        self.saves = Saves(self.hall, self.referee, self.worlds, games)

        self.attendance = Attendance(store, self.presence, settings.grace_seconds)
        self.stand_ins = StandIns(self.hall, self.referee, self.presence)
        self.lobby = Lobby(store, games, self.hall, self.referee, self.presence)
        self.talk = Talk(store, clock, self.bus, self.presence, self.hall)

        self.bus.on(bus.MatchRated, self._show_ratings)
        self.bus.on(bus.ClockMoved, self._move_clock)
        self._connect_metrics()
        self._rating = Pacer(self._rate, rest_seconds=0)
        self._upkeep: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        if self.settings.auth == "keys":
            self.store.people.admit_only_key_holders()
        await self._mark_database()
        self.clock.offset = int(await self.store.settings.get("clock_offset") or 0)
        self._upkeep = [
            asyncio.create_task(repeat(self._meet_deadlines, UPKEEP_SECONDS)),
            asyncio.create_task(repeat(self.downtime.keep_up, UPKEEP_SECONDS)),
            asyncio.create_task(repeat(self._tidy_up, SLOW_UPKEEP_SECONDS)),
        ]

    async def stop(self) -> None:
        for task in self._upkeep:
            task.cancel()
        await asyncio.gather(*self._upkeep, return_exceptions=True)

        for part in (
            self.bots,
            self.worlds,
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
        offset = self.clock.offset + millis
        await self.store.settings.set("clock_offset", str(offset))
        self.bus.publish(bus.ClockMoved(offset))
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

    async def check_store(self) -> None:
        """Raises StoreError unless the store can be both read and written."""
        await self.store.settings.get("mode")
        if not self.store.database.commits.has_worked_within(HEALTH_SECONDS):
            await self.store.settings.set("checked", str(self.clock.wall()))

    def note_coming_or_going(self, room: Room) -> None:
        self.presence.changes += 1
        if room.game.world:
            self.worlds.nudge(room)
        self.attendance.note_change(room)
        self.hall.note_coming_or_going(room)

    def _connect_metrics(self) -> None:
        metrics = self.metrics
        metrics.matches.set_function(lambda: len(self.hall))
        metrics.players.set_function(lambda: len(self.presence))
        metrics.bots.set_function(lambda: len(self.bots))
        metrics.worlds.set_function(lambda: len(self.worlds))
        metrics.leads.set_function(lambda: self.bus.leads)
        self.store.database.commits.on_commit = metrics.note_commit

    def _move_clock(self, notice: bus.ClockMoved) -> None:
        self.clock.offset = notice.offset

    def _follow_commit(
        self, room: Room, before: AnyMatch | None, head: Head, actor: str | None
    ) -> None:
        match = room.match
        self.metrics.events_stored += match.version - (before.version if before else 0)
        if self.bus.forward:
            self.bus.forward(bus.Moved(room.id, match.version))
        if self.presence.listeners or self.bus.is_shared:
            self.presence.follow(room, before, head, actor)

        if match.result and not (before and before.result):
            self.metrics.finished.labels(room.game.id).inc()
            if match.is_rated:
                self._rating.request()

    def _follow_change(self, room: Room, before: AnyMatch | None) -> None:
        match = room.match

        # Bots that play only while they are watched are run by the watcher's node.
        if match.has_bots and (self.bus.leads or not plays_unwatched(room.game, match)):
            self.bots.nudge(room)
        if match.created.parent:
            self.saves.nudge(room)
        if room.game.world:
            self.worlds.nudge(room)
        if self.presence.listeners and before and changes_listing(room.game, before, match):
            self.attendance.note_change(room)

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
        await self.stand_ins.fill_empty_chairs()

    async def _tidy_up(self) -> None:
        began = time.monotonic()
        await asyncio.sleep(0)
        self.metrics.lag.observe(time.monotonic() - began)

        self.hall.release_idle()
        self.throttle.forget_idle()
        await self.presence.expel_revoked()
        await self.hall.settle_doubts()

        # For matches that ended just before a crash, or on another node.
        self._rating.request()

    async def _mark_database(self) -> None:
        mode = await self.store.settings.get("mode")
        if mode is None:
            await self.store.settings.set("mode", "dev" if self.settings.dev else "live")
        elif self.settings.dev and mode != "dev":
            raise OperatorError(
                "the database holds real games, which --dev could damage by moving the clock: "
                "give --data a new folder, or --database a new one"
            )
        elif not self.settings.dev and mode == "dev":
            # Its clock may have been moved, so nothing in it counts as played.
            self.hall.origin = "dev"
