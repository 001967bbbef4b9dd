"""Finding people and playing with them in Chromium, with scripts in the other seats."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, follow, place, press, visit_as
from tests.support.wire import seat_two

pytestmark = pytest.mark.asyncio(loop_scope="module")

MARKUP = "<img src=x onerror=alert(1)>"
WIDEST_NAME = "W" * 32
BLITZ = {"seconds": 300, "increment": 3}

# A headless page always has the focus and has no speakers.
UNFOCUSED_AND_LISTENED_TO = """() => {
  document.hasFocus = () => false;
  window.tones = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { window.tones += 1 };
}"""


def panel(page, title):
    return page.get_by_role("region", name=title, exact=True)


async def expect_no_wider_than_the_phone(page):
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def standing_offer(client, match):
    return (await client.until(match, lambda update: update.get("offer")))["offer"]["id"]


async def test_from_pairing_through_offers_to_a_rating_and_a_rematch(server, browser):
    player, friend = await server.guest("Ann"), await server.guest(MARKUP)

    async with visit_as(browser, server, player, "lobby") as page:
        await expect(panel(page, "Online")).to_contain_text("Online: 2")
        match = await friend.create("chess", ["me", "open"], clock=BLITZ, rated=True, public=True)
        await friend.ok("say", text=MARKUP)
        await expect(panel(page, "Open tables")).to_contain_text(f"{MARKUP}5+3 · Rated")
        await expect(panel(page, "Chat")).to_contain_text(MARKUP * 2)

        await page.get_by_label("Game", exact=True).select_option(label="Chess")
        await page.get_by_label("Rated").check()
        await press(page, "5+3")
        await friend.turn(match)
        await friend.act(match, "e4")
        await expect(page.locator(".plate:not(.active) .clock")).to_have_text("5:03")
        await expect(page.locator(".plate.active .clock")).to_contain_text("4:5")

        await page.get_by_label("Say something").fill("  Good luck! ")
        await page.keyboard.press("Enter")
        await expect(page.locator(".chat")).to_contain_text("AnnGood luck!")

        await friend.ok("offer", match=match, kind="takeback")
        await press(page.locator(".notice", has_text="take back"), "Accept")
        await expect(place(page, "e2")).to_have_accessible_name("e2: white pawn")

        await press(page, "Offer a draw")
        await standing_offer(friend, match)
        await press(page, "Withdraw")
        await friend.until(match, lambda update: "offer" not in update)

        await friend.act(match, "resign")
        await expect(page.locator(".verdict")).to_contain_text("Rating: ")
        rating = (await player.ok("profile"))["ratings"][0]["rating"]
        await expect(page.locator(".verdict")).to_contain_text(f"{rating} (+{rating - 1500})")

        rematch = (await friend.ok("again", match=match))["match"]
        await press(page.locator(".verdict"), "Decline")
        closed = await friend.until(rematch, lambda update: update["result"])
        assert closed["result"]["winners"] == []

        await page.goto(f"{server.url}/#/leaders/chess")
        await expect(page.locator(".rows li").first).to_have_text(f"1AnnGames: 1{rating}?")
        await follow(page.locator(".rows"), "Ann")
        await expect(page.locator(".chart circle")).to_have_count(1)
        await expect(panel(page, "History")).to_contain_text("ChessWin")


async def test_challenges_go_both_ways_and_a_long_list_is_paged(server, browser):
    player, friend = await server.guest("Ann"), await server.guest(WIDEST_NAME)
    for _ in range(11):
        await friend.create("go", ["me", "open"], public=True)

    async with visit_as(browser, server, player, "lobby", **PHONE) as page:
        tables = panel(page, "Open tables").get_by_role("listitem")
        await expect(tables).to_have_count(10)
        await press(panel(page, "Open tables"), "Show more")
        await expect(tables).to_have_count(11)
        await expect_no_wider_than_the_phone(page)

        await follow(panel(page, "Online"), "Challenge")
        await page.get_by_label("Game", exact=True).select_option(label="Nardy")
        await page.get_by_label("By days").check()
        await page.get_by_label("Days for each move").fill("2")
        await press(page, "Challenge")
        await expect(page.locator(".sheet h2")).to_contain_text(f"answer from: {WIDEST_NAME}")
        await expect_no_wider_than_the_phone(page)

        [asked] = [each for each in (await friend.ok("matches"))["matches"] if each["invited"]]
        assert (asked["game"], asked["clock"], asked["public"]) == ("nardy", {"days": 2}, False)

        match = await friend.create("tictactoe", [f"player:{player.player}", "me"])
        await press(page.locator(".toast", has_text="W invites you"), "Accept")
        await place(page, "b2").tap()
        await friend.until(match, lambda update: update["legal"])
        await expect(page.locator(".toast")).to_have_count(0)


async def test_a_phone_hears_its_turn_mutes_and_deals_with_an_empty_chair(host, browser):
    server = await host.start(grace_seconds=0)
    player, friend = await server.guest("Ann"), await server.guest(WIDEST_NAME)
    match = await seat_two(friend, player, "tictactoe", clock={"seconds": 15})

    async with visit_as(browser, server, player, f"m/{match}", **PHONE) as page:
        await expect(page.locator(".plate.active .clock.urgent")).to_be_visible()
        await expect_no_wider_than_the_phone(page)
        await page.evaluate(UNFOCUSED_AND_LISTENED_TO)

        await friend.ok("say", match=match, text="Hurry up")
        await expect(page.locator(".dock .badge")).to_have_text("1")
        await press(page, "Chat")
        await press(page.locator(".chat"), WIDEST_NAME)
        await press(page, "Mute")
        await expect(page.locator(".chat")).not_to_contain_text("Hurry up")

        await friend.act(match, "a1")
        await expect(page).to_have_title(re.compile("Your turn!"))
        tones = await page.evaluate("tones")
        assert tones > 0

        await press(page, "More")
        await page.get_by_role("switch", name="Bell on your turn").tap()
        await press(page, "More")
        await place(page, "b2").tap()
        await friend.turn(match)
        await friend.act(match, "a2")
        await expect(page.locator(".dock")).to_contain_text("a2")
        assert (await page.evaluate("tones"), await page.title()) == (tones, "Tic-tac-toe · Bunker")

        await friend.ok("unwatch", match=match)
        await press(page, "Let a bot play")
        await expect(page.locator(".plate.away")).to_contain_text("bot")

        await friend.watch(match)
        await expect(page.locator(".plate.away")).to_have_count(0)
        await friend.ok("unwatch", match=match)
        await press(page, "Claim the game")
        await expect(page.locator(".verdict")).to_contain_text("You won!")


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
