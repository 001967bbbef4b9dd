"""Offers, challenges, and what to do about an empty chair."""

from domain.match import departures, offers, seating
from domain.match.change import Change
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
    room, player = await find_room(core, session, request.match), session.player

    def command(now: Millis) -> Change:
        own = {row.version for row in room.history.rows if row.span and row.actor == player.id}
        return offers.offer(room.game, room.match, own_seat(room, player), request.kind, own, now)

    change = await core.referee.run(room, Cause(player.id, f"offer {request.kind}"), command)
    return {"offer": change.match.version - len(change.events) + 1}


@op
async def accept(core: Core, session: Session, request: Accept) -> Reply:
    room, player = await find_room(core, session, request.match), session.player

    def command(now: Millis) -> Change:
        return offers.accept(room.game, room.match, own_seat(room, player), request.offer, now)

    await core.referee.run(room, Cause(player.id, f"accept offer {request.offer}"), command)
    return {}


@op
async def decline(core: Core, session: Session, request: Decline) -> Reply:
    room, player = await find_room(core, session, request.match), session.player

    def command(now: Millis) -> Change:
        if request.offer is None:
            return seating.turn_down(room.game, room.match, player.id)
        return offers.decline(room.game, room.match, own_seat(room, player), request.offer)

    what = "challenge" if request.offer is None else f"offer {request.offer}"
    await core.referee.run(room, Cause(player.id, f"decline {what}"), command)
    return {}


@op
async def fill(core: Core, session: Session, request: Fill) -> Reply:
    room, player = await find_room(core, session, request.match), session.player
    level = bot_level(core, room.game, request.level)

    def command(now: Millis) -> Change:
        return seating.fill(room.game, room.match, player.id, level)

    await core.referee.run(room, Cause(player.id, f"fill {level}"), command)
    return {}


@op
async def claim(core: Core, session: Session, request: Claim) -> Reply:
    room = await find_room(core, session, request.match)

    def command(now: Millis) -> Change:
        seat = _claimant(core, session, room, request.seat)
        return departures.claim(room.game, room.match, seat, request.seat, now)

    await core.referee.run(room, Cause(session.player_id, f"claim {request.seat}"), command)
    return {}


@op
async def stand_in(core: Core, session: Session, request: StandIn) -> Reply:
    room = await find_room(core, session, request.match)
    level = bot_level(core, room.game, request.level)

    def command(now: Millis) -> Change:
        seat = _claimant(core, session, room, request.seat)
        return departures.stand_in(room.game, room.match, seat, request.seat, level, now)

    await core.referee.run(room, Cause(session.player_id, f"stand in {request.seat}"), command)
    return {}


def _claimant(core: Core, session: Session, room: Room, absent: Seat) -> Seat:
    seat = own_seat(room, session.player)
    departures.require_claimable(room.game, room.match, seat, absent)
    core.attendance.require_gone(room, absent)
    return seat
