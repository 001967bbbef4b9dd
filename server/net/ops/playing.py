"""Making, joining, watching and playing a match."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from domain.catalogue import describe
from domain.match.presenting import Audience
from domain.match.seating import Plan
from domain.refusal import Code, Refusal, invalid
from domain.registry import find_game
from domain.units import Seat
from domain.wire import TimeControl
from server.bus import Hurried
from server.core import Core
from server.matches.referee import new_seed, own_seat
from server.matches.room import Room
from server.matches.rows import as_match_id
from server.net.ops.finding import find_room, occupants_for, one_more_match
from server.net.ops.serving import (
    AboutGame,
    AboutMatch,
    Empty,
    Reply,
    Text,
    Version,
    op,
    reading_op,
)
from server.net.session import Session

TEN_YEARS = 10 * 366 * 24 * 3600


class Create(AboutGame):
    seats: list[Text] | None = None
    options: dict[str, Any] | None = None
    clock: TimeControl | None = None
    rated: bool = False
    public: bool = False
    seed: Text | None = None
    setup: dict[str, Any] | None = None


class Join(AboutMatch):
    seat: Seat | None = None


class Watch(AboutMatch):
    since: Version | None = None


class Act(AboutMatch):
    action: Text
    version: Version | None = None
    key: Text | None = None


class Advance(Struct):
    seconds: Annotated[float, Meta(ge=0, le=TEN_YEARS)]


@reading_op
async def games(core: Core, session: Session, request: Empty) -> Reply:
    every = core.games.values()
    return {"games": [describe(game, session.language, core.bots.levels(game)) for game in every]}


@reading_op
async def rules(core: Core, session: Session, request: AboutGame) -> Reply:
    return {"rules": find_game(core.games, request.game).rules(session.language)}


@op
async def create(core: Core, session: Session, request: Create) -> Reply:
    game = find_game(core.games, request.game)
    if not core.settings.dev and (request.seed is not None or request.setup is not None):
        raise Refusal(Code.FORBIDDEN, "dev-only", what="seed" if request.setup is None else "setup")

    seats = request.seats
    if seats is None or game.save:
        seats = ["me"] + ["open"] * (game.seats[0] - 1)

    plan = Plan(
        occupants=await occupants_for(core, session, game, seats),
        options=request.options or {},
        seed=new_seed() if request.seed is None else request.seed,
        host=session.player_id,
        setup=request.setup,
        clock=request.clock,
        rated=request.rated,
        public=request.public and not game.save,
    )
    if game.save:
        room = await core.saves.open(game, plan, session.player)
        core.worlds.require_room_for(room, session)
    else:
        async with one_more_match(core, session.player):
            room = await core.hall.create(game, plan, session.player)

    await session.subscribe(room, since=None if game.save else 0)
    return {"match": room.id}


@op
async def join(core: Core, session: Session, request: Join) -> Reply:
    room = await find_room(core, session, request.match)
    since = room.match.version
    async with one_more_match(core, session.player, room.id):
        seat = await core.referee.join(room, session.player, request.seat)
    core.log.debug("seat taken", match=room.id, player=session.player_id, seat=seat)

    # Someone who was already watching has just been sent these events.
    await _come_to_table(core, session, room, None if room.id in session.watched else since)
    return {"seat": seat}


@reading_op
async def watch(core: Core, session: Session, request: Watch) -> Reply:
    room = await find_room(core, session, request.match)
    await _come_to_table(core, session, room, request.since)
    return {}


@reading_op
async def unwatch(core: Core, session: Session, request: AboutMatch) -> Reply:
    session.unsubscribe(as_match_id(request.match))
    return {}


@op
async def act(core: Core, session: Session, request: Act) -> Reply:
    if request.key is not None and not (request.key and request.key.isprintable()):
        raise invalid("key-not-printable")

    room = await find_room(core, session, request.match)
    player = session.player
    version = await core.referee.act(room, player, request.action, request.version, request.key)
    if room.game.save or room.match.created.parent:
        await core.saves.follow(room)

    core.log.debug("action stored", match=room.id, player=player.id, version=version)
    return {"version": version}


@op
async def again(core: Core, session: Session, request: AboutMatch) -> Reply:
    finished = await find_room(core, session, request.match)
    async with one_more_match(core, session.player, finished.match.next_match):
        room, seat = await core.hall.again(finished, session.player)
    await session.subscribe(room, since=0)
    return {"match": room.id, "seat": seat}


@reading_op
async def hint(core: Core, session: Session, request: AboutMatch) -> Reply:
    room = await find_room(core, session, request.match)
    version = room.match.version
    action = await core.bots.hint(room, room.seat_of(session.player_id))
    return {"action": action, "version": version}


@op
async def hurry(core: Core, session: Session, request: AboutMatch) -> Reply:
    room = await find_room(core, session, request.match)
    own_seat(room, session.player)

    moment = room.moment()
    for seat, occupant in enumerate(room.match.occupants):
        if occupant.player and not occupant.left:
            scene = moment.update(Audience(Seat(seat)), []).scene
            if not (scene and scene.out):
                raise Refusal(Code.FORBIDDEN, "people-still-playing")

    core.bus.publish(Hurried(room.id))
    return {}


@op
async def advance(core: Core, session: Session, request: Advance) -> Reply:
    if not core.settings.dev:
        raise Refusal(Code.FORBIDDEN, "dev-only", what="advance")

    await core.advance(round(request.seconds * 1000))
    return {"now": core.clock.now()}


async def _come_to_table(core: Core, session: Session, room: Room, since: int | None) -> None:
    if not session.only_looks:
        core.worlds.require_room_for(room, session)
        await core.welcome(room, session.player)
    await session.subscribe(room, since)
