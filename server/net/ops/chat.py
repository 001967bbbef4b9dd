"""Talking, and not listening."""

from msgspec import Struct

from domain.refusal import Code, Refusal, invalid
from domain.wire import PlayerInfo
from server.bus import MuteChanged
from server.core import Core
from server.matches.room import Room
from server.net.ops.finding import find_player, find_room
from server.net.ops.serving import (
    PAGE,
    PAST_THE_END,
    Empty,
    Limit,
    Reply,
    Text,
    Version,
    op,
    reading_op,
)
from server.net.session import Session


class Say(Struct):
    text: str
    match: Text | None = None


class ReadChat(Struct):
    match: Text | None = None
    before: Version | None = None
    limit: Limit = PAGE


class Mute(Struct):
    player: Text
    muted: bool = True


@op
async def say(core: Core, session: Session, request: Say) -> Reply:
    room = await _place(core, session, request.match)
    if room and room.game.save:
        raise Refusal(Code.FORBIDDEN, "no-chat")

    core.throttle.admit_chat(session.player_id)
    await core.talk.say(session.player, room, request.text, core.settings.limits.chat_length)
    return {}


@reading_op
async def chat(core: Core, session: Session, request: ReadChat) -> Reply:
    room = await _place(core, session, request.match)
    before = PAST_THE_END if request.before is None else request.before
    lines = await core.talk.history(session.player, room, before, request.limit + 1)
    return {"lines": lines[-request.limit :], "more": len(lines) > request.limit}


@op
async def mute(core: Core, session: Session, request: Mute) -> Reply:
    other, _ = await find_player(core, session, request.player)
    if other.id == session.player_id:
        raise invalid("mute-self")

    await core.store.chat.set_muted(session.player_id, other.id, muted=request.muted)
    core.bus.publish(MuteChanged(session.player_id, other.id, request.muted))
    return {}


@reading_op
async def muted(core: Core, session: Session, request: Empty) -> Reply:
    players = []
    for player in await core.store.chat.muted_by(session.player_id):
        players.append(PlayerInfo(player.id, player.name, core.presence.is_online(player.id), True))
    return {"players": players}


async def _place(core: Core, session: Session, typed_id: str | None) -> Room | None:
    return None if typed_id is None else await find_room(core, session, typed_id)
