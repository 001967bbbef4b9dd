"""`bunker-server players`."""

import asyncio
from datetime import UTC, datetime

import click
import msgspec

from domain.units import Millis
from server.cli.common import named_player, place_options
from server.place import Place, opened_store
from server.store.shapes import Player

PAGE = 1000

who_argument = click.argument("who", metavar="NAME|ID")


@click.group()
def players() -> None:
    """List, ban and erase players. A running server follows within two seconds."""


@players.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@place_options
def list_players(as_json: bool, place: Place) -> None:
    """Every player, in the order in which they came."""
    asyncio.run(_list(place, as_json=as_json))


@players.command()
@who_argument
@place_options
def ban(who: str, place: Place) -> None:
    """Shut a player out, and hide their chat and their place on the leaderboards."""
    click.echo(f"{asyncio.run(_set_banned(place, who, banned=True)).name} is banned.", err=True)


@players.command()
@who_argument
@place_options
def unban(who: str, place: Place) -> None:
    """Let a banned player back in."""
    click.echo(f"{asyncio.run(_set_banned(place, who, banned=False)).name} may play.", err=True)


@players.command()
@who_argument
@click.confirmation_option(prompt="Erase this player for good?")
@place_options
def erase(who: str, place: Place) -> None:
    """Delete a player's name, devices, keys, chat and saves. Their matches stay, unnamed."""
    click.echo(f"{asyncio.run(_erase(place, who)).name} is erased.", err=True)


def day_of(at: Millis | None) -> str:
    return "never" if at is None else datetime.fromtimestamp(at / 1000, UTC).date().isoformat()


async def _list(place: Place, *, as_json: bool) -> None:
    async with opened_store(place) as store:
        if not as_json:
            click.echo(f"{'id':21}  {'came':10}  {'last seen':10}  matches  name")

        after = ""
        while page := await store.roll.page(after, PAGE):
            after = page[-1].player
            for each in page:
                days = f"{day_of(each.created)}  {day_of(each.seen):10}"
                name = f"{each.name}  (banned)" if each.banned else each.name
                line = f"{each.player:21}  {days}  {each.matches:7}  {name}"
                click.echo(msgspec.json.encode(each._asdict()) if as_json else line)


async def _set_banned(place: Place, who: str, *, banned: bool) -> Player:
    async with opened_store(place) as store:
        player = await named_player(store, who)
        await store.roll.set_banned(player.id, banned=banned)
        return player


async def _erase(place: Place, who: str) -> Player:
    async with opened_store(place) as store:
        player = await named_player(store, who)
        await store.roll.erase(player.id)
        return player
