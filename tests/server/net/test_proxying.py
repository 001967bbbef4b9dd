from ipaddress import ip_network

import aiohttp
import pytest
from websockets import InvalidStatus

from server.settings import Limits

PUBLIC = "https://games.example.org/bunker"


async def is_let_in(server, forwarded):
    client = await server.connect(additional_headers={"X-Forwarded-For": forwarded})
    return (await client.ask("hello", protocol=1, name="Guest"))["op"] == "ok"


@pytest.mark.parametrize(
    ("proxies", "first", "second", "is_another"),
    [
        ([], "192.0.2.1", "192.0.2.2", False),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2", True),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2, 192.0.2.1", False),
        (["127.0.0.1", "10.0.0.0/8"], "192.0.2.1, 10.1.1.1", "192.0.2.2, 10.1.1.1", True),
        (["127.0.0.1"], "2001:db8::1", "2001:db8::2", False),
        (["127.0.0.1"], "192.0.2.1", "::ffff:192.0.2.1", False),
        (["127.0.0.1"], "192.0.2.1, unknown", "192.0.2.2, unknown", False),
    ],
)
async def test_limits_count_the_address_that_trusted_proxies_name(
    host, proxies, first, second, is_another
):
    trusted = tuple(map(ip_network, proxies))
    server = await host.start(rate_limit=True, limits=Limits(guests=1), trusted_proxies=trusted)
    assert await is_let_in(server, first)
    assert await is_let_in(server, second) == is_another


async def test_only_the_servers_own_pages_may_open_a_socket(host):
    server = await host.start(public_url=PUBLIC)
    for origin in (server.url, "https://games.example.org", "https://GAMES.example.org:443"):
        client = await server.connect(origin=origin)
        assert (await client.ok("hello", protocol=1, name="Guest"))["public_url"] == PUBLIC

    for origin in ("https://other.example.org", "http://games.example.org", "null", "http://["):
        with pytest.raises(InvalidStatus) as refused:
            await server.connect(origin=origin)
        assert refused.value.response.status_code == 403
        assert refused.value.response.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example.org"},
        {"X-Forwarded-For": "192.0.2.1"},
        {"Origin": "http://other.example.org"},
    ],
)
async def test_with_auth_off_only_this_machine_may_open_a_socket(host, headers):
    server = await host.start(auth="off")
    async with aiohttp.ClientSession(server.url) as http:
        with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
            await http.ws_connect("/ws", headers=headers)
        assert refused.value.status == 403
        await (await http.ws_connect("/ws")).close()


async def test_a_sub_path_may_be_passed_on_or_stripped(host):
    server = await host.start(public_url=PUBLIC)
    async with aiohttp.ClientSession(server.url) as http:
        for path in ("/", "/bunker/", "/bunker/healthz", "/bunker/js/main.js"):
            assert (await http.get(path)).status == 200
        for path in ("/ws", "/bunker/ws"):
            await (await http.ws_connect(path)).close()
        assert (await http.get("/bunker")).url.path == "/bunker/"
