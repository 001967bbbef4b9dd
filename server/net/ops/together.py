"""Offers, challenges, and what to do about an empty chair."""

from domain.match import departures, requests
from domain.match.change import Change
from domain.refusal import Code, Refusal
from domain.units import Millis, Seat
from domain.wire import OfferKind
from server.core import Core
from server.matches.referee import own_seat
from server.matches.room import Room
from server.matches.rows import Cause
from server.net.ops.finding import bot_level, find_room
from server.net.ops.serving import AboutMatch, Reply, Text, Version, op
from server.net.session import Session


class MakeOffer(AboutMatch):
    kind: OfferKind


class Accept(AboutMatch):
    offer: Version


class Decline(AboutMatch):
    offer: Version | None = None


class Fill(AboutMatch):
    level: Text = "medium"


class Claim(AboutMatch):
    seat: Seat


class StandIn(Claim):
    level: Text = "medium"


@op
async def offer(core: Core, session: Session, request: MakeOffer) -> Reply:
    room = await find_room(core, session, request.match)
    change = await _ask(core, session, room, f"offer {request.kind}")
    return {"offer": change.match.version - len(change.events) + 1}


@op
async def accept(core: Core, session: Session, request: Accept) -> Reply:
    room = await find_room(core, session, request.match)
    await _ask(core, session, room, f"accept offer {request.offer}")
    return {}


@op
async def decline(core: Core, session: Session, request: Decline) -> Reply:
    room = await find_room(core, session, request.match)
    what = "challenge" if request.offer is None else f"offer {request.offer}"
    await _ask(core, session, room, f"decline {what}")
    return {}


@op
async def fill(core: Core, session: Session, request: Fill) -> Reply:
    room = await find_room(core, session, request.match)
    await _ask(core, session, room, f"fill {bot_level(core, room.game, request.level)}")
    return {}


@op
async def claim(core: Core, session: Session, request: Claim) -> Reply:
    room = await find_room(core, session, request.match)
    await _ask(core, session, room, f"claim {request.seat}", absent=request.seat)
    return {}


@op
async def stand_in(core: Core, session: Session, request: StandIn) -> Reply:
    room = await find_room(core, session, request.match)
    level = bot_level(core, room.game, request.level)
    await _ask(core, session, room, f"stand in {request.seat} {level}", absent=request.seat)
    return {}


async def _ask(
    core: Core, session: Session, room: Room, request: str, absent: Seat | None = None
) -> Change:
    player = session.player

    def command(now: Millis) -> Change:
        if absent is not None:
            departures.require_claimable(room.game, room.match, own_seat(room, player), absent)
            core.attendance.require_gone(room, absent)

        own = {row.version for row in room.history.rows if row.span and row.actor == player.id}
        change = requests.grant(room.game, room.match, player.id, request, own, now)
        if change is None:
            raise Refusal(Code.FORBIDDEN, "not-seated")
        return change

    return await core.referee.run(room, Cause(player.id, request), command)
