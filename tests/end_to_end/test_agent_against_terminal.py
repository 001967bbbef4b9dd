"""An agent plays Durak to the end against a real terminal client."""

import asyncio
import json
import os
import re

from click.testing import CliRunner

from server.cli import main
from tests.faults.verifying import verified
from tests.support.agents import agent_of
from tests.support.terminal import Tmux

SUITS = {"♠": "s", "♥": "h", "♦": "d", "♣": "c"}


def cards_in(table):
    """From the fields that hold words, and so not from the match's random id."""
    text = "\n".join([table["scene"], *table["log"]])
    shown = re.findall(r"(10|[6-9JQKA])([♠♥♦♣])", text)
    cards = {rank.replace("10", "T") + SUITS[suit] for rank, suit in shown}

    data = json.dumps([table["legal"], table["view"]])
    return cards | set(re.findall(r"\b[6-9TJQKA][shdc]\b", data))


def secret_cards(update):
    """Those in a player's hand that the others never saw go in."""
    view = update["view"]
    return set(view["hand"]) - set(view["known"][update["seat"]]) - {view["trump_card"]}


async def test_the_agent_sees_only_its_own_cards_and_its_moves_replay(host):
    server = await host.start(dev=True)
    async with agent_of(server) as agent:
        match = (await agent.ok("table_create", game="durak", seed="agent"))["match"]
        link = f"{server.url}/#/m/{match}"
        terminal = Tmux(f"bunker-agent-{os.getpid()}", link, "--lang", "en", "--name", "Terminal")
        try:
            await terminal.shows("Trumps")
            [token] = json.loads((server.data / "client.json").read_text())["tokens"].values()
            person = await (await server.connect()).hello(token=token)

            views = await play_out(agent, terminal, person, match)
            await terminal.shows("You lost.")
        finally:
            terminal.close()

    assert (await verified(server)).exit_code == 0
    for version in list(views)[:: len(views) // 3]:
        replay = f"replay {match} --seat 0 --json --at {version} --data".split()
        printed = await asyncio.to_thread(CliRunner().invoke, main, [*replay, str(server.data)])
        assert json.loads(printed.stdout)["view"] == views[version]


async def play_out(agent, terminal, person, match):
    """The terminal gives in whenever it can. Returns the agent's view at each version."""
    views = {}
    while True:
        table, theirs = (
            await agent.ok("table_view", match=match, view=True),
            await person.watch(match),
        )
        views[table["version"]] = table["view"]
        if table["result"]:
            return views

        assert table["version"] == theirs["version"]
        assert set(table["view"]["hand"]) <= cards_in(table | {"view": None, "legal": []})
        assert not cards_in(table) & secret_cards(theirs)

        if theirs["legal"]:
            meek = [action for action in theirs["legal"] if action in ("take", "pass")]
            terminal.keys((meek or theirs["legal"])[0], "Enter")
            await person.until(
                match, lambda update, seen=theirs: update["version"] > seen["version"]
            )
        else:
            acted = await agent.ok("table_act", match=match, action=table["legal"][0])
            assert not cards_in(acted | {"view": None}) & secret_cards(await person.watch(match))
