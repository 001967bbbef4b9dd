"""A real terminal client and a real Chromium play Durak to the end, across a killed server."""

import asyncio
import json
import os
import re

import pytest
from playwright.async_api import expect

from tests.support.browser import chromium, pick, visit
from tests.support.servers import run_server_command
from tests.support.terminal import Tmux
from tests.support.wire import Client

KILL_AFTER_ACTIONS = 6


@pytest.fixture
async def terminal(process):
    await process.start()
    tmux = Tmux(f"bunker-test-{os.getpid()}", process.url, "--lang", "en", "--name", "Terminal")
    yield tmux
    tmux.close()


async def host_a_table(terminal):
    """From the menu to an invite link, by keys alone."""
    await terminal.shows("Just games")
    terminal.keys("Down", "Enter")
    await terminal.shows("Durak")
    above = terminal.text().partition("Durak")[0].rpartition("─")[2]
    terminal.keys("Right", "Right", *["Down"] * (above.count("\n") - 1), "Enter")

    await terminal.shows("Friends to invite")
    terminal.keys("Down", "Right")
    await terminal.shows("◀ 1 ▶")
    terminal.keys("Enter")
    await terminal.shows("Invite a friend")
    return re.search(r"http://\S+", terminal.text())[0]


async def observers(process, tokens, match):
    """Each player's own view on a second connection, from which the test chooses their moves."""
    clients = [await (await Client.connect(process.url)).hello(token=token) for token in tokens]
    for client in clients:
        await client.watch(match)
    return clients


async def test_they_play_to_the_end_and_the_game_replays(process, terminal):
    link = await host_a_table(terminal)
    match = link.rpartition("/")[2]

    async with chromium() as browser, visit(browser, link) as page:
        await page.get_by_label("Your name").fill("Browser")
        await page.get_by_role("button", name="Join").click()
        await terminal.shows("Trumps")

        profile = json.loads((process.data / "client.json").read_text())
        tokens = [
            *profile["tokens"].values(),
            await page.evaluate("localStorage['bunker:/:token']"),
        ]
        seats = await observers(process, tokens, match)

        for played in range(500):
            if played == KILL_AFTER_ACTIONS:
                await process.kill()
                await terminal.shows("Reconnecting")
                await expect(page.locator("#offline")).to_be_visible()
                await process.start()
                await expect(page.locator("#offline")).to_be_hidden()
                seats = await observers(process, tokens, match)

            host, friend = [await seat.watch(match) for seat in seats]
            if host["result"]:
                break
            await take_a_turn(terminal, page, host, friend)
            await seats[0].until(
                match, lambda update, seen=host: update["version"] > seen["version"]
            )

        await terminal.shows("You lost.")
        await expect(page.locator(".verdict")).to_contain_text("You won!")

    for seat, last in enumerate((host, friend)):
        arguments = ["replay", match, "--seat", seat, "--json", "--data", process.data]
        replayed = await asyncio.to_thread(run_server_command, *arguments)
        assert json.loads(replayed.stdout)["view"] == last["view"]


async def take_a_turn(terminal, page, host, friend):
    """The terminal gives in whenever it can, which keeps the game short."""
    if host["legal"]:
        meek = [action for action in host["legal"] if action in ("take", "pass")]
        terminal.keys((meek or host["legal"])[0], "Enter")
    else:
        await expect(page.locator(".table")).to_have_attribute(
            "data-version", str(friend["version"])
        )
        await pick(page, max(friend["scene"]["moves"], key=lambda move: "path" in move))
