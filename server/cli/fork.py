"""`bunker-server fork`."""

import asyncio

import click

from domain.game import AnyGame
from domain.match import commands
from domain.match.forking import bar_to_forking
from domain.match.presenting import Moment
from domain.match.redeciding import started_if_full
from domain.match.seating import Plan
from domain.match.state import OPEN, Occupant
from domain.refusal import Code, Refusal, invalid
from domain.registry import installed_games
from domain.text import quoted
from domain.units import MatchId
from server.cli.common import named_player, place_options
from server.cli.notices import warn_of_secrets
from server.cli.printing import echo_json, json_option
from server.cli.sources import checked_version, stored_reel
from server.clock import Clock
from server.matches.history import snapshots_due
from server.matches.listing import head_of, listing_of, this_writer
from server.matches.rows import Cause, new_match_id, rows_after
from server.place import Place, opened_store
from server.replay.forks import plan_from
from server.store import Store
from server.store.shapes import Append, Stream


@click.command()
@click.argument("match", metavar="ID")
@click.option("--at", type=click.IntRange(min=1), required=True, help="The version to go on from.")
@click.option(
    "--seats",
    metavar="SEAT,…",
    help="Each is open, bot:LEVEL or player:NAME. Else bots stay, and people's seats are open.",
)
@json_option
@place_options
def fork(match: str, at: int, seats: str | None, as_json: bool, place: Place) -> None:
    """Start a new, unrated match from a moment of another, and print its id."""
    made, plan = asyncio.run(_fork(place, match, at, seats))
    if as_json:
        echo_json({"match": made, "source": plan.fork})
    else:
        click.echo(made)


async def _fork(place: Place, typed_id: str, at: int, seats: str | None) -> tuple[MatchId, Plan]:
    async with opened_store(place) as store:
        reel = await stored_reel(store, typed_id, installed_games())
        game = reel.game

        if bar := bar_to_forking(game, reel.latest):
            if await store.settings.get("mode") != "dev":
                raise Refusal(Code.FORBIDDEN, bar)
            warn_of_secrets(game, reel.latest)

        occupants = [_in_place_of(game, each) for each in reel.latest.occupants]
        if seats is not None:
            occupants = [await _occupant(store, game, typed) for typed in seats.split(",")]

        invited = [each.kept_for for each in occupants if each.kept_for]
        if len(set(invited)) < len(invited):
            raise invalid("me-twice")

        plan = await plan_from(reel, checked_version(reel, at), occupants, host=None)
        return await _store(store, game, plan), plan


def _in_place_of(game: AnyGame, before: Occupant) -> Occupant:
    if before.player or not before.level:
        return OPEN

    # Whether the server has an engine for its expert level cannot be told from here.
    return Occupant(level=before.level if before.level in game.levels else "hard")


async def _occupant(store: Store, game: AnyGame, typed: str) -> Occupant:
    kind, _, name = typed.partition(":")
    if kind.strip().lower() == "player":
        return Occupant(kept_for=(await named_player(store, name)).id)

    choices = {"open": OPEN} | {f"bot:{level}": Occupant(level=level) for level in game.levels}
    choice = "".join(typed.lower().split())
    if choice not in choices:
        known = ", ".join([*choices, "player:NAME"])
        raise invalid("unknown-seat", seat=quoted(choice), choices=known)
    return choices[choice]


async def _store(store: Store, game: AnyGame, plan: Plan) -> MatchId:
    """A server finds it by its id or, if a bot is to move, by its head."""
    clock = Clock()
    clock.offset = int(await store.settings.get("clock_offset") or 0)
    now = clock.now()

    change = started_if_full(game, commands.create(game, plan, now), now)
    match = change.match
    stream = Stream(new_match_id(), game.id, "forked")
    append = Append(
        stream=stream.id,
        rows=rows_after(None, change.events, Cause(None, "create"), now),
        new=stream,
        writers=[this_writer(game, 1)],
        head=head_of(Moment(stream.id, game, match, {}, now)),
        listing=listing_of(stream, game, match, now),
        snapshots=snapshots_due(0, match),
    )
    await store.streams.append(append)
    return stream.id
