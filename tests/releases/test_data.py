"""Data stored by a release opens, whole, in every later one."""

import json

import pytest
from aiohttp import ClientSession

from clients.terminal.address import parse_address
from clients.terminal.profile import Profile
from domain.bots import random_action
from domain.randomness import Random
from tests.golden.test_golden import holds
from tests.releases.stored import SITE, all_that_is_seen, notes_of, sign_in
from tests.support.agents import bearer
from tests.support.servers import LocalHost

SCHEMA = "SELECT name, sql FROM sqlite_master ORDER BY name"


async def assert_all_is_seen(host, release):
    recorded = json.loads((release / "seen.json").read_bytes())
    seen = await all_that_is_seen(await host.start(), notes_of(release))
    for name, old in recorded.items():
        assert holds(seen[name], old), f"{name} was {old}, and is {seen[name]}"


async def one_to_move(clients, match):
    for client in clients:
        if legal := (await client.watch(match))["legal"]:
            return client, legal
    pytest.fail(f"nobody can move in {match}")


async def test_every_event_verifies_and_players_find_all_as_they_left_it(host, release, command):
    [(matches, events)] = host.sql("SELECT count(DISTINCT stream), count(*) FROM events")
    tally = (await command("verify", "--data", host.data)).stdout
    assert f"Sound matches: {matches}. Events in them: {events}." in tally
    await assert_all_is_seen(host, release)


async def test_the_caches_can_be_made_again(host, release, command):
    for cache in ("snapshots", "listings", "members", "ratings", "standings"):
        host.sql(f"DELETE FROM {cache}")
    await command("rebuild", "--data", host.data)
    await assert_all_is_seen(host, release)


async def test_it_moves_to_postgresql_and_comes_back_as_a_backup(host, release, database, command):
    backup = host.data / "copy.bak"
    await command("move", "--data", host.data, "--database", database)
    await command("backup", backup, "--database", database)
    await command("restore", backup, "--replace", "--data", host.data)
    await assert_all_is_seen(host, release)

    await host.stop()
    host.database = database
    await assert_all_is_seen(host, release)


async def test_migrations_bring_it_to_the_schema_of_a_new_database(host, release, tmp_path):
    """This fails if a released migration is edited."""
    new = await LocalHost(tmp_path / "new").start()
    await new.stop()
    assert (await host.start()).sql(SCHEMA) == new.sql(SCHEMA)


async def test_play_goes_on_in_every_match(host, release, command):
    server, notes, random = await host.start(), notes_of(release), Random("on")
    clients = [
        await sign_in(server, token=notes["tokens"][name]) for name in ("North", "Юг", "East")
    ]

    clocked = notes["matches"]["clocked"]
    again = await clients[0].ok("act", match=clocked, action="e4", key="first")
    assert again["version"] == notes["first move"]

    for name, match in notes["matches"].items():
        update = await clients[0].watch(match)
        if update["status"] == "playing":
            mover, legal = await one_to_move(clients, match)
            after = await mover.act(match, random_action(legal, random))
            assert after["version"] > update["version"], name
    await command("verify", "--data", host.data)


async def test_tokens_codes_keys_bans_and_names_hold(host, release):
    server, notes = await host.start(), notes_of(release)
    kept = Profile(release / "client.json").token(parse_address(SITE).site)

    for token in (kept, notes["agent's key"], notes["read key"]):
        assert (await sign_in(server, token=token)).name == "North"
    assert (await sign_in(server, code=notes["recovery code"])).name == "North"

    with pytest.raises(AssertionError, match="unauthorized"):
        await sign_in(server, token=notes["tokens"]["Banned"])
    for name in notes["tokens"]:
        assert (await server.guest(name.upper())).name == f"{name.upper()} 2"

    async with ClientSession(server.url, headers=bearer(notes["read key"])) as http:
        assert (await http.get("/api/state")).status == 200
        assert (await http.post("/api/action", json={"action": "stop"})).status == 403
