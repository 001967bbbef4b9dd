"""Who keeps a world running, and how many may run."""

import asyncio

from server.settings import Limits
from tests.server.worlds.conftest import GAMES
from tests.server.worlds.playing import crash, onlooker_of, run_for, running, state_of
from tests.support.agents import agent_of
from tests.support.servers import eventually


async def leave(host, seen):
    await seen.client.ok("unwatch", match=seen.match)
    await eventually(lambda: not state_of(host, seen).running)


async def test_an_agent_that_has_looked_does_not_keep_its_owners_world_running(host):
    seen = await running(host)
    async with agent_of(host, seen.client) as agent:
        await agent.ok("table_view", match=seen.match)
        await leave(host, seen)

        await host.wait(30)
        assert (await agent.ok("table_view", match=seen.match, view=True))["view"]["tick"] == 0


async def test_an_agent_finds_its_manual_world_again(host):
    async with agent_of(host) as agent:
        options = {"slot": 2, "manual": True}
        match = (await agent.ok("table_create", game="paddock", options=options))["match"]
        [save] = (await agent.ok("table_list"))["saves"]
    assert (save["match"], save["options"]) == (match, options)


async def test_a_read_key_finds_a_crashed_world_at_its_last_input(host):
    seen = await running(host)
    await seen.act("move s")
    await crash(host, seen)
    await host.start(games=GAMES, dev=True)

    onlooker = await onlooker_of(host, await host.returning(seen.client))
    assert (await onlooker.watch(seen.match))["view"]["tick"] == 0


async def test_a_read_key_neither_meets_the_limit_nor_opens_a_way_round_it(host):
    await host.restart(games=GAMES, rate_limit=True, limits=Limits(worlds=1))
    seen = await running(host)
    await leave(host, seen)
    await running(host)

    onlooker = await onlooker_of(host, seen.client)
    await onlooker.ok("follow", match=seen.match)
    assert (await seen.client.refused("follow", match=seen.match))[0] == "rate_limited"


async def test_players_who_come_at_once_do_not_pass_the_limit(host):
    await host.restart(games=GAMES, rate_limit=True, limits=Limits(worlds=2))
    clients = [await host.guest() for _ in range(6)]

    replies = await asyncio.gather(*(each.ask("create", game="paddock") for each in clients))
    assert sum(reply["op"] == "ok" for reply in replies) == 2


async def test_a_world_runs_until_its_last_connection_leaves(host):
    seen = await running(host)
    phone = await running(host, await host.returning(seen.client))
    await phone.act("move s")

    await seen.client.ok("unwatch", match=seen.match)
    await run_for(host, phone, 5)
    await leave(host, phone)
    assert state_of(host, phone).tick == 5
