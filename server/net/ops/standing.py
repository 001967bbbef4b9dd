"""Ratings, best times and profiles."""

from msgspec import Struct

from domain.registry import find_game
from domain.wire import BestTime, RatingPoint
from server.core import Core
from server.net.ops.finding import find_player
from server.net.ops.serving import (
    PAGE,
    AboutGame,
    Limit,
    Reply,
    Text,
    cursor_of,
    read_cursor,
    reading_op,
)
from server.net.session import Session
from server.social.ratings import shown

BEST_PLAYERS = 10
CHART_POINTS = 200


class Leaderboard(AboutGame):
    after: Text | None = None
    limit: Limit = PAGE


class BestTimes(AboutGame):
    everyone: bool = False


class Profile(Struct):
    player: Text | None = None


class RatingHistory(AboutGame):
    player: Text | None = None


@reading_op
async def leaderboard(core: Core, session: Session, request: Leaderboard) -> Reply:
    game = find_game(core.games, request.game)
    [skip] = read_cursor(request.after, 0)

    leaders = await core.store.ratings.leaders(game.id, skip, request.limit + 1)
    following = cursor_of(skip + request.limit) if len(leaders) > request.limit else None
    return {"ratings": [shown(leader) for leader in leaders[: request.limit]], "next": following}


@reading_op
async def best_times(core: Core, session: Session, request: BestTimes) -> Reply:
    game = find_game(core.games, request.game)
    say = game.speaker(session.language)
    player = None if request.everyone else session.player_id

    times = []
    for best in await core.store.lists.best_times(game.id, player, BEST_PLAYERS):
        times.append(BestTime(title=say(f"category-{best.category}"), **best._asdict()))
    return {"times": times}


@reading_op
async def profile(core: Core, session: Session, request: Profile) -> Reply:
    player, since = await find_player(core, session, request.player)
    standings = await core.store.ratings.standings_of([player.id])
    muted = await core.store.chat.muted_by(session.player_id)
    return {
        "player": player.id,
        "name": player.name,
        "online": core.presence.is_online(player.id),
        "muted": player in muted,
        "since": since,
        "ratings": [shown(standing) for standing in standings],
    }


@reading_op
async def rating_history(core: Core, session: Session, request: RatingHistory) -> Reply:
    game = find_game(core.games, request.game)
    player, _ = await find_player(core, session, request.player)

    history = await core.store.ratings.history(game.id, player.id, session.player_id, CHART_POINTS)
    return {"points": [RatingPoint(at, round(mean), match) for at, mean, match in history[::-1]]}
