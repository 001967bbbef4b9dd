"""The keys that players make for agents, and the mode that needs none."""

import json

import aiohttp
import pytest
from click.testing import CliRunner
from websockets.exceptions import InvalidStatus

from server.cli import main
from server.settings import Limits
from tests.support.agents import agent_at, new_key
from tests.support.wire import seat_two


async def with_token(server, token, **fields):
    return await (await server.connect()).hello(token=token, **fields)


async def test_a_key_is_shown_once_listed_and_revoked(server):
    owner, stranger = await server.guest(), await server.guest()
    made = await owner.ok("make_key", label="  My\nagent ", scope="read")
    assert (await owner.ok("keys"))["keys"] == [made["info"]]
    assert (made["info"]["label"], made["info"]["prefix"]) == ("My agent", made["key"][:7])
    assert made["key"] not in str(server.sql("SELECT * FROM credentials"))

    agent = await server.connect()
    hello = await agent.ok("hello", protocol=1, token=made["key"])
    assert (hello["player"], hello["scope"], hello["manages"]) == (owner.player, "read", False)
    assert (hello["auth"], hello["mcp_url"]) == ("open", f"{server.url}/mcp")

    key_id = made["info"]["key_id"]
    assert (await stranger.refused("revoke_key", key_id=key_id))[0] == "not_found"
    await owner.ok("revoke_key", key_id=key_id.upper())
    assert (await agent.receive())["code"] == "unauthorized"
    assert (await owner.ok("keys"))["keys"] == []


async def test_a_key_may_be_typed_in_any_case_but_not_a_devices_token(server):
    owner = await server.guest()
    key = await new_key(owner)
    for typed in (f" {key.upper()}\r\n", key.capitalize()):
        assert (await with_token(server, typed)).player == owner.player

    stranger = await server.connect()
    refusal = await stranger.refused("hello", protocol=1, token=owner.token.swapcase())
    assert refusal[0] == "unauthorized"


async def test_a_key_needs_a_label_and_there_are_only_so_many(host):
    owner = await (await host.start(limits=Limits(keys=1))).guest()
    assert (await owner.refused("make_key", label=" "))[0] == "bad_request"
    await new_key(owner)
    assert (await owner.refused("make_key", label="Another"))[0] == "rate_limited"


async def test_an_agent_cannot_take_over_its_owners_account(server):
    owner = await server.guest()
    agent = await with_token(server, await new_key(owner))
    [device], [key] = (await owner.ok("devices"))["devices"], (await owner.ok("keys"))["keys"]

    fields = {"name": "Mine", "label": "More", "device": device["device"], "key_id": key["key_id"]}
    about_devices = ["link_code", "recovery_code", "devices", "sign_out"]
    for op in ["rename", *about_devices, "make_key", "keys", "revoke_key"]:
        assert (await agent.refused(op, **fields))[0] == "forbidden", op
    await agent.create("tictactoe", ["me", "bot:easy"])


async def test_a_watcher_finds_the_save_once_there_is_one(server):
    owner = await server.guest()
    watcher = await with_token(server, await new_key(owner, "read"))
    for game in ("story", "chess"):
        assert (await watcher.refused("watch_save", game=game))[0] == "not_found"

    save = await owner.create("story", None)
    assert (await watcher.ok("watch_save", game="story"))["match"] == save
    assert (await watcher.until(save))["legal"] == []


async def test_a_watcher_does_not_keep_its_player_from_being_absent(host):
    server = await host.start(grace_seconds=0)
    owner, rival = await server.guest(), await server.guest()
    match = await seat_two(owner, rival)
    await (await with_token(server, await new_key(owner, "read"))).watch(match)

    await owner.ok("unwatch", match=match)
    await rival.ok("claim", match=match, seat=0)


async def test_with_auth_off_everyone_without_a_key_is_one_lasting_player(host):
    await host.start(auth="off")
    bare = await (await host.connect()).hello()
    guest = await host.guest("Rook")
    await host.restart(auth="off")

    client = await host.guest("Visitor", prefer_default=True)
    assert (client.player, client.token) == (bare.player, "") and guest.player != bare.player
    assert (await client.ok("devices"))["devices"] == []
    async with agent_at(f"{host.url}/mcp") as agent:
        assert (await agent.ok("table_list"))["name"] == bare.name

    await host.restart()
    assert (await host.guest("Visitor", prefer_default=True)).name == "Visitor"
    for token in ("", "default"):
        assert (await (await host.connect()).ask("hello", protocol=1, token=token))["op"] == "error"


async def test_with_auth_off_strangers_are_turned_away_from_every_route(host):
    await host.start(auth="off")
    strangers = [
        {"Host": "rebound.example"},
        {
            "Host": f"localhost.example:{host.port}",
            "Origin": f"http://localhost.example:{host.port}",
        },
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"X-Forwarded-For": "203.0.113.7"},
    ]
    routes = ["GET /", "GET /ws", "GET /api/state", "POST /api/action", "POST /mcp"]

    async with aiohttp.ClientSession(host.url) as http:
        for headers in strangers:
            for route in routes:
                assert (await http.request(*route.split(), headers=headers)).status == 403
        for name in ("LocalHost", "127.0.0.1", "[::1]"):
            own = {"Host": f"{name}:{host.port}", "Origin": f"http://{name}:{host.port}"}
            assert (await http.get("/", headers=own)).status == 200

    with pytest.raises(InvalidStatus):
        await host.connect(origin="https://elsewhere.example")
    assert host.sql("SELECT * FROM players") == []


@pytest.mark.parametrize(
    "flags", ["--host 0.0.0.0", "--public-url https://games.example.org", "--trusted-proxy ::1"]
)
def test_auth_off_is_refused_where_others_could_reach_it(flags):
    run = CliRunner().invoke(main, ["serve", "--auth", "OFF", "--port", "0", *flags.split()])
    assert run.exit_code == 1 and flags.split()[0] in run.stderr


def test_the_operator_can_make_and_list_an_agents_key():
    def keys(*arguments):
        return CliRunner().invoke(main, ["keys", *arguments])

    assert "--player" in keys("create", "--label", "Robot", "--agent").stderr
    keys("create", "--label", "Rook")
    keys("create", "--label", "Robot", "--agent", "--player", "rook")

    listed = map(json.loads, keys("list", "--json").stdout.splitlines())
    assert {key["label"]: key["agent"] for key in listed} == {"Rook": False, "Robot": True}
