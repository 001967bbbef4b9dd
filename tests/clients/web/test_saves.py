"""A saved game's pages in a browser: maps, counters, long menus, and presses that repeat."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from domain.randomness import Random
from domain.scene import Illustration
from domain.scene.notation import short_number
from tests.support.browser import PHONE, place, visit_as
from tests.support.pages import shop, stall, star_map, tale
from tests.support.staged import saved_game, show

pytestmark = pytest.mark.asyncio(loop_scope="module")

LAPTOP = {"width": 1280, "height": 800}

SHORTEN = """
async ([amounts, suffixes]) => {
  const { shortNumber } = await import("./js/parts/counters.js");
  return amounts.map((amount) => shortNumber(amount, suffixes, ","));
}
"""

BOXES = "(elements) => elements.map((element) => element.getBoundingClientRect().toJSON())"


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > 0.5


async def test_a_counter_runs_and_no_press_or_place_is_lost_to_a_redraw(server, browser):
    async with saved_game(browser, server, locale="ru") as page:
        random = Random("amounts")
        amounts = [(random.below(20_000) - 2000) / 10 * 10.0**power for power in range(-3, 40)]
        amounts += [0.0, -0.5, 999.99, 1000.0, 999_999.0, 1e21, 2.0**53 + 2]
        suffixes = list("KMBTQ")
        shortened = await page.evaluate(SHORTEN, [amounts, suffixes])
        assert shortened == [short_number(amount, suffixes, ",") for amount in amounts]

        await show(page, shop(stock=995))
        await expect(page.get_by_role("timer")).to_contain_text("1,")

        await page.locator(".repeats").hover()

        # On a slow machine a press would last long enough to repeat.
        await page.clock.install(time=0)
        await page.clock.pause_at(60)
        for stock in range(3):
            await page.mouse.down()
            await show(page, shop(stock))
            await page.mouse.up()
        for _ in range(9):
            await page.keyboard.down("Enter")
        await page.clock.resume()
        await page.evaluate("answer()")
        await page.wait_for_function("() => sent.length === 4")
        assert await page.evaluate("sent") == ["press 1", "press 5", "press 5", "press 1"]

        await place(page, "item 24").focus()
        await page.keyboard.press("ArrowDown")
        too_dear = page.locator(".unusable:focus")
        before = await too_dear.bounding_box()
        await show(page, shop(stock=5))
        assert await too_dear.bounding_box() == before
        await expect(too_dear).to_be_in_viewport()
        await expect(page.get_by_role("timer")).to_be_in_viewport()


async def test_a_held_move_repeats_until_it_is_let_go(server, browser):
    async with saved_game(browser, server, **PHONE) as page:
        await page.clock.install(time=0)
        await page.clock.pause_at(60)
        await show(page, shop())
        await page.evaluate("answer()")

        async def hold(millis):
            repeats = page.locator(".repeats")
            await repeats.dispatch_event("pointerdown", {"button": 0})
            await show(page, shop(millis))
            await page.clock.run_for(millis)
            await repeats.dispatch_event("pointerup")
            await repeats.dispatch_event("click", {"detail": 1})
            await page.clock.run_for(3000)
            return sum(int(each.split()[1]) for each in await page.evaluate("sent.splice(0)"))

        assert await hold(100) == 1
        assert await hold(1350) == 10


async def test_a_map_a_tale_and_a_stall_on_a_phone(server, browser):
    async with saved_game(browser, server, **PHONE) as page:
        for seed in "abc":
            await show(page, scene := star_map(seed))
            names = await page.locator(".name:not(.crowded)").evaluate_all(BOXES)
            assert len(names) > 20
            assert not any(overlap(a, b) for a, b in combinations(names, 2))
            assert all(name["left"] >= 0 and name["right"] <= 360 for name in names)

        star = scene.table.parts[0].places[7]
        box = await place(page, star.id).bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await page.touchscreen.tap(*middle)
        await expect(page.locator(".caption")).to_have_text(f"{star.label}: {star.detail}")
        await expect(page.locator(".name.focused:not(.crowded)")).to_have_text(star.label)
        assert await page.evaluate("sent") == []

        await page.evaluate("answer()")
        await page.touchscreen.tap(*middle)
        await show(page, tale("a"))
        await place(page, "choice 3").tap()
        assert await page.evaluate("sent") == [f"go {star.id}", "choice 3"]

        await show(page, tale("b"))
        await expect(page.get_by_text("A tale")).to_be_in_viewport()

        await show(page, stall())
        await place(page, "ore").tap()
        await page.get_by_role("spinbutton").fill("7")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("button", name="Dock")).to_be_visible()
        assert await page.evaluate("sent.slice(2)") == ["buy ore 7"]


async def test_a_laptop_shows_a_whole_dashboard_and_a_whole_field(server, browser):
    player = await server.guest("Laptop")
    run = await player.create("guild", ["me"])

    async with visit_as(browser, server, player, "new/idle", viewport=LAPTOP) as page:
        await expect(page.get_by_role("tabpanel")).to_have_count(7)
        for panel in await page.get_by_role("tabpanel").all():
            await expect(panel).to_be_in_viewport(ratio=1)

        await page.goto(f"{server.url}/#/m/{run}")
        await expect(page.locator(".turf")).to_be_in_viewport(ratio=1)


async def test_a_picture_takes_only_the_room_that_the_page_leaves(server, browser):
    picture = Illustration('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 9"/>')

    for device in (PHONE, {"viewport": LAPTOP}):
        async with saved_game(browser, server, **device) as page:
            for scene, has_room in ((stall(), True), (shop(), False)):
                await show(page, replace(scene, picture=picture))
                await expect(page.locator(".vista > svg")).to_be_visible(visible=has_room)
                adorned = await page.locator(".felt, .controls").evaluate_all(BOXES)

                await show(page, scene)
                assert await page.locator(".felt, .controls").evaluate_all(BOXES) == adorned
