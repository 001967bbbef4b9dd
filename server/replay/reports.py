"""Files for the operator about what went wrong.

Faults and players' reports are capped apart. A fault that repeats has one file, and a player has
a few, so neither can push out the others.
"""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import suppress

import msgspec
import structlog
from msgspec.structs import replace

from domain.content import Content
from domain.refusal import Code, Refusal
from domain.registry import installed_games
from domain.release import RELEASE, fingerprint
from domain.text import printable, squeezed
from domain.units import MatchId, Millis, PlayerId
from server.clock import Clock
from server.content import operators_content
from server.errors import DamagedStream, OperatorError
from server.exchange.exporting import export_log
from server.exchange.logfile import FORMAT_VERSION, REPORT_FORMAT, Report, header_line
from server.matches.history import load_history, names_in
from server.matches.referee import Fault
from server.matches.room import Room
from server.net.throttle import Allowances
from server.replay import shelf
from server.replay.reel import StoredReel
from server.replay.references import current_errand, named_by
from server.replay.traces import signature_of, trace_of
from server.settings import Settings
from server.store import Store

REPORTS_A_MINUTE = 3
REPORTS_OF_A_PLAYER = 5
MOST_EVENTS = 100_000
MOST_STREAMS = 20
SEARCHED_FOR_REFERENCES = 5000

log = structlog.get_logger()


class Reports:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._folder = settings.data / shelf.FOLDER
        self._allowances = Allowances(REPORTS_A_MINUTE, "too-many-reports", Clock())
        self._one_at_a_time = asyncio.Lock()
        self._writing: dict[str, asyncio.Task[None]] = {}

    def note_fault(self, fault: Fault) -> None:
        """Called inside the match's turn, so it must neither wait nor raise."""
        room = fault.room
        trace = trace_of(fault.error)
        name = f"fault-{room.game.id}-{signature_of(fault.error, trace)}.jsonl"
        if name in self._writing:
            return

        report = replace(
            _report_on(room, fault.at),
            actor=fault.cause.actor,
            action=fault.cause.action,
            traceback=trace,
        )
        writing = self._write_fault(name, report, fault, self._reel_of(room))
        self._writing[name] = asyncio.create_task(writing)

    async def file(self, room: Room, player: PlayerId, note: str) -> str:
        """A player's report. Returns its name, which holds nothing that they did not know."""
        if self._settings.rate_limit:
            self._allowances.forget_idle()
            self._allowances.take(player)

        report = replace(_report_on(room, room.now()), actor=player, note=printable(squeezed(note)))
        own = f"player-{player}-"
        name = f"{own}{room.id}-{secrets.token_hex(3)}.jsonl"
        caps = {own: REPORTS_OF_A_PLAYER, "player-": self._settings.limits.reports}

        try:
            await self._write(name, report, self._reel_of(room), caps)
        except OSError as error:
            log.error("cannot write a report", match=room.id, cause=str(error))
            raise Refusal(Code.UNAVAILABLE, "report-failed") from None
        return name

    async def stop(self) -> None:
        """Waits for the reports that are being written."""
        await asyncio.gather(*self._writing.values())

    def _reel_of(self, room: Room) -> StoredReel | None:
        """A match that could not be created has no stream."""
        history = room.history
        return StoredReel(self._store, history, dict(room.names)) if history.last else None

    async def _write_fault(
        self, name: str, report: Report, fault: Fault, reel: StoredReel | None
    ) -> None:
        try:
            if not (self._folder / name).exists():
                report = replace(report, plan=msgspec.to_builtins(fault.plan))
                await self._write(name, report, reel, {"fault-": self._settings.limits.reports})
        except Exception:
            log.exception("cannot write a report", match=report.match)
        finally:
            del self._writing[name]

    async def _write(
        self, name: str, report: Report, reel: StoredReel | None, caps: Mapping[str, int]
    ) -> None:
        async with self._one_at_a_time:
            logs, left_out = await self._logs(report, reel)
            report = replace(report, left_out=left_out, content_files=self._content(report.game))
            await asyncio.to_thread(self._shelve, name, [header_line(report), *logs], caps)
        log.warning("report written", match=report.match, file=str(self._folder / name))

    def _shelve(self, name: str, pieces: list[str], caps: Mapping[str, int]) -> None:
        shelf.shelve(self._folder / name, pieces)
        for prefix, most in caps.items():
            shelf.prune(self._folder, prefix, most)

    def _content(self, game: str) -> Content:
        return operators_content(self._settings.content, game) if self._settings.content else {}

    async def _logs(
        self, report: Report, own: StoredReel | None
    ) -> tuple[list[str], list[MatchId]]:
        """The match's own log and then those that it refers to, and the ids that are left out."""
        pieces: list[str] = []
        left_out = []
        room_left = MOST_EVENTS

        for match in await _streams_for(report, own):
            try:
                reel = own if match == report.match else await self._load(match)
                if reel and reel.last > room_left:
                    left_out.append(match)
                elif reel:
                    log_of = export_log(self._store, reel.stream, reel.latest, reel.names)
                    pieces += [piece async for piece in log_of]
                    room_left -= reel.last
            except OperatorError:
                left_out.append(match)
        return pieces, left_out

    async def _load(self, match: MatchId) -> StoredReel | None:
        stream = await self._store.streams.find(match)
        if stream is None:
            return None

        history = await load_history(self._store, stream, installed_games())
        return StoredReel(self._store, history, await names_in(self._store, history))


def _report_on(room: Room, at: Millis) -> Report:
    return Report(
        format=REPORT_FORMAT,
        version=FORMAT_VERSION,
        match=room.id,
        game=room.game.id,
        events=room.history.version,
        at=at,
        release=RELEASE,
        content=fingerprint(room.game.package),
    )


async def _streams_for(report: Report, own: StoredReel | None) -> list[MatchId]:
    """The match itself, where it came from, and then its latest errands."""
    if own is None:
        plan = report.plan or {}
        origin = plan.get("parent") or (plan.get("fork") or {}).get("match")
        return [origin] if origin else []

    # An import's references are to another server's matches.
    if own.stream.origin == "imported":
        return [own.id]

    recent = []
    with suppress(DamagedStream):
        recent = await own.entries(max(own.last - SEARCHED_FOR_REFERENCES, 0), own.last)
    references = [
        *named_by([own.latest.created]),
        *current_errand(own.game, own.latest),
        *named_by(entry.event for entry in reversed(recent)),
    ]
    return list(dict.fromkeys([own.id, *(each.match for each in references)]))[:MOST_STREAMS]
