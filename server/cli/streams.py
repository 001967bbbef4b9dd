"""`bunker-server streams`."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from datetime import UTC, datetime
from typing import Any, get_args

import click
from msgspec import Struct

from domain.match.state import Occupant
from domain.registry import find_game, installed_games
from domain.result import Result
from domain.units import DAY, MatchId, Millis, PlayerId
from domain.wire import SeatInfo, Status
from server.cli.common import place_options, player_or_none
from server.cli.notices import utc, warn
from server.cli.printing import echo_json, echo_lines, json_option
from server.matches.history import PAGE
from server.place import Place, opened_store
from server.social.names import skeleton
from server.store import Store
from server.store.archive import Criteria, Filed
from server.store.shapes import Origin
from server.store.streams import NO_LIMIT

DATE = click.DateTime(["%Y-%m-%d"])
COLUMNS = "{:10}  {:11}  {:8}  {:8}  {:16}  {:>7}  {}"


class Found(Struct, frozen=True):
    match: MatchId
    game: str
    status: Status | None
    origin: Origin
    created: Millis
    updated: Millis
    events: int
    seats: list[SeatInfo]
    result: Result | None


@click.command()
@click.option("--game", help="A game's id.")
@click.option("--player", metavar="NAME|ID", help="Someone who has a seat.")
@click.option("--status", type=click.Choice(get_args(Status), case_sensitive=False))
@click.option("--origin", type=click.Choice(get_args(Origin), case_sensitive=False))
@click.option("--date", type=DATE, help="The day on which it began, in UTC.")
@click.option("--since", type=DATE, help="The first such day.")
@click.option("--until", type=DATE, help="The last such day.")
@click.option("--limit", type=click.IntRange(min=0), default=50, help="The most to list; 0 is all.")
@json_option
@place_options
def streams(
    game: str | None,
    player: str | None,
    date: datetime | None,
    since: datetime | None,
    until: datetime | None,
    limit: int,
    as_json: bool,
    place: Place,
    **others: Any,
) -> None:
    """List stored matches and saves, newest first."""
    if date and (since or until):
        raise click.UsageError("--date does not go with --since or --until.")

    criteria = Criteria(
        game=None if game is None else find_game(installed_games(), game).id,
        since=_midnight(date or since),
        before=_midnight(date or until, days_later=1),
        **others,
    )
    asyncio.run(_list(place, criteria, player, limit or NO_LIMIT, as_json))


async def _list(
    place: Place, criteria: Criteria, player: str | None, limit: int, as_json: bool
) -> None:
    count = 0
    async with opened_store(place) as store:
        async for found in _search(store, criteria, player):
            if count == limit:
                warn(f"these are the newest {limit}; --limit 0 lists all.")
                break

            if as_json:
                echo_json(found)
            else:
                echo_lines(*([] if count else [_heading()]), _line(found))
            count += 1

    if not count:
        click.echo("No match fits.", err=True)


async def _search(store: Store, criteria: Criteria, player: str | None) -> AsyncIterator[Found]:
    if player is not None:
        known = await player_or_none(store, player)
        criteria = criteria._replace(player=known.id if known else PlayerId(""))

    below = NO_LIMIT
    while page := await store.archive.search(criteria, below, PAGE):
        seated = {each.player or each.kept_for for filed in page for each in _occupants(filed)}
        names = await store.people.names([each for each in seated if each])

        for filed in page:
            if player is None or filed.names is None or _is_named(player, filed.names):
                yield _found(filed, names if filed.names is None else filed.names)
        below = page[-1].number


def _is_named(typed: str, names: Mapping[PlayerId, str]) -> bool:
    return typed.strip().lower() in names or skeleton(typed) in map(skeleton, names.values())


def _occupants(filed: Filed) -> tuple[Occupant, ...]:
    return filed.summary.occupants if filed.summary else ()


def _found(filed: Filed, names: Mapping[PlayerId, str]) -> Found:
    return Found(
        match=filed.match,
        game=filed.game,
        status=filed.status,
        origin=filed.origin,
        created=filed.created,
        updated=filed.updated,
        events=filed.version,
        seats=[_seat(occupant, names) for occupant in _occupants(filed)],
        result=filed.summary.result if filed.summary else None,
    )


def _seat(occupant: Occupant, names: Mapping[PlayerId, str]) -> SeatInfo:
    if player := occupant.player or occupant.kept_for:
        name = names.get(player) or player
        return SeatInfo(name, "person" if occupant.player else "open", occupant.level, player)
    if occupant.level:
        return SeatInfo(f"bot:{occupant.level}", "bot", occupant.level)
    return SeatInfo("open", "open")


def _heading() -> str:
    return COLUMNS.format("id", "game", "status", "origin", "began (UTC)", "events", "seats")


def _line(found: Found) -> str:
    seats = ", ".join(seat.name for seat in found.seats)
    began = utc(found.created).rsplit(":", 1)[0]
    status = found.status or "?"
    return COLUMNS.format(found.match, found.game, status, found.origin, began, found.events, seats)


def _midnight(day: datetime | None, days_later: int = 0) -> Millis | None:
    if day is None:
        return None
    return Millis(int(day.replace(tzinfo=UTC).timestamp()) * 1000 + days_later * DAY)
