"""One player on several devices, and what survives a dropped connection."""

import asyncio

import pytest

from clients.terminal.address import Unreachable
from clients.terminal.link import DROPPED, Refused
from clients.terminal.profile import Profile
from tests.support.servers import eventually
from tests.support.terminal import linked, piloted


async def test_a_code_makes_this_device_another_player_who_may_sign_it_out(server):
    owner = await server.guest("Owner")
    code = (await owner.ok("link_code"))["code"]
    async with piloted(server, code=code.upper()) as terminal:
        await terminal.shows("stop playing as Tester")
        await terminal.click_on("Yes")
        await terminal.shows("Playing as Owner")

        [device] = [each for each in (await owner.ok("devices"))["devices"] if not each["current"]]
        assert device["label"].startswith("Terminal on ")
        await owner.ok("sign_out", device=device["device"])

        await terminal.click_on("Enter a code")
        await terminal.type("x")
        await terminal.shows("That code")
        await terminal.press("enter")
        terminal.app.screen.query_one("Input").value = (await owner.ok("recovery_code"))["code"]
        await terminal.press("enter")
        await eventually(lambda: terminal.app.link.is_online)
        assert terminal.app.link.player == owner.player
    assert server.sql("SELECT count(*) FROM players") == [(2,)]


async def test_a_code_is_the_first_hello_of_a_new_device(server):
    owner = await server.guest("Owner")
    link = await linked(server, code=(await owner.ok("link_code"))["code"])
    token = Profile(server.data / "client.json").token(link.address.site)

    assert (await (await server.connect()).hello(token=token)).player == owner.player
    assert server.sql("SELECT count(*) FROM players") == [(1,)]


@pytest.mark.parametrize("op", ["say", "offer", "pair", "fork", "report"])
async def test_what_would_happen_twice_is_not_sent_again(server, op):
    link = await linked(server)
    link._socket.transport.abort()
    asked = [asyncio.create_task(link.request(each)) for each in (op, "ping")]
    await asyncio.sleep(0)
    keeper = asyncio.create_task(link.keep_open())

    dropped, answered = await asyncio.gather(*asked, return_exceptions=True)
    keeper.cancel()
    assert isinstance(dropped, Refused) and dropped.code == DROPPED
    assert answered["op"] == "ok"


async def test_a_private_server_asks_for_a_key_and_names_its_public_address(host):
    server = await host.start()
    token = (await server.guest()).token
    await server.restart(auth="keys", public_url="https://example.org/bunker/")
    with pytest.raises(Unreachable, match="Ask its operator for a key"):
        await linked(server)

    await server.restart(public_url="https://example.org/bunker/")
    server.url += "/bunker/"
    await linked(server, token=token)
    link = await linked(server)
    assert not link.is_new_guest
    assert link.public_address.invite_link("abc") == "https://example.org/bunker/#/m/abc"
