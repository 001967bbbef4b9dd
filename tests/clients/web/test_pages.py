"""The web client in Chromium against a real server, as a person would use it."""

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, place, visit, visit_as

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def start(page, title):
    await page.get_by_role("link", name="Just games").click()
    await page.locator(".tile", has_text=title).last.click()
    await page.get_by_role("button", name="Play").click()
    await expect(page.locator(".prompt.yours")).to_be_visible()


async def test_moves_by_click_drag_keys_and_typing_then_a_result_and_again(server, browser):
    friend = await server.guest("<img src=x onerror=alert(1)>")
    match = await friend.create("chess", ["open", "me"])

    async with visit(browser, f"{server.url}/#/m/{match}") as page:

        async def reply(action):
            await friend.turn(match)
            await friend.act(match, action)
            await expect(page.locator(".log p").last).to_contain_text(action)

        await page.get_by_label("Your name").fill("Pal")
        await page.get_by_role("button", name="Join").click()
        await page.get_by_role("button", name="e2: white pawn").click()
        await place(page, "e4").click()
        await reply("a6")

        await place(page, "g1").drag_to(place(page, "f3"))
        await reply("a5")

        await place(page, "d2").focus()
        for key in ["Enter", "ArrowUp", "ArrowUp", "Enter"]:
            await page.keyboard.press(key)
        await reply("a4")

        await page.keyboard.type("Nc3\n")
        await friend.turn(match)
        await friend.act(match, "resign")

        await expect(page.locator(".verdict")).to_contain_text("You won!")
        await expect(page.locator(".facts")).to_contain_text("<img src=x")
        async with page.expect_download() as download:
            await page.get_by_role("link", name="Download PGN").click()
        record = (await (await download.value).path()).read_text()
        assert "1. e4 a6 2. Nf3 a5 3. d4 a4 4. Nc3 1-0" in record

        await page.get_by_role("button", name="Play again").click()
        await expect(page.locator(".sheet h2")).to_contain_text("Waiting for an answer from: <img")


async def test_back_continue_and_the_language(server, browser):
    async with visit(browser, server.url) as page:
        await start(page, "Tic-tac-toe")
        await page.get_by_role("link", name="Rules").click()
        await expect(page.get_by_role("heading", name="Winning")).to_be_visible()
        await page.go_back()
        await expect(page.locator(".prompt")).to_have_text("Your move.")
        await page.go_back()
        await expect(page.get_by_role("heading", name="Board games")).to_be_visible()
        await page.go_back()

        await page.reload()
        await page.locator(".tile", has_text="your turn").click()
        await page.get_by_role("button", name="Русский").click()
        await expect(page.locator(".prompt")).to_have_text("Ваш ход.")

        await page.goto(f"{server.url}/#/m/nowhere")
        await expect(page.locator("main")).to_contain_text("Партии с кодом «nowhere» нет.")

    async with visit(browser, server.url, locale="ru-RU") as page:
        await expect(page.locator(".menu")).to_contain_text("Просто игры")


async def test_a_phone_flags_by_a_switch_and_its_move_outlasts_a_restart(server, browser):
    async with visit(browser, server.url, **PHONE) as page:
        await start(page, "Minesweeper")
        await page.get_by_role("button", name="Tap to flag: off").tap()

        await server.stop()
        await expect(page.locator("#offline")).to_be_visible()
        await page.locator(".felt .cell").first.tap()

        await server.start()
        await expect(page.locator(".felt .flag")).to_have_count(1)
        await expect(page.locator("#offline")).to_be_hidden()


async def test_saves_wait_under_continue_each_with_its_picture(server, browser):
    player = await server.guest("Returner")
    await player.ok("create", game="story")
    await player.ok("create", game="wayfarer")
    world = (await player.ok("create", game="meadows", options={"slot": 3}))["match"]

    async with visit_as(browser, server, player, "") as page:
        tiles = page.locator("section", has_text="Continue").locator(".tile")
        await expect(tiles).to_have_count(2)
        await expect(tiles.locator(".icon > svg")).to_have_count(2)

        await tiles.filter(has_text="Wayfarer").click()
        await expect(page.get_by_role("tab", name="Market")).to_be_visible()
        await page.go_back()
        await tiles.filter(has_text="Slot 3").click()
        await expect(page).to_have_url(f"{server.url}/#/world/meadows/{world}")


@pytest.mark.parametrize("size", ["intermediate", "expert"])
async def test_a_large_minefield_fits_across_a_phone_with_its_flag_switch_in_sight(
    server, browser, size
):
    player = await server.guest(f"Sapper {size}")
    match = await player.create("minesweeper", ["me"], options={"size": size})
    await player.act(match, "open 1 1")

    async with visit_as(browser, server, player, f"m/{match}", **PHONE) as page:
        await page.get_by_role("button", name="Tap to flag: off").wait_for()
        await expect(page.get_by_role("button", name="Tap to flag: off")).to_be_in_viewport(ratio=1)
        assert await page.locator(".scroller").evaluate("(e) => e.scrollWidth <= e.clientWidth")

        covered = page.locator(".cell.covered").last
        column, row = (await covered.get_attribute("data-id")).split("-")
        await covered.click(button="right")
        await expect(page.locator(".log p").last).to_contain_text(f"({column}, {row})")
