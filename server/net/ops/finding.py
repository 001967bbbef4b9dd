"""The matches, players and seats that requests name."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

from domain.game import AnyGame
from domain.match.state import OPEN, Occupant
from domain.refusal import Code, Refusal, invalid
from domain.text import quoted
from domain.units import MatchId, Millis, PlayerId
from server.core import Core
from server.matches.room import Room
from server.net.session import Session
from server.store.shapes import Player

CHALLENGE = "player:"


async def find_room(core: Core, session: Session, typed_id: str) -> Room:
    room = await core.hall.room(typed_id)
    if room.game.save:
        await core.saves.admit(room, session.player, only_looks=session.only_looks)
    return room


async def find_player(core: Core, session: Session, typed_id: str | None) -> tuple[Player, Millis]:
    """The asker, unless another is named. With the time at which they first came."""
    player = session.player_id if typed_id is None else PlayerId(typed_id.strip().lower())
    found = await core.store.people.find(player) if player.isalnum() else None
    if found is None:
        raise Refusal(Code.NOT_FOUND, "no-such-player", player=quoted(player))
    return found


def bot_level(core: Core, game: AnyGame, typed: str) -> str:
    level, levels = typed.strip().lower(), core.bots.levels(game)
    if level not in levels:
        raise invalid("unknown-seat", seat=quoted(level), choices=", ".join(levels) or "—")
    return level


async def occupants_for(
    core: Core, session: Session, game: AnyGame, seats: list[str]
) -> list[Occupant]:
    choices = {"me": Occupant(session.player_id), "open": OPEN}
    for level in core.bots.levels(game):
        choices[f"bot:{level}"] = Occupant(level=level)

    fewest, most = game.seats
    if len(seats) > most:
        raise invalid(
            "seat-count-exact" if fewest == most else "seat-count", fewest=fewest, most=most
        )

    occupants = []
    for name in ("".join(seat.lower().split()) for seat in seats):
        if name in choices:
            occupants.append(choices[name])
        elif name.startswith(CHALLENGE):
            occupants.append(await _challenged(core, session, name.removeprefix(CHALLENGE)))
        else:
            raise invalid("unknown-seat", seat=quoted(name), choices=", ".join(choices))

    people = [player for each in occupants if (player := each.player or each.kept_for)]
    if len(set(people)) < len(people):
        raise invalid("me-twice")
    return occupants


def one_more_match(
    core: Core, player: Player, match: MatchId | None = None
) -> AbstractAsyncContextManager[None]:
    """Holds from the count to the commit, so that a player's connections cannot race the limit."""
    return _counted(core, player, match) if core.settings.rate_limit else nullcontext()


@asynccontextmanager
async def _counted(core: Core, player: Player, match: MatchId | None) -> AsyncIterator[None]:
    most = core.settings.limits.matches
    async with core.throttle.turns[player.id]:
        unfinished = await core.store.lists.unfinished(player.id)
        if match not in unfinished and len(unfinished) >= most:
            raise Refusal(Code.RATE_LIMITED, "too-many-matches", most=most)
        yield


async def _challenged(core: Core, session: Session, typed_id: str) -> Occupant:
    player, _ = await find_player(core, session, typed_id)
    if player.id == session.player_id:
        return Occupant(player.id)

    muted = await core.store.chat.muted_by(player.id)
    if any(each.id == session.player_id for each in muted):
        raise Refusal(Code.FORBIDDEN, "takes-no-challenge", name=player.name)
    return Occupant(kept_for=player.id)
