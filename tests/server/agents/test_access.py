"""Who gets what: every auth mode, state of key and scope, against every route and tool."""

import asyncio

import aiohttp
import pytest
from click.testing import CliRunner

from server.cli import main
from tests.support.agents import bearer, new_key, post_rpc

DAY = 24 * 3600

# What a key gets: in, or an HTTP status. A `read` key gets in, and is refused what would change.
ADMISSION = {
    "open": {"none": 401, "wrong": 403, "revoked": 403, "read": "in", "play": "in"},
    "keys": {"none": 401, "wrong": 403, "revoked": 403, "read": "in", "play": "in"},
    "off": {"none": "in", "wrong": 403, "revoked": 403, "read": "in", "play": "in"},
}

CHANGING = {
    "game_action": {"action": "gather", "target": "driftwood"},
    "game_craft": {"recipe": "anything"},
    "game_combat": {"monster": "anything"},
    "game_upgrades": {"buy": "hatchet"},
    "game_trade": {"item": "all"},
    "game_use": {"item": "anything"},
    "game_bank": {"item": "all"},
    "game_quests": {"claim": "first-fire"},
    "game_prestige": {"confirm": True},
    "game_tick": {"seconds": 60},
    "table_create": {"game": "wayfarer"},
    "table_join": {"match": "MATCH"},
    "table_act": {"match": "MATCH", "action": "e4"},
    "table_answer": {"match": "MATCH", "accept": True},
}
LOOKING = {
    **{name: {} for name in CHANGING if name.startswith("game_") and name != "game_tick"},
    **{name: {} for name in ("game_state", "game_skills", "game_market", "game_log")},
    "table_games": {},
    "table_list": {},
    "table_rules": {"game": "go"},
    "table_view": {"match": "MATCH"},
    "table_wait": {"match": "MATCH", "seconds": 0},
}
OTHER_METHODS = {
    "tools/list": {},
    "resources/read": {"uri": "game://state"},
    "prompts/get": {"name": "game_strategy"},
}


async def operators_key(server):
    command = ["keys", "create", "--label", "Owner", "--data", str(server.data)]
    return (await asyncio.to_thread(CliRunner().invoke, main, command)).stdout.strip()


async def tool_outcome(http, name, arguments, match):
    """Either "ok", a tool error's code, or the status of a request that did not get in."""
    arguments = arguments | {"match": match} if "match" in arguments else arguments
    status, reply = await post_rpc(http, "tools/call", {"name": name, "arguments": arguments})
    if status != 200:
        return status
    return reply["result"]["structuredContent"]["code"] if reply["result"]["isError"] else "ok"


async def outcomes(server, headers, match):
    """Of all that only looks, and of all that would change something."""
    async with aiohttp.ClientSession(server.url, headers=headers) as http:
        looking = {await tool_outcome(http, *call, match) for call in LOOKING.items()}
        for method, params in OTHER_METHODS.items():
            status, reply = await post_rpc(http, method, params)
            looking.add("ok" if "result" in reply else status)
        state = await http.get("/api/state")
        looking.add("ok" if state.ok else state.status)

        changing = {await tool_outcome(http, *call, match) for call in CHANGING.items()}
        action = await http.post("/api/action", json={"action": "collect"})
    return looking, changing, action.status


def stored(server):
    tables = ["events", "players", "codes"]
    offset = server.sql("SELECT * FROM settings WHERE name = 'clock_offset'")
    return [offset, *(server.sql(f"SELECT * FROM {table}") for table in tables)]


@pytest.mark.parametrize("auth", ADMISSION)
async def test_every_key_against_every_route_and_tool(host, auth):
    server = await host.start(auth=auth, dev=True)
    owner = await (await server.connect()).hello(token=await operators_key(server))
    match = await owner.create("chess", ["me", "open"])

    revoked = await owner.ok("make_key", label="Gone")
    await owner.ok("revoke_key", key_id=revoked["info"]["key_id"])
    keys = {"none": None, "wrong": "bk_ключ", "revoked": revoked["key"]}
    keys |= {scope: await new_key(owner, scope) for scope in ("read", "play")}

    for state, key in keys.items():
        expected, before = ADMISSION[auth][state], stored(server)
        looking, changing, action = await outcomes(server, bearer(key) if key else {}, match)

        if expected != "in":
            assert (looking, changing, action) == ({expected}, {expected}, expected), state
        elif state == "read":
            assert (looking, changing, action) == ({"ok"}, {"forbidden"}, 403)
        else:
            assert (looking, action) == ({"ok"}, 200) and "ok" in changing, state
            assert not changing & {"forbidden", 401, 403}
        assert (stored(server) != before) == (expected == "in" and state != "read"), state


async def test_the_table_above_has_every_tool(server):
    headers = bearer(await new_key(await server.guest()))
    async with aiohttp.ClientSession(server.url, headers=headers) as http:
        tools = (await post_rpc(http, "tools/list"))[1]["result"]["tools"]

    changing = {tool["name"] for tool in tools if not tool["annotations"]["readOnlyHint"]}
    assert changing == CHANGING.keys()
    assert {tool["name"] for tool in tools} == CHANGING.keys() | LOOKING.keys()


async def test_a_read_key_sees_time_pass_but_settles_none_of_it(host):
    server = await host.start(dev=True)
    owner = await server.guest()
    headers = bearer(await new_key(owner, "read"))
    idle, story = await owner.create("idle", None), await owner.create("story", None)
    await owner.act(idle, "gather driftwood")
    await owner.ok("unwatch", match=story)

    await server.wait(2 * DAY)
    before = stored(server)
    for match in (idle, story):
        assert await outcomes(server, headers, match) == ({"ok"}, {"forbidden"}, 403)
    await server.core.saves.wake_watched()

    async with aiohttp.ClientSession(server.url, headers=headers) as http:
        assert (await (await http.get("/api/state")).json())["inventory"]["driftwood"] > 0
    assert stored(server) == before

    await owner.watch(story)
    assert stored(server) != before


@pytest.mark.parametrize("dev", [False, True])
async def test_where_a_key_may_be_sent(host, dev):
    server = await host.start(dev=dev)
    key = await new_key(await server.guest())
    cases = [
        ({"Authorization": f"bearer  {key} "}, "", 200),
        ({"X-API-Key": key}, "", 200),
        ({"Authorization": "Basic cHJveHk6cGFzcw==", "X-API-Key": key}, "", 200),
        ({"Authorization": "Bearer wrong", "X-API-Key": key}, "", 403),
        ({"Authorization": "Bearer"}, "", 401),
        ({}, f"?key={key}", 200 if dev else 401),
    ]
    async with aiohttp.ClientSession(server.url) as http:
        for headers, query, status in cases:
            assert (await http.get(f"/api/state{query}", headers=headers)).status == status
            assert (await post_rpc(http, "ping", path=f"/mcp{query}", headers=headers))[0] == status


async def test_a_script_plays_the_save_that_its_owner_sees(server):
    owner = await server.guest()
    async with aiohttp.ClientSession(server.url, headers=bearer(await new_key(owner))) as http:
        assert (await (await http.get("/api/state")).json())["activity"] is None
        assert server.sql("SELECT * FROM events") == []

        for _ in range(2):
            acted = await http.post("/api/action", json={"action": "Gather Driftwood", "key": "1"})
            assert (await acted.json())["activity"]["target"] == "driftwood"

        cases = [({"action": "fly"}, 400), ({}, 400), ({"action": "stop", "version": 0}, 409)]
        for body, status in cases:
            refused = await http.post("/api/action", json=body)
            assert (refused.status, set(await refused.json())) == (status, {"code", "message"})

    save = (await owner.ok("watch_save", game="idle"))["match"]
    assert (await owner.until(save))["view"]["activity"]["task"] == "driftwood"
    assert server.sql("SELECT action FROM events WHERE key = '1'") == [("Gather Driftwood",)]


async def test_an_agents_key_on_a_private_server_ends_with_its_owners(host):
    server = await host.start(auth="keys")
    owner = await (await server.connect()).hello(token=await operators_key(server))
    headers = bearer(await new_key(owner))

    async with aiohttp.ClientSession(server.url, headers=headers) as http:
        assert (await http.get("/api/state")).status == 200
        server.sql("DELETE FROM credentials WHERE kind = 'key'")
        assert (await http.get("/api/state")).status == 403
