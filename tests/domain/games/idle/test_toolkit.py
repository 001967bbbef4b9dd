import msgspec
import pytest

from domain.agents import Outcome
from domain.games.idle import GAME
from domain.games.idle.state import Legacy
from domain.refusal import Refusal
from domain.units import DAY
from tests.domain.games.idle.island import ALL_ZONES, BOOK, Island

TOOLS = {tool.name: tool for tool in GAME.save.toolkit.tools}


def action_of(name, **given):
    tool = TOOLS[name]
    return tool.action(Island().view(0), msgspec.convert(given, tool.arguments))


@pytest.mark.parametrize("wait", [0, 30 * DAY])
def test_the_state_stays_under_2_kb_with_every_item_boost_and_zone(wait):
    boosts = [item.id for item in BOOK.items.values() if item.boost]
    island = Island(
        level=49,
        quests=ALL_ZONES,
        legacy=Legacy(999, 9999, 99_999, {"sea-chest": 5, "faithful-mule": 1}),
        coins=10**12,
        pack={item: 20 + len(item) for item in BOOK.items},
        bank=dict.fromkeys(BOOK.items, 10**7),
    )
    island.do(*(f"use {boost}" for boost in boosts), "craft keepers feast")
    outcome = Outcome(island.after(wait), [], GAME.speaker("en"))

    state = GAME.save.toolkit.state(outcome)
    assert len(state["inventory"]) + state["more_stacks"] == len(outcome.view.pack)
    assert len(msgspec.json.encode(state)) < 2000


@pytest.mark.parametrize(
    ("tool", "given", "action"),
    [
        ("game_action", {"action": "Gather", "target": "Copper Ore"}, "gather copper ore"),
        ("game_action", {"action": "chop driftwood"}, "gather driftwood"),
        ("game_action", {"target": "shore_crab"}, "fight shore-crab"),
        ("game_action", {"action": "Mining"}, "gather copper-ore"),
        ("game_action", {"action": "gather", "target": "fishing"}, "gather herring"),
        ("game_action", {"action": "fight"}, "fight"),
        ("game_action", {"action": "travel", "zone": "hush-wood"}, "go hush-wood"),
        ("game_action", {"zone": "hush-wood"}, "go hush-wood"),
        ("game_craft", {"recipe": "nails", "quantity": 5}, "craft nails 5"),
        ("game_craft", {"recipe": "nails", "quantity": 0}, "craft nails 0"),
        ("game_trade", {"item": "kelp", "quantity": "all"}, "sell kelp all"),
        ("game_trade", {"action": " BUY", "item": "kelp", "quantity": "7"}, "buy kelp 7"),
        ("game_bank", {"item": "all"}, "deposit all"),
        ("game_prestige", {"perk": "sea-legs"}, "learn sea-legs"),
    ],
)
def test_arguments_that_a_model_would_guess_come_to_the_right_action(tool, given, action):
    assert action_of(tool, **given) == action


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("game_action", {"action": "prestige"}),
        ("game_action", {"action": "sell", "target": "kelp"}),
        ("game_trade", {"action": "deposit", "item": "kelp"}),
        ("game_combat", {"flee": True}),
        ("game_prestige", {"confirm": True, "perk": "sea-legs"}),
    ],
)
def test_a_tool_does_nothing_but_its_own_job(tool, given):
    with pytest.raises(Refusal):
        action_of(tool, **given)
