"""Other people: finding them, and all that passes between players at a table."""

import math

import pytest

from clients.terminal.table import model
from tests.support.servers import eventually
from tests.support.terminal import piloted

BLITZ = {"seconds": 180, "increment": 2}


@pytest.fixture
def settle(monkeypatch):
    """Sets how long a new question goes unanswerable. At first that is no time."""

    def set_seconds(seconds):
        monkeypatch.setattr(model, "SETTLE_SECONDS", seconds)

    set_seconds(0)
    return set_seconds


async def against(terminal, friend, **terms):
    match = await terminal.open("tictactoe", ["me", "open"], **terms)
    await friend.ok("join", match=match)
    await terminal.shows("Your move")
    return match


async def test_from_the_lobby_to_a_rating_and_a_declined_rematch(server, settle):
    friend = await server.guest("Pal")
    async with piloted(server) as terminal:
        await terminal.click_on("Lobby")
        await terminal.shows("Nobody is waiting")
        match = await friend.create(
            "tictactoe", ["open", "me"], public=True, rated=True, clock=BLITZ
        )
        await terminal.click_on("3+2 · rated")
        await terminal.shows("Pal 1500")
        assert "3:00" in terminal.text()

        await friend.ok("act", match=match, action="resign")
        await terminal.shows("Rating: ")
        [rating] = (await terminal.app.link.request("profile"))["ratings"]
        assert f"Rating: {rating['rating']} (+{rating['rating'] - 1500})" in terminal.text()

        rematch = (await friend.ok("again", match=match))["match"]
        await terminal.click_on("[- Decline]")
        await friend.until(rematch, lambda update: update["result"])

        await terminal.click_on("[ Lobby ]")
        await terminal.click_on("Esc back")
        await terminal.click_on("Leaderboards")
        await terminal.shows("No rated games yet")
        await terminal.press("end", "up", "up", "up")
        await terminal.shows("1  Tester")
        await terminal.press("right", "enter")
        await terminal.shows(f"{rating['rating']} ┤")
        await terminal.shows("Win  Pal")


async def test_a_rematch_is_announced_once_though_its_invitation_comes_first(server, monkeypatch):
    friend, point_on = await server.guest("Pal"), server.core.hall._point_on
    async with piloted(server) as terminal:
        match = await against(terminal, friend)
        await friend.ok("act", match=match, action="resign")

        async def after_the_invitation(*arguments):
            await terminal.shows("Pal invites you")
            await point_on(*arguments)

        monkeypatch.setattr(server.core.hall, "_point_on", after_the_invitation)
        await friend.ok("again", match=match)
        await terminal.shows("You are offered a rematch")
        await terminal.hides("invites you")


async def test_only_a_settled_offer_is_accepted_and_only_by_its_own_key(server, settle):
    friend = await server.guest("Pal")
    async with piloted(server) as terminal:
        match = await against(terminal, friend)
        await terminal.type("a1")
        await friend.turn(match)
        await friend.act(match, "b2")
        await friend.ok("offer", match=match, kind="draw")
        await terminal.shows("[+ Accept]")

        settle(math.inf)
        await friend.ok("offer", match=match, kind="takeback")
        await terminal.shows("Pal asks to take back a move.")
        await terminal.press("+")
        await terminal.shows("press again")

        settle(0)
        await terminal.press("c", "+", "escape")
        assert (await friend.watch(match))["offer"]["kind"] == "takeback"

        await terminal.press("+")
        assert "b2" in (await friend.until(match, lambda update: "offer" not in update))["legal"]


async def test_chat_stays_text_is_no_move_and_can_be_muted(server):
    friend = await server.guest("Pal")
    async with piloted(server, "en") as terminal:
        match = await against(terminal, friend)
        await friend.ok("say", match=match, text="[b]hi\x1b[2J")
        await terminal.shows("Pal: [b]hi␛[2J")

        # A Russian layout has a full stop on the slash key.
        await terminal.type(".a1")
        await terminal.shows("Tester: a1")
        assert (await friend.ok("chat", match=match))["lines"][-1]["text"] == "a1"
        assert (await friend.watch(match))["legal"] == []

        await terminal.press("/", "up")
        await terminal.click_on("Pal: ")
        await terminal.click_on("Mute")
        await terminal.shows("Tab write")
        await terminal.hides("Pal: ")


async def test_an_invitation_waits_its_turn_on_any_screen_and_rings_unless_told_not_to(server):
    friend = await server.guest("Pal")
    async with piloted(server) as terminal:
        rung = []
        terminal.app.bell = lambda: rung.append(True)
        seats = ["me", f"player:{terminal.app.link.player}"]
        await terminal.open("minesweeper", ["me"])

        match = await friend.create("tictactoe", seats)
        await terminal.shows("Pal invites you")
        await terminal.press("space")
        await terminal.shows("⚑")
        await terminal.press("ctrl+o")
        await terminal.click_on("Accept")
        await terminal.shows("Waiting for Pal")
        assert len(rung) == 1

        await friend.act(match, "a1")
        await eventually(lambda: len(rung) == 2)
        await terminal.press("escape")
        await terminal.click_on("Bell on your turn")
        await terminal.type("b2")
        await friend.turn(match)
        await friend.act(match, "c3")
        await terminal.shows("Pal: c3")
        assert len(rung) == 2
    assert '"bell": false' in (server.data / "client.json").read_text()


async def test_a_bot_holds_the_seat_of_a_player_who_stays_away(host):
    server = await host.start(grace_seconds=0)
    friend = await server.guest("Pal")
    async with piloted(server) as terminal:
        match = await against(terminal, friend)
        await friend.ok("unwatch", match=match)
        await terminal.click_on("[+ Claim, or let a bot play]")
        await terminal.click_on("Let a bot play")
        await terminal.shows("⚙Pal bot")


async def test_a_long_list_comes_by_pages_and_a_waiting_table_fills_with_bots(server):
    friend = await server.guest("Pal")
    await friend.create("go", ["me", "open"], public=True, clock={"days": 3})
    for _ in range(20):
        await friend.create("tictactoe", ["me", "open"], public=True)

    async with piloted(server) as terminal:
        await terminal.click_on("Lobby")
        await terminal.shows("1/2")
        await terminal.press("end", "enter")
        await terminal.shows("3 d/move")

        await terminal.click_on("P quick pairing")
        await terminal.click_on("Senet")
        await terminal.shows("Quick pairing")
        await terminal.press("left", "enter")
        await terminal.click_on("Fill the empty seats")
        await terminal.click_on("Easy bot")
        await terminal.shows("easy bot")
