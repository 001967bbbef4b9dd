"""Tabs that turn in the browser, and fields whose fights it plays back."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.browser import place, press
from tests.support.pages import brawl, camp
from tests.support.servers import LocalHost
from tests.support.staged import open_table, saved_game, show

pytestmark = pytest.mark.asyncio(loop_scope="module")

TOTALS = """
(rows) => rows.map((row) => [...row.querySelectorAll(".dealt, .taken")].map((td) => +td.innerText))
"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def loaded_page(browser, tmp_path_factory):
    """The tests share it, since none of them asks anything of the server."""
    host = await LocalHost(tmp_path_factory.mktemp("data")).start()
    screen = {"viewport": {"width": 1200, "height": 700}, "has_touch": True}
    async with saved_game(browser, host, **screen) as page:
        yield page
    await host.stop()


@pytest_asyncio.fixture(loop_scope="module")
async def page(loaded_page):
    await open_table(loaded_page)
    return loaded_page


async def test_tabs_turn_with_no_action_and_stay_open_while_they_keep_their_id(page):
    opened = page.get_by_role("tab", selected=True)
    haggle = page.get_by_role("button", name="Haggle")

    await show(page, camp())
    await expect(haggle).to_be_hidden()
    await opened.press("ArrowRight")
    await show(page, camp())
    await expect(opened).to_have_text("Shop2")
    await expect(haggle).to_be_visible()
    assert await page.evaluate("sent") == []

    # The second pick of this move is on the field.
    await place(page, "item 1").click()
    await place(page, "unit 1").click()
    assert await page.evaluate("sent") == ["equip"]

    await opened.press("ArrowRight")
    await place(page, "item 1").press("ArrowRight")
    await expect(opened).to_have_text("Map")
    await show(page, camp("another camp"))
    await expect(opened).to_have_text("Field")

    await show(page, camp(spread=True))
    await expect(page.get_by_role("tabpanel")).to_have_count(3)
    await expect(haggle).to_be_visible()


async def test_a_fighter_is_placed_by_touch_and_by_keys_and_a_purchase_is_confirmed(page):
    await page.evaluate("answer()")
    await show(page, camp())
    await place(page, "unit 0").tap()
    await place(page, "square 2 5").tap()

    await place(page, "unit 0").focus()
    for key in ("Enter", "ArrowLeft", "Enter"):
        await page.keyboard.press(key)
    assert await page.evaluate("sent") == ["place square 2 5", "place square 0 1"]

    # A held key is one press.
    await page.get_by_role("tab", name="Shop").tap()
    await place(page, "item 2").focus()
    for _ in range(3):
        await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    assert len(await page.evaluate("sent")) == 2
    await expect(page.locator(".prompt")).to_contain_text("Confirm")
    await page.keyboard.press("Enter")
    assert await page.evaluate("sent.slice(2)") == ["buy item 2"]


async def test_a_fight_keeps_its_place_and_its_ending_until_the_last_tick(page):
    slider, ending = page.get_by_role("slider"), page.locator(".outcome")

    for seed in range(2):
        scene, totals = brawl(seed, ticks=300)
        await show(page, scene)
        await expect(slider).not_to_have_value("0")
        await slider.fill("298")

        # Another page comes between, so that the fight is drawn afresh.
        await show(page, camp())
        await show(page, scene)
        await press(page, "One tick on")
        await show(page, scene)
        await expect(slider).to_have_value("299")
        await expect(ending).to_be_empty()

        await page.keyboard.press(".")
        await expect(ending).to_have_text("Victory")
        assert await page.locator(".tally tbody tr").evaluate_all(TOTALS) == totals
