"""The keys that a player gives to agents, and watching what the agents do."""

import json
from typing import Any

from msgspec import Struct

from domain.refusal import Code, Refusal, invalid
from domain.registry import find_game
from domain.wire import KeyInfo
from server.core import Core
from server.matches.saves import save_for
from server.net.ops.account import managing_op, mcp_url
from server.net.ops.playing import Watch, watch
from server.net.ops.serving import AboutGame, Empty, Reply, Text, reading_op
from server.net.session import Session
from server.social import identity
from server.store.shapes import Credential, Scope


class MakeKey(Struct):
    label: Text
    scope: Scope = "play"


class RevokeKey(Struct):
    key_id: Text


class WatchSave(AboutGame):
    options: dict[str, Any] | None = None


@managing_op
async def make_key(core: Core, session: Session, request: MakeKey) -> Reply:
    player, now = session.player, core.clock.now()
    credential, key = identity.new_key(player.id, "agent", request.scope, request.label, now)
    if not credential.label:
        raise invalid("key-label-empty")

    most = core.settings.limits.keys
    async with core.throttle.turns[player.id]:
        if len(await identity.agents_of(core.store, player)) >= most:
            raise Refusal(Code.RATE_LIMITED, "too-many-keys", most=most)
        await core.store.people.add_credential(credential)

    return {"key": key, "info": _info(credential), "config": client_config(mcp_url(session), key)}


@managing_op
async def keys(core: Core, session: Session, request: Empty) -> Reply:
    return {"keys": [_info(key) for key in await identity.agents_of(core.store, session.player)]}


@managing_op
async def revoke_key(core: Core, session: Session, request: RevokeKey) -> Reply:
    own = {key.id: key for key in await identity.agents_of(core.store, session.player)}
    key = own.get(request.key_id.strip().lower())
    if key is None:
        raise Refusal(Code.NOT_FOUND, "no-such-key")

    await core.store.people.revoke(key)
    await core.presence.expel_revoked()
    return {}


@reading_op
async def watch_save(core: Core, session: Session, request: WatchSave) -> Reply:
    game = find_game(core.games, request.game)
    match = save_for(session.player_id, game, request.options or {}) if game.save else None
    save = await core.hall.room_or_none(match) if match else None
    if save is None:
        raise Refusal(Code.NOT_FOUND, "no-save-yet")

    await watch(core, session, Watch(save.id))
    return {"match": save.id}


def client_config(url: str, key: str) -> str:
    """What MCP clients take in their settings file."""
    server = {"type": "http", "url": url, "headers": {"Authorization": f"Bearer {key}"}}
    return json.dumps({"mcpServers": {"bunker": server}}, indent=2)


def _info(key: Credential) -> KeyInfo:
    return KeyInfo(key.id, key.label, key.scope, key.prefix, key.created, key.seen)
