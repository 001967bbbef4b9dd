"""The official SDK's client against a real server."""

import json

from tests.domain.games.idle.scripted_agent import ScriptedAgent
from tests.support.agents import agent_of

READING = {"game_state", "game_market", "game_skills", "game_log"}
LOOKING_WHEN_BARE = {
    "game_action": "materials",
    "game_craft": "recipes",
    "game_upgrades": "upgrades",
    "game_trade": "prices",
    "game_use": "usable",
    "game_bank": "bank",
    "game_combat": "monsters",
    "game_quests": "quests",
    "game_prestige": "perks",
}
RESOURCES = ("state", "skills", "market", "quests")


def stored_events(server):
    return server.sql("SELECT count(*) FROM events")[0][0]


async def test_every_tool_resource_and_prompt_reads_without_appending(host):
    server = await host.start(dev=True)
    async with agent_of(server) as agent:
        client = agent.client
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        own = {name for name in tools if name.startswith("game_")}
        assert own == {*READING, *LOOKING_WHEN_BARE, "game_tick"}
        assert {name for name in own if tools[name].annotations.read_only_hint} == READING

        await agent.ok("game_action", action="gather", target="Driftwood")
        await server.wait(30)
        stored = stored_events(server)

        assert (await agent.ok("game_state"))["inventory"]["driftwood"] == 10
        assert "Woodcutting reaches level 2" in (await agent.ok("game_log"))["log"][-1]
        for tool, subject in LOOKING_WHEN_BARE.items():
            assert subject in await agent.ok(tool)

        listed = {str(each.uri) for each in (await client.list_resources()).resources}
        assert listed == {f"game://{name}" for name in RESOURCES}
        for name in RESOURCES:
            read = await client.read_resource(f"game://{name}")
            assert json.loads(read.contents[0].text) == await agent.ok(f"game_{name}")

        strategy = (await client.get_prompt("game_strategy")).messages[0].content.text
        assert json.loads(strategy.splitlines()[-1])["can_claim"] == ["first-fire"]
        assert stored_events(server) == stored


async def test_every_tool_that_acts_does(host):
    async with agent_of(await host.start(dev=True)) as agent:

        async def told(tool, **arguments):
            return " ".join((await agent.ok(tool, **arguments))["happened"])

        assert "Driftwood" in await told("game_action", action="woodcutting")
        assert "Driftwood +" in await told("game_tick", seconds=600)
        assert "“First Fire” is done" in await told("game_quests", claim="First Fire")
        assert "Sold: " in await told("game_trade", action="sell", item="all")
        assert "Hatchet" in await told("game_upgrades", buy="HATCHET")
        assert "Bought: Kelp ×3" in await told("game_trade", action="buy", item="kelp", quantity=3)
        assert "Banked: Kelp ×3" in await told("game_bank", item="kelp")
        assert "Kelp ×3" in await told("game_bank", action="withdraw", item="kelp")
        assert "Kelp Tonic" in await told("game_craft", recipe="kelp_tonic")
        assert "out of Kelp" in await told("game_tick", seconds=60)
        assert "takes effect" in await told("game_use", item="kelp tonic")
        assert "Shore Crab" in await told("game_combat", monster="shore-crab")
        assert "you rest" in await told("game_combat", flee=True)

        assert "Choose from: shore-crab" in (await agent.refused("game_combat", monster="rat"))[1]
        assert "Light the Beacon" in (await agent.refused("game_prestige", confirm=True))[1]


async def test_a_tick_settles_real_time_and_skips_none_without_dev(server):
    async with agent_of(server) as agent:
        await agent.ok("game_action", target="kelp")
        await agent.refused("game_tick", seconds=60)
        server.seconds += 9
        assert (await agent.ok("game_tick"))["happened"][0].startswith("Kelp +3")


async def test_an_agent_goes_from_a_new_save_to_its_first_prestige(host):
    async with agent_of(await host.start(dev=True)) as agent:
        await agent.owner.ok("create", game="idle", seed="voyage")
        sailed = await ScriptedAgent(agent).play_to_prestige(most_turns=200)
        assert sailed["prestiges"] == 1 and sailed["embers"] > 5

        wiser = await agent.ok("game_prestige", perk="Sea Legs")
        assert wiser["perks"]["sea-legs"]["rank"] == "1/10"
        assert set((await agent.ok("game_state"))["skills"].values()) == {1}
