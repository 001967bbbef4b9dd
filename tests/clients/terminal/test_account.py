"""One player on several devices, and what survives a dropped connection."""

import asyncio
import json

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


@pytest.mark.parametrize("op", ["say", "offer", "pair", "fork", "report", "make_key"])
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


async def test_a_key_is_shown_once_and_works_until_it_is_revoked(server):
    async with piloted(server) as terminal:
        await terminal.click_on("Account")
        await terminal.click_on("Keys for agents")
        await terminal.click_on("Make a key")
        await terminal.type("[b]")
        await terminal.click_on("Only look")
        await terminal.shows("The key “[b]”")

        await terminal.press("k")
        key = terminal.app.clipboard
        await terminal.press("c")
        [entry] = json.loads(terminal.app.clipboard)["mcpServers"].values()
        shown = terminal.text()
        assert key in str(entry) and entry["url"] in shown
        assert json.loads(shown[shown.index("{") : shown.rindex("}") + 1]) == {
            "mcpServers": {"bunker": entry}
        }
        assert (await linked(server, token=key)).only_looks

        await terminal.press("escape")
        await terminal.click_on("[b]  ")
        assert key not in terminal.text()
        await terminal.click_on("Yes")
        await terminal.hides("[b]")
        with pytest.raises(Unreachable):
            await linked(server, token=key)


async def test_a_key_that_only_looks_is_offered_nothing_that_would_be_refused(server):
    owner = await server.guest("Owner")
    await owner.ok("create", game="story")
    await linked(server, token=(await owner.ok("make_key", label="Eye", scope="read"))["key"])

    async with piloted(server) as terminal:
        await terminal.shows("only looking")
        assert "N name" not in terminal.text()
        await terminal.click_on("Lobby")
        await terminal.shows("G by game")
        assert "new table" not in terminal.text() and "Say something" not in terminal.text()

        await terminal.press("escape")
        await terminal.click_on("Account")
        await terminal.shows("Language")
        assert "Devices" not in terminal.text()

        await terminal.press("escape", "home", "enter")
        await terminal.shows("watching")
        assert not terminal.app.screen.felt.model.buttons()


async def test_a_server_without_keys_knows_its_player_again_with_no_token(host):
    server = await host.start(auth="off")
    first, second = await linked(server), await linked(server)
    assert first.player == second.player and first.is_auth_off
    assert Profile(server.data / "client.json").token(first.address.site) is None
