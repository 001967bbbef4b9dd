"""Each limit lets through what it states, and refuses the next by name."""

import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosedError

from server.settings import Limits


def ping_of_size(size):
    frame = json.dumps({"op": "ping", "id": 1, "padding": ""})
    return frame.replace('""', '"' + "x" * (size - len(frame)) + '"')


def nested(depth):
    return [] if depth == 1 else [nested(depth - 1)]


async def test_a_frame_may_have_64_kib_and_a_larger_one_closes_the_connection(server):
    client = await server.guest()
    assert (await client.raw(ping_of_size(65_536)))["op"] == "ok"

    with pytest.raises(ConnectionClosedError) as closed:
        await client.raw(ping_of_size(65_537))
    assert closed.value.rcvd.code == 1009


async def test_a_request_may_be_nested_32_deep(server):
    client = await server.guest()
    await client.ok("ping", padding=nested(31))
    assert "32 levels" in (await client.refused("ping", padding=nested(32)))[1]


async def test_a_name_may_have_32_characters(server):
    client = await server.guest("я" * 32)
    assert "at most 32" in (await client.refused("rename", name="я" * 33))[1]
    assert "empty" in (await client.refused("rename", name=" \t\u200b"))[1]


async def test_a_connection_may_send_50_requests_a_second(host):
    server = await host.start(rate_limit=True)
    client = await server.guest()

    for _ in range(2):
        server.seconds += 1
        codes = [(await client.ask("ping")).get("code") for _ in range(51)]
        assert codes == [None] * 50 + ["rate_limited"]


async def test_an_address_may_register_60_guests_a_minute(host):
    server = await host.start(rate_limit=True)
    guests = [await server.guest() for _ in range(60)]

    latecomer = await server.connect()
    assert (await latecomer.refused("hello", protocol=1, name="Late"))[0] == "rate_limited"
    await latecomer.hello(token=guests[0].token)

    server.seconds += 1
    await latecomer.hello(name="Late")


async def test_an_address_may_hold_only_so_many_connections(host):
    server = await host.start(rate_limit=True, limits=Limits(connections=2))
    await server.guest()
    await server.guest()

    refusal = await (await server.connect()).receive()
    assert refusal["code"] == "rate_limited" and "limit is 2" in refusal["message"]


async def test_unfinished_matches_are_limited_even_for_a_host_with_no_seat(host):
    server = await host.start(rate_limit=True, limits=Limits(matches=2))
    client, other = await server.guest(), await server.guest()
    await client.create("tictactoe", ["me", "open"])
    hosted = await client.create("tictactoe", ["open", "open"])
    elsewhere = await other.create("tictactoe", ["me", "open"])

    assert (await client.refused("create", game="tictactoe"))[0] == "rate_limited"
    assert (await client.refused("join", match=elsewhere))[0] == "rate_limited"

    await client.act(hosted, "leave")
    await client.ok("join", match=elsewhere)


async def test_many_connections_cannot_race_the_match_limit(host):
    server = await host.start(rate_limit=True, limits=Limits(matches=3))
    player = await server.guest()
    devices = [await server.returning(player) for _ in range(10)]

    replies = await asyncio.gather(*(device.ask("create", game="tictactoe") for device in devices))
    assert [reply["op"] for reply in replies].count("ok") == 3
