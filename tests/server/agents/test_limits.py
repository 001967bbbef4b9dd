"""The limits of `/ws`, and bad requests, on the routes for programs."""

import json

import aiohttp
import pytest

from server.settings import Limits
from tests.support.agents import bearer, new_key, post_rpc

POSTED = ["/mcp", "/api/action"]


async def session_on(server):
    headers = bearer(await new_key(await server.guest())) | {"Content-Type": "application/json"}
    return aiohttp.ClientSession(server.url, headers=headers)


async def in_pieces(body):
    yield body


@pytest.mark.parametrize("route", POSTED)
async def test_a_body_that_is_too_large_deep_or_broken_is_refused_by_its_cause(server, route):
    limits = server.core.settings.limits
    large = json.dumps({"action": "x" * limits.frame_bytes}).encode()
    deep = '{"action":' * limits.nesting + "{}" + "}" * limits.nesting
    cases = [
        (large, 413, str(limits.frame_bytes)),
        (in_pieces(large), 413, str(limits.frame_bytes)),
        (deep, 400, "nested"),
        ("[" * 20_000, 400, "nested"),
        (b"\xff{", 400, "not JSON"),
        ("", 400, "not JSON"),
        ("[]", 400, "JSON object"),
    ]
    async with await session_on(server) as http:
        for body, status, cause in cases:
            response = await http.post(route, data=body)
            assert response.status == status and cause in await response.text()

        unzipped = await http.post(route, data=b"{}" * 9, headers={"Content-Encoding": "gzip"})
        assert unzipped.status == 400
    assert server.sql("SELECT * FROM events") == []


async def test_a_key_has_one_rate_for_all_routes_and_languages(host):
    server = await host.start(rate_limit=True, limits=Limits(requests=3))
    async with await session_on(server) as http, await session_on(server) as other:
        for path in ["/mcp", "/mcp?lang=ru", "/mcp"]:
            assert (await post_rpc(http, "ping", path=path))[0] == 200

        status, reply = await post_rpc(http, "ping")
        assert status == 429 and "3 a second" in reply["error"]["message"]
        assert (await http.get("/api/state")).status == 429
        assert (await post_rpc(other, "ping"))[0] == 200

        server.seconds += 1
        assert (await post_rpc(http, "ping"))[0] == 200


async def test_a_request_counts_as_a_connection_only_while_it_runs(host):
    server = await host.start(rate_limit=True, limits=Limits(connections=2))
    async with await session_on(server) as http:
        assert [(await post_rpc(http, "ping"))[0] for _ in range(3)] == [200] * 3
        await server.guest()
        assert (await post_rpc(http, "ping"))[0] == 429


async def test_mcp_takes_only_posts_and_only_from_the_servers_own_page(server):
    async with await session_on(server) as http:
        assert [(await http.request(way, "/mcp")).status for way in ("GET", "DELETE")] == [405] * 2
        foreign = {"Origin": "https://elsewhere.example"}
        assert (await post_rpc(http, "ping", headers=foreign))[0] == 403


async def test_the_address_chooses_the_language(server):
    call = {"name": "table_create", "arguments": {"game": "tictactoe", "seats": ["me", "bot:easy"]}}
    async with await session_on(server) as http:
        _, reply = await post_rpc(http, "tools/call", call, path="/mcp?lang=RU")
    text = reply["result"]["content"][0]["text"]
    assert "Ваш ход" in text and "Допустимые действия" in text
