"""Gestures, keys and amounts at a table in Chromium, with the server as the referee."""

from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.browser import PHONE, place, visit_as
from tests.support.wire import seat_two

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def server(host):
    return await host.start(dev=True)


@asynccontextmanager
async def sitting(browser, server, player, match, **options):
    """The player's own seat, in a browser."""
    async with visit_as(browser, server, player, f"m/{match}", **options) as page:
        await page.locator(".felt .part").first.wait_for()
        yield page


async def deal_with(player, is_wanted):
    """The first seeded Klondike deal that opens with such a move."""
    for seed in range(50):
        match = await player.create("klondike", ["me"], seed=str(seed))
        for move in (await player.turn(match))["scene"]["moves"]:
            if is_wanted(move):
                return match, move
        await player.act(match, "leave")
    raise AssertionError("no deal has such a move")


def is_between_columns(move):
    return move["action"].startswith("move t") and move["path"][-1].startswith("t")


async def middle(locator):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def drag_by_mouse(page, start, end):
    await page.mouse.move(**start)
    await page.mouse.down()
    await page.mouse.move(**end, steps=4)
    await page.mouse.up()


async def drag_by_touch(page, start, end):
    screen = await page.context.new_cdp_session(page)
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in start}
    touches = [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]

    for kind, points in touches:
        touch = {"type": f"touch{kind}", "touchPoints": points}
        await screen.send("Input.dispatchTouchEvent", touch)


@pytest.mark.parametrize(("drag", "device"), [(drag_by_mouse, {}), (drag_by_touch, PHONE)])
async def test_a_dragged_card_lands_on_a_column_or_goes_back(server, browser, drag, device):
    player = await server.guest()
    match, move = await deal_with(player, is_between_columns)
    card, column = move["path"]

    async with sitting(browser, server, player, match, **device) as page:
        home = await middle(place(page, card))
        await drag(page, home, {"x": home["x"], "y": home["y"] + 200})
        await expect(page.locator(".carried")).to_have_count(0)
        assert await middle(place(page, card)) == home

        await drag(page, home, await middle(place(page, column)))
        await expect(place(page, column).locator(".card").last).to_have_attribute("data-id", card)
        await expect(page.locator(".facts")).to_contain_text("Moves: 1")


async def test_a_double_click_sends_a_card_up(server, browser):
    player = await server.guest()
    match, move = await deal_with(player, lambda move: move.get("alternate"))

    async with sitting(browser, server, player, match) as page:
        await place(page, move["path"][0]).dblclick()
        await expect(page.locator(".facts")).to_contain_text("Cards up: 1 of 52")


async def test_an_amount_is_picked_by_preset_or_typed_within_its_bounds(server, browser):
    player, friend = await server.guest(), await server.guest("Pal")
    match = await seat_two(player, friend, "poker", seed="amounts")
    if not (await player.until(match, lambda update: update["status"] == "playing"))["legal"]:
        player, friend = friend, player

    async with sitting(browser, server, player, match, **PHONE) as page:
        amount = page.get_by_role("spinbutton", name="Amount")
        submit = page.get_by_role("button", name="Raise", exact=True)

        # Heads up at blinds of 10 and 20: a call makes the pot 40, and a raise by that is to 60.
        await page.get_by_role("button", name="Raise…").tap()
        for preset, total in [("All in", "1500"), ("Minimum", "40"), ("Pot", "60")]:
            await page.get_by_role("button", name=preset, exact=True).tap()
            await expect(amount).to_have_value(total)
            await expect(page.get_by_role("slider")).to_have_value(total)

        await amount.fill("39")
        await submit.tap()
        await expect(page.locator(".amount input:invalid")).to_have_count(1)

        await amount.fill("75")
        await submit.tap()
        answer = await friend.turn(match)
        assert "Call 55" in [move["label"] for move in answer["scene"]["moves"]]


async def test_a_half_typed_bet_outlasts_a_friends_bet(server, browser):
    player, friend = await server.guest(), await server.guest("Pal")
    match = await seat_two(player, friend, "blackjack", seed="amounts")

    async with sitting(browser, server, player, match) as page:
        await page.keyboard.type("7")
        await friend.act(match, "bet 20")
        await expect(page.locator(".log")).to_contain_text("Pal bets 20")

        await page.keyboard.type("0\n")
        await expect(page.locator(".log")).to_contain_text("Guest bets 70")


async def test_a_click_outlasts_a_redraw_between_press_and_release(server, browser):
    player = await server.guest()
    match = await player.create("minesweeper", ["me"], seed="redraw")

    async with sitting(browser, server, player, match) as page:
        await page.mouse.move(**await middle(page.locator(".felt .cell").first))
        await page.mouse.down()
        await player.act(match, "flag 9 9")
        await expect(page.locator(".felt .flag")).to_have_count(1)

        await page.mouse.up()
        await expect(page.locator(".felt .cell").first).not_to_contain_class("covered")


async def test_a_race_is_played_with_enter_alone(server, browser):
    player = await server.guest()
    match = await player.create("ur", ["me", "bot:easy"], seed="keys")

    async with sitting(browser, server, player, match) as page:
        await page.keyboard.press("Tab")
        await page.get_by_role("button", name="Roll").focus()

        for _ in range(10):
            version = (await player.turn(match))["version"]
            await expect(page.locator(".table")).to_have_attribute("data-version", str(version))
            await page.keyboard.press("Enter")
            await player.until(match, lambda update, old=version: update["version"] > old)


async def test_a_stone_on_a_crowded_board_takes_a_second_tap(server, browser):
    player, friend = await server.guest(), await server.guest("Pal")
    match = await seat_two(player, friend, "go", options={"size": 19})

    async with sitting(browser, server, player, match, **PHONE) as page:
        for point in ["d5", "d4"]:
            await place(page, point).tap()
            await expect(page.locator(".prompt")).to_have_text(f"Tap {point} again to confirm.")

        await place(page, "d4").tap()
        assert (await friend.turn(match))["view"]["black"] == ["d4"]
