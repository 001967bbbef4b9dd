"""Following a real-time world, and choosing among saves."""

from typing import Any

import structlog

from domain.catalogue import describe
from domain.game import AnyGame
from domain.refusal import Code, Refusal, invalid
from domain.registry import find_game
from domain.saves import OWNER
from domain.wire.worlds import SaveInfo, SaveSlot
from domain.worlds.following import Follower
from server.core import Core
from server.errors import StoreError
from server.matches.room import Room
from server.matches.saves import save_for
from server.net.ops.finding import find_room
from server.net.ops.serving import AboutGame, AboutMatch, Empty, Reply, reading_op
from server.net.session import Session
from server.wording import worded

log = structlog.get_logger()


class Slots(AboutGame):
    options: dict[str, Any] | None = None


@reading_op
async def follow(core: Core, session: Session, request: AboutMatch) -> Reply:
    room = await find_room(core, session, request.match)
    if room.game.world is None:
        raise invalid("not-a-world")

    core.worlds.require_room_for(room, session)
    await session.subscribe(room, since=None)
    room.followers[session] = Follower()
    core.worlds.nudge(room)
    return {}


@reading_op
async def slots(core: Core, session: Session, request: Slots) -> Reply:
    game = find_game(core.games, request.game)
    if game.save is None:
        return {"slots": []}

    choices = _slot_options(game, session)
    common = request.options or {}
    return {"slots": [await _slot(core, session, game, common | each) for each in choices]}


@reading_op
async def saves(core: Core, session: Session, request: Empty) -> Reply:
    """Loads none of them, so that a menu can ask each time it is shown."""
    possible = {
        save_for(session.player_id, game, options): (game.id, options)
        for game in core.games.values()
        if game.save
        for options in _slot_options(game, session)
    }
    played = await core.store.lists.last_played(list(possible))
    return {"saves": [SaveInfo(*possible[match], match, at) for match, at in played.items()]}


def _slot_options(game: AnyGame, session: Session) -> list[dict[str, int]]:
    numbers = describe(game, session.language, []).options["properties"].get("slot", {})
    return [{"slot": number} for number in numbers.get("enum", ())] or [{}]


async def _slot(core: Core, session: Session, game: AnyGame, options: dict[str, Any]) -> SaveSlot:
    """A save that cannot be opened says so, and leaves the others to be chosen."""
    match = save_for(session.player_id, game, options)
    try:
        room = await core.hall.room_or_none(match)
        if room is None:
            return SaveSlot(options, None, "")
        return SaveSlot(options, match, await _summary(core, session, room))
    except StoreError:
        raise
    except Refusal as refusal:
        return SaveSlot(options, match, worded(refusal, session.language))
    except Exception:
        log.exception("cannot sum up the save", match=match)
        fault = Refusal(Code.UNAVAILABLE, "server-fault")
        return SaveSlot(options, match, worded(fault, session.language))


async def _summary(core: Core, session: Session, room: Room) -> str:
    game = room.game
    if game.save is None or game.save.summary is None:
        return ""

    await find_room(core, session, room.id)
    view = game.view(room.match.state, OWNER, room.now())
    return game.save.summary(view, game.speaker(session.language))
