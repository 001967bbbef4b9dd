"""The lobby's lists, and quick pairing."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from domain.match.seating import Plan
from domain.refusal import invalid
from domain.registry import find_game
from domain.wire import PlayerInfo, Status, TimeControl
from server.core import Core
from server.matches.referee import new_seed
from server.net.ops.finding import find_player, one_more_match
from server.net.ops.serving import (
    PAGE,
    PAST_THE_END,
    AboutGame,
    Empty,
    Limit,
    Reply,
    Text,
    cursor_of,
    op,
    read_cursor,
    reading_op,
)
from server.net.session import Session
from server.social.lobby import alone_at_random
from server.store.shapes import Listed

STATUSES: dict[str, Status] = {"open": "waiting", "live": "playing"}


class Paged(Struct, kw_only=True):
    after: Text | None = None
    limit: Limit = PAGE


class Tables(Paged):
    list: Literal["open", "live", "mine", "history"]
    game: Text | None = None
    player: Text | None = None


class Pair(AboutGame):
    options: dict[str, Any] | None = None
    clock: TimeControl | None = None
    rated: bool = False
    size: Annotated[int, Meta(ge=2, le=100)] | None = None


@reading_op
async def enter_lobby(core: Core, session: Session, request: Empty) -> Reply:
    if not session.news:
        raise invalid("needs-news")
    core.presence.in_lobby.add(session)
    return {}


@reading_op
async def leave_lobby(core: Core, session: Session, request: Empty) -> Reply:
    core.presence.in_lobby.discard(session)
    return {}


@reading_op
async def tables(core: Core, session: Session, request: Tables) -> Reply:
    found, cursors = await _one_more_than_a_page(core, session, request)
    page = await core.lobby.describe(found[: request.limit], session.player_id, session.language)
    has_more = len(found) > request.limit
    return {"matches": page, "next": cursors[request.limit - 1] if has_more else None}


@reading_op
async def matches(core: Core, session: Session, request: Empty) -> Reply:
    return {"matches": (await tables(core, session, Tables("mine", limit=100)))["matches"]}


@reading_op
async def online(core: Core, session: Session, request: Paged) -> Reply:
    [skip] = read_cursor(request.after, 0)
    everyone = sorted(core.presence.online(), key=lambda player: player.name.casefold())
    end = skip + request.limit

    page = [
        PlayerInfo(player.id, player.name, online=True, muted=not session.hears(player.id))
        for player in everyone[skip:end]
    ]
    following = cursor_of(end) if end < len(everyone) else None
    return {"players": page, "total": len(everyone), "next": following}


@op
async def pair(core: Core, session: Session, request: Pair) -> Reply:
    game = find_game(core.games, request.game)
    plan = Plan(
        occupants=alone_at_random(session.player, request.size or max(game.seats[0], 2)),
        options=request.options or {},
        seed=new_seed(),
        host=session.player_id,
        clock=request.clock,
        rated=request.rated,
        public=True,
    )
    async with one_more_match(core, session.player):
        room, seat = await core.lobby.pair(game, plan, session.player)

    await session.subscribe(room, since=0)
    return {"match": room.id, "seat": seat}


async def _one_more_than_a_page(
    core: Core, session: Session, request: Tables
) -> tuple[list[Listed], list[str]]:
    """With the cursor that goes on after each of them."""
    lists, limit = core.store.lists, request.limit + 1
    game = None if request.game is None else find_game(core.games, request.game).id

    if request.list == "mine":
        [skip] = read_cursor(request.after, 0)
        found = await lists.current(session.player_id, game, skip, limit)
        return found, [cursor_of(skip + count + 1) for count in range(len(found))]

    if request.list == "history":
        ended, number = read_cursor(request.after, PAST_THE_END, PAST_THE_END)
        player, _ = await find_player(core, session, request.player)
        found = await lists.finished(player.id, session.player_id, game, (ended, number), limit)
        return found, [cursor_of(table.ended, table.number) for table in found]

    [number] = read_cursor(request.after, PAST_THE_END)
    found = await lists.public(STATUSES[request.list], game, number, limit)
    return found, [cursor_of(table.number) for table in found]
