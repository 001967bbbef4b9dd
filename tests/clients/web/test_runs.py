"""A co-operative game's menu, waiting room and way out, in Chromium."""

import pytest
from playwright.async_api import expect

from tests.support.browser import follow, press, visit_as

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_team_gathers_with_no_bots_or_clocks_and_its_run_is_continued(server, browser):
    ann, bob = await server.guest("Ann"), await server.guest("Bob")
    [game] = [each["id"] for each in (await ann.ok("games"))["games"] if each["cooperative"]]

    async with visit_as(browser, server, ann, f"new/{game}") as page:
        await page.check("#players-2")
        for rivalry in ("Bots", "Clock", "Rating", "Your side"):
            await expect(page.get_by_role("group", name=rivalry)).to_have_count(0)
        await press(page, "Start the run")
        await expect(page.get_by_role("heading", name="Gathering the team")).to_be_visible()
        await expect(page.locator(".filling")).to_have_count(0)

        match = page.url.rpartition("/")[2]
        await bob.ok("join", match=match)
        await page.goto(f"{server.url}/#/new/{game}")
        await follow(page, "Continue")

        await press(page, "Give up the run")
        await expect(page.locator("dialog")).to_contain_text("goes on without you")
        await press(page.locator("dialog"), "Give up the run")
        await expect(page.get_by_role("button", name="Give up the run")).to_have_count(0)

        await bob.ok("act", match=match, action="resign")
        await expect(page.get_by_role("button", name="New run")).to_be_visible()
