import json

import aiohttp
import pytest

from server.net.ops import OPS
from tests.support.wire import seat_two


@pytest.fixture
async def private(host):
    return await host.start(auth="keys")


@pytest.fixture
def new_key(host, command):
    async def create(label, *flags):
        made = await command("keys", "create", "--label", label, "--data", host.data, *flags)
        [key] = made.stdout.splitlines()
        return key

    return create


async def with_token(server, token):
    return await (await server.connect()).hello(token=token)


async def is_refused(server, **fields):
    reply = await (await server.connect()).ask("hello", protocol=1, **fields)
    return reply.get("code") == "unauthorized"


async def test_a_private_server_takes_keys_and_their_holders_devices(host, new_key, command):
    guest = await (await host.start()).guest()
    await host.restart(auth="keys")
    assert await is_refused(host, name="Guest") and await is_refused(host, token=guest.token)

    key = await new_key("Rook")
    holder = await with_token(host, key)
    phone = await (await host.connect()).hello(code=(await holder.ok("link_code"))["code"])
    assert (holder.name, phone.player) == ("Rook", holder.player)
    assert key.encode() not in b"".join(each.read_bytes() for each in host.data.glob("*.sqlite3*"))

    listed = json.loads((await command("keys", "list", "--json", "--data", host.data)).stdout)
    assert key.startswith(listed["prefix"]) and listed["name"] == "Rook"
    await command("keys", "revoke", "--id", listed["id"].upper(), "--data", host.data)

    for device in (holder, phone):
        assert (await device.receive())["code"] == "unauthorized"
        assert await is_refused(host, token=device.token)


async def test_a_read_key_changes_nothing_by_any_op(private, new_key):
    owner = await with_token(private, await new_key("Owner"))
    reader = await with_token(private, await new_key("eye", "--scope", "read", "--player", "owner"))
    match = await owner.create("chess", ["me", "bot:easy"])
    assert (await reader.watch(match))["seat"] == 0

    tables = ["events", "players", "credentials", "codes", "chat", "mutes"]
    before = [private.sql(f"SELECT * FROM {table}") for table in tables]
    fields = {"match": match, "game": "chess", "action": "e4", "name": "N", "text": "hi"}
    for name, op in OPS.items():
        reply = await reader.ask(name, **fields)
        assert op.only_reads or reply["code"] == "forbidden", name
    assert [private.sql(f"SELECT * FROM {table}") for table in tables] == before


async def test_a_private_servers_logs_need_a_key(private, new_key):
    key = await new_key("Owner")
    owner = await with_token(private, key)
    match = await owner.create("chess", ["me", "bot:easy"])
    await owner.act(match, "resign")

    cases = [({}, 401), ({"X-API-Key": "wrong"}, 403), ({"Authorization": f"Bearer {key}"}, 200)]
    async with aiohttp.ClientSession(private.url) as http:
        for headers, status in cases:
            assert (await http.get(f"/api/matches/{match}/log", headers=headers)).status == status


async def test_a_ban_ends_connections_until_it_is_lifted(server, command):
    pest, other = await server.guest("Pest"), await server.guest()
    code = (await pest.ok("recovery_code"))["code"]
    await pest.ok("say", text="spam")

    await command("players", "ban", " PEST ", "--data", server.data)
    assert (await pest.receive())["code"] == "unauthorized"
    assert await is_refused(server, token=pest.token) and await is_refused(server, code=code)
    assert (await other.ok("chat"))["lines"] == []
    assert "Pest  (banned)" in (await command("players", "list", "--data", server.data)).stdout

    await command("players", "unban", pest.player, "--data", server.data)
    await server.returning(pest)


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
async def test_erasing_a_player_leaves_their_opponents_games_whole(host, postgres, command, engine):
    host.database = await postgres.new_database() if engine == "postgresql" else ""
    server, place = await host.start(), ["--data", host.data, "--database", host.database]
    gone, stays = await server.guest("Vanishing"), await server.guest("Stays", news=True)
    await gone.ok("create", game="story")
    match = await seat_two(gone, stays, rated=True)
    await gone.ok("say", match=match, text="my secret")
    await gone.act(match, "resign")
    news = await stays.news("table", lambda frame: "rating_change" in frame["seats"][1])

    await command("players", "erase", "Vanishing", "--yes", *place)
    await server.stop()
    assert "Sound matches: 1." in (await command("rebuild", *place)).stdout
    await command("backup", host.data / "after.bak", *place)
    for trace in (b"Vanishing", b"my secret"):
        assert trace not in (host.data / "after.bak").read_bytes()

    back = await (await server.start()).returning(stays)
    update = await back.watch(match)
    assert ([seat["name"] for seat in update["seats"]], update["result"]["winners"]) == (
        ["Player", "Stays"],
        [1],
    )
    [standing] = (await back.ok("leaderboard", game="tictactoe"))["ratings"]
    assert standing["rating"] == news["seats"][1]["rating"]
    assert await is_refused(server, token=gone.token)
