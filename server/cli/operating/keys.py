"""`bunker-server keys`."""

import asyncio

import click
import msgspec

from domain.text import quoted
from server.cli.common import named_player, place_options
from server.cli.operating.players import day_of
from server.clock import Clock
from server.errors import OperatorError
from server.place import Place, opened_store
from server.settings import Limits
from server.social import identity
from server.store.shapes import CredentialKind, Scope


@click.group()
def keys() -> None:
    """Make, list and revoke the keys by which people and programs get in."""


@keys.command()
@click.option("--label", required=True, help="What the key is for. It also names a new player.")
@click.option("--scope", type=click.Choice(["read", "play"], case_sensitive=False), default="play")
@click.option("--player", "who", metavar="NAME", help="Give it to this player, not a new one.")
@click.option("--agent", is_flag=True, help="With --player: it cannot manage their account.")
@place_options
def create(label: str, scope: Scope, who: str | None, agent: bool, place: Place) -> None:
    """Print a new key. It is shown only this once."""
    if not label.strip():
        raise OperatorError("--label must not be empty")
    if agent and who is None:
        raise OperatorError("--agent needs --player: a new player has no account to protect")

    kind: CredentialKind = "agent" if agent else "key"
    player, credential, key = asyncio.run(_create(place, kind, label, scope, who))
    click.echo(f"Key {credential.id} lets {player.name} {scope}.", err=True)
    click.echo(key)


@keys.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@place_options
def list_keys(as_json: bool, place: Place) -> None:
    """The players who have keys, with their keys."""
    asyncio.run(_list(place, as_json=as_json))


@keys.command()
@click.option("--id", "key_id", required=True, help="As `keys list` shows it.")
@place_options
def revoke(key_id: str, place: Place) -> None:
    """End a key, and within two seconds its connections."""
    asyncio.run(_revoke(place, key_id.strip().lower()))
    click.echo("The key is revoked.", err=True)


async def _create(
    place: Place, kind: CredentialKind, label: str, scope: Scope, who: str | None
) -> identity.Admitted:
    now = Clock().now()
    async with opened_store(place, create=who is None) as store:
        if who is None:
            credential, key = identity.new_key(identity.new_player_id(now), kind, scope, label, now)
            name = credential.label[: Limits.name_length]
            player = await identity.enrol(store, name, Limits.name_length, credential)
        else:
            player = await named_player(store, who)
            credential, key = identity.new_key(player.id, kind, scope, label, now)
            await store.people.add_credential(credential)
        return identity.Admitted(player, credential, key)


async def _list(place: Place, *, as_json: bool) -> None:
    async with opened_store(place) as store:
        found = await store.roll.keys()

    if not as_json:
        click.echo(f"{'id':12}  {'begins':8}  scope  {'made':10}  player: label")
    for player, key in found:
        is_agents = key.kind == "agent"
        fields = {"id": key.id, "prefix": key.prefix, "scope": key.scope, "agent": is_agents}
        fields |= {"label": key.label, "player": player.id, "name": player.name}
        label = f"{key.label} (agent)" if is_agents else key.label
        line = f"{key.id}  {key.prefix}…  {key.scope:5}  {day_of(key.created)}"
        click.echo(msgspec.json.encode(fields) if as_json else f"{line}  {player.name}: {label}")


async def _revoke(place: Place, key_id: str) -> None:
    async with opened_store(place) as store:
        for _, key in await store.roll.keys():
            if key.id == key_id:
                await store.people.revoke(key)
                return
    raise OperatorError(f"there is no key with the id {quoted(key_id)!r}: see `keys list`")
