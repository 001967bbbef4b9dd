"""The table tools, through the SDK's client."""

import asyncio
import re

import pytest
from mcp import MCPError

from domain.bots import random_action
from domain.randomness import Random
from domain.registry import game_in, installed_games
from server.agents.visits import LINGER_MILLIS, Visit
from tests.support.agents import agent_of
from tests.support.wire import PATIENCE


@pytest.fixture
def waits(monkeypatch):
    """Gets an item whenever a call begins to wait. A wait that nothing wakes fails the test."""
    begun, wait = asyncio.Queue(), Visit.wait

    async def noted(visit, is_ready, seconds):
        begun.put_nowait(None)
        await wait(visit, is_ready, seconds and 2 * PATIENCE)

    monkeypatch.setattr(Visit, "wait", noted)
    return begun


async def waiting(waits, call):
    task = asyncio.create_task(call)
    await waits.get()
    return task


async def against(person, agent, game="tictactoe"):
    """The person has seat 0."""
    match = await person.create(game, ["me", "open"])
    await agent.ok("table_join", match=match.upper())
    return match


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_an_agent_learns_a_game_and_plays_it_out_against_a_bot(server, mode):
    async with agent_of(server, mode=mode) as agent:
        games = (await agent.ok("table_games"))["games"]
        assert [game["id"] for game in games] == list(installed_games())
        rules = await agent.ok("table_rules", game=" Go ")
        assert rules["options"]["size"]["enum"] == [9, 13, 19]
        assert rules["rules"] == installed_games()["go"].rules("en")

        table = await agent.ok(
            "table_create", game="tictactoe", seats=["me", "bot:hard"], clock=None
        )
        while not table["result"]:
            action = table["legal"][-1].upper()
            table = await agent.ok("table_act", match=table["match"], action=action, wait=True)

    assert table["result"] == (await agent.owner.watch(table["match"]))["result"]


async def test_every_game_is_shown_and_played_as_at_its_seat(server):
    async with agent_of(server) as agent:
        for game in installed_games().values():
            seats = ["me"] + ["open"] * (game.seats[0] - 1)
            options = {"manual": True} if "manual" in game.options_type.__struct_fields__ else {}
            match = (await agent.ok("table_create", game=game.id, options=options))["match"]
            for _ in seats[1:]:
                await (await server.guest()).ok("join", match=match)

            table = await agent.ok("table_view", match=match, view=True)
            update = await agent.owner.watch(match)
            for name in ("version", "seat", "legal", "view"):
                assert table[name] == update[name], game.id
            assert table["scene"].endswith(update["scene"]["prompt"])

            if plain := [action for action in table["legal"] if "<" not in action]:
                action = random_action(plain, Random(game.id))
                after = await agent.ok("table_act", match=match, action=action)
                assert after["version"] > table["version"], game.id
            await agent.owner.ok("unwatch", match=match)


async def test_tools_that_change_nothing_say_so_and_schemas_are_plain(server):
    async with agent_of(server) as agent:
        tools = (await agent.client.list_tools()).tools

    reading = {tool.name for tool in tools if tool.annotations.read_only_hint}
    changing = {tool.name for tool in tools if tool.name.startswith("table_")} - reading
    assert changing == {"table_create", "table_join", "table_act", "table_answer"}
    for tool in tools:
        assert tool.description and tool.input_schema["type"] == "object"
        assert "$ref" not in str(tool.input_schema)


async def test_a_refusal_says_what_to_do_instead(server):
    person = await server.guest()
    async with agent_of(server) as agent:
        match = await against(person, agent)
        code, text = await agent.refused("table_act", match=match, action="a1")
        assert code == "not_your_turn" and "table_wait" in text

        update = await person.act(match, "a1")
        code, text = await agent.refused("table_act", match=match, action="a1")
        choices = text.partition("Legal actions: ")[2].split(" | ")
        assert code == "illegal_action" and choices == (await agent.owner.watch(match))["legal"]

        cases = [
            ("table_act", {"match": match, "action": "b2", "version": 1}, str(update["version"])),
            ("table_view", {"match": "nowhere"}, "table_list"),
            ("table_view", {"match": match, "id": 1}, "match, view"),
            ("game_trade", {"action": "steal", "item": "kelp"}, "sell, buy"),
            ("game_market", {"item": "moon"}, "driftwood"),
            ("table_rules", {"game": "quake"}, "tictactoe"),
            ("table_create", {"game": "go", "options": {"size": 4}}, "9, 13, 19"),
            ("table_create", {"game": "go", "seed": "x"}, "--dev"),
            ("table_wait", {"match": match, "seconds": 60}, "50"),
            ("table_answer", {"match": match, "accept": True}, "offer"),
        ]
        for tool, arguments, named in cases:
            assert named in (await agent.refused(tool, **arguments))[1]
        with pytest.raises(MCPError, match="table_act"):
            await agent.client.call_tool("table_move", {})


async def test_the_text_has_every_legal_action_though_it_groups_them(server):
    async with agent_of(server) as agent:
        table = await agent.ok("table_create", game="minesweeper")
        text = await agent.text("table_view", match=table["match"])

    read = []
    for group in text.partition("Legal actions: ")[2].split(" | "):
        verb, choices = re.fullmatch(r"(\w+) \{(.+)\}", group).groups()
        read += [f"{verb} {choice}" for choice in choices.split("|")]
    assert table["scene"] in text and sorted(read) == sorted(table["legal"])


async def test_an_action_does_not_repeat_the_tabs_that_it_left_as_they_were(server):
    def pages(table):
        return dict(re.findall(r"^\[(\w+)\]\n([^[]*)", table["scene"], re.MULTILINE))

    async with agent_of(server) as agent:
        before = await agent.ok("table_create", game="idle")
        acted = await agent.ok("table_act", match=before["match"], action="gather kelp")
        whole = await agent.ok("table_view", match=before["match"])

    folded = {name for name, text in pages(acted).items() if text.startswith("As before")}
    assert "Quests" in folded and "Work" not in folded
    assert pages(acted)["Work"] == pages(whole)["Work"]
    assert pages(before)["Quests"] == pages(whole)["Quests"]


async def test_a_save_sends_the_agent_to_its_match_and_back(server):
    def pointed_at(table):
        return re.search(r"table_view of match (\w+)", table["next"])[1]

    async with agent_of(server) as agent:
        save = (await agent.ok("table_create", game="story"))["match"]
        await agent.ok("table_act", match=save, action="difficulty easy")
        errand = pointed_at(await agent.ok("table_act", match=save, action="play tictactoe"))

        given_up = await agent.ok("table_act", match=errand, action="resign")
        assert (given_up["game"], pointed_at(given_up)) == ("tictactoe", save)


async def test_a_manual_world_moves_only_by_the_agents_steps(host):
    server = await host.start(games={"paddock": game_in("tests.support.paddock")})
    async with agent_of(server) as agent:
        made = await agent.ok("table_create", game="paddock", options={"manual": True})
        await server.wait(10)
        await agent.ok("table_act", match=made["match"], action="step 7")
        table = await agent.ok("table_view", match=made["match"], view=True)
    assert table["view"]["tick"] == 7


async def test_an_action_sent_again_with_its_key_has_no_second_effect(server):
    async with agent_of(server) as agent:
        match = (await agent.ok("table_create", game="klondike"))["match"]
        first, second = [
            await agent.ok("table_act", match=match, action="draw", key="once") for _ in range(2)
        ]
    assert (second["version"], second["scene"]) == (first["version"], first["scene"])


async def test_a_wait_ends_with_the_turn_an_offer_the_match_or_its_time(server, waits):
    person = await server.guest("Rook")
    async with agent_of(server) as agent:
        match = await against(person, agent, "chess")
        idle = await agent.ok("table_wait", match=match, seconds=0)
        assert (idle["legal"], idle["log"]) == ([], []) and "\n" not in idle["scene"]
        waits.get_nowait()

        call = await waiting(waits, agent.ok("table_wait", match=match))
        await person.act(match, "e4")
        turn = await call
        assert "e7e5" in turn["legal"] and turn["log"] == ["1. e4 · Rook"]

        call = await waiting(waits, agent.ok("table_act", match=match, action="e5", wait=True))
        await person.ok("offer", match=match, kind="draw")
        assert "Rook offers a draw" in (await call)["next"]
        assert (await agent.ok("table_answer", match=match, accept=False))["result"] is None

        call = await waiting(waits, agent.ok("table_wait", match=match))
        await person.act(match, "resign")
        assert (await call)["result"]["winners"] == [1]


async def test_an_offer_that_the_agent_has_not_seen_is_not_accepted(server):
    person = await server.guest()
    async with agent_of(server) as agent:
        match = await against(person, agent, "chess")
        await person.ok("offer", match=match, kind="draw")
        assert (await agent.refused("table_answer", match=match, accept=True))[0] == "stale"

        await agent.ok("table_view", match=match)
        drawn = await agent.ok("table_answer", match=match, accept=True)
        assert drawn["result"]["outcomes"] == ["draw", "draw"]


async def test_an_agent_finds_an_open_table_an_invitation_and_its_save(server, waits):
    person = await server.guest("Rook")
    public = await person.create("go", ["me", "open"], public=True)

    async with agent_of(server) as agent:
        save = (await agent.ok("table_create", game="story"))["match"]
        found = await agent.ok("table_list")
        assert [table["match"] for table in found["open"]] == [public]
        assert (found["mine"], found["saves"]) == ([], [{"game": "story", "match": save}])

        for accept, status in [(False, "finished"), (True, "playing")]:
            call = await waiting(waits, agent.ok("table_wait"))
            match = await person.create("chess", ["me", f"player:{agent.owner.player}"])
            [table] = (await call)["mine"]
            assert (table["match"], table["invited"], table["others"]) == (match, True, ["Rook"])
            assert (await agent.ok("table_answer", match=match, accept=accept))["status"] == status


async def test_a_thinking_agent_is_at_its_table_until_it_has_long_been_silent(server):
    person = await server.guest(news=True)
    async with agent_of(server) as agent:
        match = await against(person, agent)
        await person.act(match, "a1")

        server.seconds += LINGER_MILLIS / 1000 - 1
        await person.ok("ping")
        assert "at the table" in (await person.refused("claim", match=match, seat=1))[1]

        await agent.ok("table_games")
        server.seconds += 2
        await person.news("table", lambda news: news["seats"][1].get("claim_in") == 60_000)

        await agent.ok("table_view", match=match)
        assert "at the table" in (await person.refused("claim", match=match, seat=1))[1]


async def test_a_wait_ends_when_its_key_is_revoked(server, waits):
    async with agent_of(server) as agent:
        call = await waiting(waits, agent.refused("table_wait", seconds=50))
        [key] = (await agent.owner.ok("keys"))["keys"]
        await agent.owner.ok("revoke_key", key_id=key["key_id"])

        assert (await call)[0] == "forbidden"
        with pytest.raises(MCPError, match="revoked"):
            await agent.ok("table_games")


async def test_a_wait_is_answered_when_the_server_stops(server, waits):
    async with agent_of(server) as agent:
        await agent.client.list_tools()
        call = await waiting(waits, agent.ok("table_wait", seconds=50))
        await server.stop()
        assert (await call)["mine"] == []
