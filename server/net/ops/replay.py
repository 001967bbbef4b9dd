"""Looking into a match's past, playing on from it, and reporting what went wrong in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import structlog
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from domain.match.forking import bar_to_forking
from domain.match.presenting import Audience
from domain.refusal import Code, Refusal, invalid
from domain.units import Seat, all_seats
from domain.wire import Update
from domain.wire.replay import Frame
from server.core import Core
from server.errors import DamagedStream
from server.matches.history import History
from server.matches.referee import Fault
from server.matches.room import Room
from server.matches.rows import Cause
from server.net.ops.finding import occupants_for, one_more_match
from server.net.ops.serving import AboutMatch, Reply, Text, Version, op, reading_op
from server.net.session import Session
from server.replay import searching, ticks, viewing
from server.replay.forks import plan_from
from server.replay.inspecting import inspection_of
from server.replay.reel import Reel, StoredReel, require_version

LONGEST_TIMELINE = 500
LONGEST_NOTE = 2000

log = structlog.get_logger()


class FromSeat(AboutMatch):
    seat: Seat | UnsetType | None = UNSET


class Replay(FromSeat):
    at: Version | None = None
    tick: Version | None = None
    step: Literal[1, -1] | None = None


class Timeline(FromSeat):
    after: Version = 0
    limit: Annotated[int, Meta(ge=1, le=LONGEST_TIMELINE)] = LONGEST_TIMELINE


class Inspect(AboutMatch):
    at: Version


class Find(AboutMatch):
    after: Version
    type: Text | None = None
    field: Text | None = None
    backwards: bool = False


class Fork(AboutMatch):
    at: Version
    seats: list[Text]


class Complaint(AboutMatch):
    note: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""


@reading_op
async def replay(core: Core, session: Session, request: Replay) -> Reply:
    room = await _own_or_open(core, session, request.match)
    with _reel_of(core, room) as reel:
        seats = _seats_to_look_from(core, session, room)
        audience = _audience(session, room, request, seats)

        first = await reel.start_of_play()
        at = reel.last if request.at is None else min(max(request.at, 1), reel.last)
        tick = None
        if reel.game.world and request.tick is not None:
            tick = min(request.tick, reel.latest.state.tick)
            at = await ticks.version_at(reel, tick, first)
        elif request.step:
            at = await viewing.stepped(reel, at, request.step, first)
        history = await reel.wound_to(at)

    may_fork = reel.latest.started and not bar_to_forking(reel.game, reel.latest)
    frame = Frame(
        update=await _shown(core, room, reel, history, audience, tick),
        at=history.rows[-1].at,
        first=first,
        last=reel.last,
        seats=seats,
        may_fork=may_fork and session.credential.scope == "play",
        may_inspect=core.settings.dev,
    )
    if reel.game.world:
        shown = max(tick or 0, history.match.state.tick)
        frame = replace(frame, tick=shown, last_tick=reel.latest.state.tick)
    return asdict(frame)


@reading_op
async def timeline(core: Core, session: Session, request: Timeline) -> Reply:
    room = await _own_or_open(core, session, request.match)
    with _reel_of(core, room) as reel:
        audience = _audience(session, room, request, _seats_to_look_from(core, session, room))
        up_to = min(request.after + request.limit, reel.last)
        lines = await viewing.log_lines(reel, audience, request.after, up_to)
    return {"log": lines, "next": up_to if up_to < reel.last else None}


@reading_op
async def inspect(core: Core, session: Session, request: Inspect) -> Reply:
    _require_dev(core, "inspect")
    with _reel_of(core, await core.hall.room(request.match)) as reel:
        require_version(reel, request.at)
        inspection = await inspection_of(reel, request.at, session.language)

    links = [link for link in inspection.links if await core.store.streams.find(link.match)]
    return asdict(replace(inspection, links=links))


@reading_op
async def find(core: Core, session: Session, request: Find) -> Reply:
    _require_dev(core, "find")
    with _reel_of(core, await core.hall.room(request.match)) as reel:
        if request.type and not request.field:
            search = searching.by_type(reel, request.type)
        elif request.field and not request.type:
            search = searching.by_field(reel, request.field)
        else:
            raise invalid("find-what")

        look = searching.find_previous if request.backwards else searching.find_next
        return (await look(reel, search, request.after))._asdict()


@op
async def fork(core: Core, session: Session, request: Fork) -> Reply:
    source = await _own_or_open(core, session, request.match)
    with _reel_of(core, source) as reel:
        if bar := bar_to_forking(reel.game, reel.latest):
            raise Refusal(Code.FORBIDDEN, bar)

        core.throttle.admit_fork(session.player_id)
        occupants = await occupants_for(core, session, reel.game, request.seats)
        plan = await plan_from(reel, request.at, occupants, session.player_id)

    async with one_more_match(core, session.player):
        room = await core.hall.create(reel.game, plan, session.player)
    await session.subscribe(room, since=None)
    return {"match": room.id}


@op
async def report(core: Core, session: Session, request: Complaint) -> Reply:
    room = await _own_or_open(core, session, request.match)
    return {"report": await core.reports.file(room, session.player_id, request.note)}


async def _own_or_open(core: Core, session: Session, typed_id: str) -> Room:
    """Unlike `find_room`, it lets no time pass in a save: that may be just what fails."""
    room = await core.hall.room(typed_id)
    if room.game.save and room.seat_of(session.player_id) is None and not _is_on_show(core, room):
        raise Refusal(Code.FORBIDDEN, "save-is-private")
    return room


@contextmanager
def _reel_of(core: Core, room: Room) -> Iterator[Reel]:
    try:
        yield StoredReel(core.store, room.history, room.names)
    except DamagedStream as damage:
        log.error("damaged match", match=room.id, cause=str(damage))
        raise Refusal(Code.UNAVAILABLE, "match-damaged", match=room.id) from damage


async def _shown(
    core: Core, room: Room, reel: Reel, history: History, audience: Audience, tick: int | None
) -> Update:
    """On a --dev server a scene that raises shows its traceback, so the inspector still opens."""
    try:
        moment = reel.moment(history)
        if reel.game.world:
            moment = await ticks.stopped_at(moment, tick)
        return moment.update(audience, history.last_action, history.entries)
    except Exception as error:
        cause = Cause(None, f"replay {history.version}")
        core.reports.note_fault(Fault(room, cause, room.now(), error))
        if not core.settings.dev:
            raise
        return viewing.failure_of(reel, history, audience, error)


def _is_on_show(core: Core, room: Room) -> bool:
    """Whoever brings a file to a --dev server has all of its secrets already."""
    return core.settings.dev and room.is_imported


def _seats_to_look_from(core: Core, session: Session, room: Room) -> list[Seat]:
    is_open = room.match.result and not room.game.keeps_secrets_after_end
    if is_open or _is_on_show(core, room):
        return list(all_seats(len(room.match.occupants)))

    own = room.seat_of(session.player_id)
    return [] if own is None else [own]


def _audience(session: Session, room: Room, request: FromSeat, seats: list[Seat]) -> Audience:
    seat = request.seat
    if seat is UNSET:
        seat = seats[0] if room.game.save else room.seat_of(session.player_id)

    if seat is not None and not 0 <= seat < len(room.match.occupants):
        raise invalid("no-such-seat", last=len(room.match.occupants) - 1)
    if seat is not None and seat not in seats:
        raise Refusal(Code.FORBIDDEN, "seat-is-hidden")
    return Audience(seat, session.language, session.scenes)


def _require_dev(core: Core, what: str) -> None:
    if not core.settings.dev:
        raise Refusal(Code.FORBIDDEN, "dev-only", what=what)
