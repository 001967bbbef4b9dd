"""The replay viewer and its inspector in Chromium."""

import pytest
from playwright.async_api import expect

from tests.support.browser import follow, place, press, visit, visit_as
from tests.support.wire import seat_two

pytestmark = pytest.mark.asyncio(loop_scope="module")

MOVES = ["e4", "d5", "exd5", "Nf6", "Nc3", "Nxd5"]


async def played(server):
    """A finished match, its first player, and the version that each move ended at."""
    players = [await server.guest("Ann"), await server.guest("Pal")]
    match = await seat_two(*players, "chess")

    versions = {}
    for number, move in enumerate([*MOVES, "resign"]):
        versions[move] = (await players[number % 2].act(match, move))["version"]
    return match, players[0], versions


async def expect_version(page, version):
    await expect(page.locator(".replay .table")).to_have_attribute("data-version", str(version))


async def test_a_player_reports_replays_and_plays_on_from_the_other_side(server, browser):
    match, player, versions = await played(server)

    async with visit_as(browser, server, player, f"m/{match}") as page:
        await press(page, "Report a problem")
        await page.get_by_label("What went wrong?").fill("The knight limps.")
        await press(page.locator("dialog"), "Send")
        await press(page, "Close")
        [report] = (server.data / "reports").iterdir()
        assert "The knight limps." in report.read_text()

        await follow(page, "Replay")
        await expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()
        await expect(page.get_by_role("switch", name="Inspector")).to_have_count(0)
        for key in ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]:
            await page.keyboard.press(key)
        await expect(page).to_have_url(f"{server.url}/#/replay/{match}/{versions['d5']}")
        await expect(place(page, "d5")).to_have_accessible_name("d5: black pawn")

        await page.get_by_label("Speed").select_option("8×")
        await press(page, "Play")
        await expect(page.locator(".prompt")).to_contain_text("You lost.")
        await page.get_by_label("Seen by").last.select_option("Pal")
        await expect(page.locator(".prompt")).to_contain_text("You won!")

        await page.get_by_role("slider").fill(str(versions["Nc3"]))
        await expect(page.locator(".timeline [aria-current]")).to_contain_text("Nc3")
        await page.locator(".timeline").get_by_text("exd5").click()
        await expect_version(page, versions["exd5"])

        await press(page, "Play on from here")
        await page.locator("dialog select").first.select_option("A friend")
        await press(page.locator("dialog"), "Play")
        code = await page.locator(".invitation code").inner_text()
        await (await server.guest("New")).ok("join", match=code)

        await expect(page.locator(".prompt")).to_have_text("Your move.")
        await expect(place(page, "d5")).to_have_accessible_name("d5: white pawn")


async def test_a_first_time_visitor_finds_where_a_field_changes(host, browser):
    server = await host.start(dev=True)
    match, _, versions = await played(server)

    async with visit(browser, f"{server.url}/#/replay/{match}/{versions['e4']}") as page:
        await expect(page.locator(".event")).to_contain_text("Caused byAnnActione4")
        await expect(page.locator(".views h3")).to_have_text(["0 · Ann", "1 · Pal", "Spectator"])

        await page.locator('.inspector summary[data-path="state.captured"] b').click()
        await page.locator('.inspector .tree [data-path="state.captured.0"] b').click()
        await expect_version(page, versions["exd5"])
        await expect(page.locator(".changes")).to_contain_text("state.captured.0")

        await page.keyboard.press("Enter")
        await expect(page.locator(".finder")).to_contain_text("Nothing more is found")

        await page.get_by_label("Event type").fill("left")
        await page.keyboard.press("Enter")
        await expect(page.locator(".event")).to_contain_text("Actionresign")
