"""One player on several devices, and their agents' keys, in Chromium."""

import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Listener
from playwright.async_api import expect

from server.net.http import Site
from server.social import identity
from tests.support.agents import new_key
from tests.support.browser import follow, press, visit, visit_as
from tests.support.servers import NOON

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def enter_code(page, code):
    await press(page, "Enter a code")
    await page.get_by_label("Link or recovery code").fill(code)
    await press(page, "Sign in")


async def test_linking_signing_out_and_recovering_under_a_sub_path(server, browser):
    owner = await server.guest("Ann", device="Old laptop")
    code = (await owner.ok("link_code"))["code"]

    outer = web.Application()
    outer.add_subapp("/games/", Site(server.core).app)

    async with Listener(outer) as proxy, visit(browser, str(proxy.make_url("/games/"))) as page:
        await enter_code(page, "wrong")
        await expect(page.locator("dialog .error")).not_to_be_empty()
        await press(page, "Cancel")
        await enter_code(page, f" {code.upper()} ")

        await follow(page, "Ann")
        await expect(page.get_by_role("listitem")).to_have_count(2)
        await press(page, "Make a recovery code")
        recovery = await page.locator(".secret").inner_text()

        [linked] = [each for each in (await owner.ok("devices"))["devices"] if not each["current"]]
        assert linked["label"].startswith("Chrome on ")
        await owner.ok("sign_out", device=linked["device"])
        await expect(page.locator("main")).to_contain_text("This device has been signed out.")

        await enter_code(page, recovery)
        await press(page.get_by_role("listitem").filter(has_text="Old laptop"), "Sign out")
        await press(page.locator("dialog"), "Sign out")
        assert (await owner.receive())["code"] == "unauthorized"

        await press(page, "Change the name")
        await page.keyboard.type("Anna\n")
        await expect(page.get_by_role("heading", name="Anna")).to_be_visible()


async def test_a_private_server_asks_for_a_key_once(host, browser):
    server = await host.start(auth="keys")
    credential, key = identity.new_key(identity.new_player_id(NOON), "key", "play", "Ann's", NOON)
    await identity.enrol(server.store, "Ann", 32, credential)

    async with visit(browser, f"{server.url}/#/account") as page:
        await page.get_by_label("Access key").fill(key[:-1])
        await press(page, "Sign in")
        await expect(page.locator("main .error")).not_to_be_empty()

        await page.get_by_label("Access key").fill(f" {key} ")
        await press(page, "Sign in")
        await expect(page.get_by_role("heading", name="Ann")).to_be_visible()

        await page.reload()
        await expect(page.get_by_role("heading", name="Ann")).to_be_visible()


async def test_a_key_is_shown_once_and_watches_another_save_until_it_is_revoked(server, browser):
    ann, bob = await server.guest("Ann"), await server.guest("Bob")
    [game] = [each["id"] for each in (await ann.ok("games"))["games"] if each["for_agents"]]
    match = (await bob.ok("create", game=game))["match"]

    async with visit_as(browser, server, ann, "account") as page:
        await press(page, "Make a key")
        await page.get_by_label("What it is for").fill("<b>Robot</b>")
        await page.keyboard.press("Enter")
        made = await page.get_by_label("Access key").input_value()
        config = await page.locator("dialog textarea").input_value()
        assert made in config
        assert json.loads(config)
        assert (await (await server.connect()).hello(token=made)).player == ann.player

        await press(page, "Close")
        await press(page.get_by_role("listitem").filter(has_text="<b>Robot</b>"), "Revoke")
        await press(page.locator("dialog"), "Revoke")
        await expect(page.get_by_text("Robot")).to_have_count(0)
        assert (await ann.ok("keys"))["keys"] == []

        await follow(page, "Bunker")
        await page.get_by_role("link", name="Watch an agent").click()
        await expect(page.locator("main")).to_contain_text("Nothing has been played yet")

        await page.get_by_label("Watch with another key").fill(f" {await new_key(bob, 'read')} ")
        await press(page, "Watch")
        await expect(page.get_by_text("Whose game: Bob")).to_be_visible()
        await expect(page.get_by_role("tabpanel").first).to_be_visible()
        await expect(page.locator(".table :is(button, input, .target):visible")).to_have_count(0)

        version = int(await page.locator(".table").get_attribute("data-version"))
        await bob.ok("act", match=match, action="gather driftwood")
        await expect(page.locator(".table")).not_to_have_attribute("data-version", str(version))

        [borrowed] = (await bob.ok("keys"))["keys"]
        await bob.ok("revoke_key", key_id=borrowed["key_id"])
        await expect(page.get_by_text("That key no longer works.")).to_be_visible()
        await expect(page.get_by_text("Whose game: Ann")).to_be_visible()
        assert await page.evaluate("localStorage['bunker:/:token']") == ann.token


async def test_with_no_sign_in_the_watcher_has_a_badge_and_no_key_field(host, browser):
    server = await host.start(auth="off")
    async with visit(browser, f"{server.url}/#/watch") as page:
        await expect(page.get_by_text("No sign-in")).to_be_visible()
        await expect(page.get_by_label("Watch with another key")).to_have_count(0)
        assert await page.evaluate("localStorage['bunker:/:token']") is None
