"""One player on several devices, in Chromium."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Listener
from playwright.async_api import expect

from server.net.http import Site
from server.social import identity
from tests.support.browser import follow, press, visit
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
