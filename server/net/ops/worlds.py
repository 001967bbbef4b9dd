"""Following a real-time world, and choosing among its saves."""

from domain.catalogue import describe
from domain.refusal import invalid
from domain.registry import find_game
from domain.saves import OWNER
from domain.wire.worlds import SaveSlot
from domain.worlds.following import Follower
from server.core import Core
from server.matches.saves import save_for
from server.net.ops.finding import find_room
from server.net.ops.serving import AboutGame, AboutMatch, Reply, reading_op
from server.net.session import Session


@reading_op
async def follow(core: Core, session: Session, request: AboutMatch) -> Reply:
    room = await find_room(core, session, request.match)
    if room.game.world is None:
        raise invalid("not-a-world")

    core.worlds.require_room_for(room)
    await session.subscribe(room, since=None)
    room.followers[session] = Follower()
    core.worlds.nudge(room)
    return {}


@reading_op
async def slots(core: Core, session: Session, request: AboutGame) -> Reply:
    game = find_game(core.games, request.game)
    if game.save is None:
        return {"slots": []}

    numbers = describe(game, session.language, []).options["properties"].get("slot", {})
    found = []
    for options in [{"slot": number} for number in numbers.get("enum", ())] or [{}]:
        room = await core.hall.room_or_none(save_for(session.player_id, game, options))
        summary = ""
        if room and game.save.summary:
            await find_room(core, session, room.id)
            view = game.view(room.match.state, OWNER, room.now())
            summary = game.save.summary(view, game.speaker(session.language))
        found.append(SaveSlot(options, room.id if room else None, summary))
    return {"slots": found}
