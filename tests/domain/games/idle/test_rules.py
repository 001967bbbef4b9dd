import pytest
from msgspec.structs import replace

from domain.games.idle.standing import Standing
from domain.games.idle.state import Legacy
from domain.refusal import Refusal
from domain.scene.picking import Picking
from domain.scene.plain import plain_text
from domain.units import MINUTE
from tests.domain.games.idle.island import ALL_ZONES, BOOK, Island


@pytest.mark.parametrize(
    "typed",
    [
        "gather copper-ore",
        "GATHER Copper Ore",
        "mine copper_ore",
        "gather CopperOre",
        "gather медная руда",
    ],
)
def test_a_name_is_understood_however_it_is_written(typed):
    assert Island().do(typed).state.job.task == "copper-ore"


@pytest.mark.parametrize("typed", ["sell feather 3", "sell 3 feathers", "Sell  Feather  3"])
def test_an_amount_may_come_first_or_last(typed):
    assert Island(pack={"feather": 5}).do(typed).state.pack == {"feather": 2}


@pytest.mark.parametrize(
    ("action", "advice"),
    [
        ("gather gold", "Choose from: driftwood, copper-ore, herring, kelp."),
        ("gather shore crab", "“fight shore-crab”"),
        ("gather pine log", "opens after the quest “The Footbridge”"),
        ("fight wrecker", "needs Combat 5, and you have 1"),
        ("craft copper bar", "“gather copper-ore” or “buy copper-ore”"),
        ("craft kelp tonic 2", "inputs for 1"),
        ("gather kelp 5", "no amount: “gather kelp”"),
        ("sell kelp 6", "You have 5."),
        ("sell kelp 0", "at least 1"),
        ("sell kelp -2", "not a whole number"),
        ("sell", "Choose from: kelp."),
        ("buy amber", "Choose from: driftwood,"),
        ("buy kelp", "your 0 coins buy 0"),
        ("withdraw kelp", "The bank is empty"),
        ("use kelp", "Cook or buy food"),
        ("claim first fire", "0 of 10. Try “gather driftwood”"),
        ("learn sea legs", "Embers come from prestige"),
        ("prestige", "“Light the Beacon”"),
    ],
)
def test_a_refusal_says_what_to_do_instead(action, advice):
    island = Island(pack={"kelp": 5})
    with pytest.raises(Refusal) as refused:
        island.do(action)
    assert advice in island.game.speaker("en").tell(refused.value.message)
    assert island.refusal(0, action)


def test_a_lot_fetches_what_its_units_would_one_by_one():
    state = Island().state
    item, total = BOOK.items["grey-crown"], 0
    whole = Standing(BOOK, state).prices.revenue(item, 0, 600)
    for _ in range(600):
        prices = Standing(BOOK, state).prices
        total += (last := prices.revenue(item, 0, 1))
        state = replace(state, gluts={item.id: prices.recovered_after(item, 1)})

    assert total <= whole < total + 600
    assert last == item.price * BOOK.rules.market.floor // 100


def test_a_price_sags_under_sales_and_recovers():
    seller, bystander = Island(pack={"pearl": 250}).do("sell pearl"), Island()
    assert seller.view(0).items["pearl"].sag == 25
    assert seller.view(0).items["pearl"].price < bystander.view(0).items["pearl"].price
    assert seller.after(5 * MINUTE).items == bystander.after(5 * MINUTE).items


def test_prices_drift_within_bounds_and_buying_to_sell_back_never_pays():
    island, drifts = Island(legacy=Legacy(won=500), quests=ALL_ZONES), set()
    for _ in range(12):
        items = island.after(7 * MINUTE).items.values()
        assert all(item.cost > item.price for item in items if item.cost)
        drifts |= {item.drift for item in items}
    assert (min(drifts), max(drifts)) == (-15, 15)


def test_sell_all_keeps_food_and_what_quests_and_work_need():
    pack = {"amber": 2, "driftwood": 40, "kelp": 50, "kelp-soup": 1, "smoked-herring": 5}
    island = Island(quests=("first-fire",), pack=pack).do("craft kelp tonic", "sell all")

    # Ten more smoked herrings are owed, and each takes a piece of driftwood.
    assert island.state.pack == {"driftwood": 10, "kelp": 50, "kelp-soup": 1, "smoked-herring": 5}


def test_the_bank_serves_sales_but_not_recipes_and_gives_back_only_what_fits():
    island = Island(pack={"amber": 290, "kelp": 2}, bank={"kelp": 50})
    assert island.refusal(0, "craft kelp tonic") == "needs-inputs"
    assert island.do("sell kelp 12").state.bank == {"kelp": 40}
    assert island.do("withdraw kelp").state.pack == {"amber": 290, "kelp": 10}
    assert island.refusal(0, "buy kelp") == "too-many"


def test_a_quest_takes_its_goods_and_opens_a_zone():
    island = Island(
        quests=("first-fire", "supper-for-two", "stowaways"),
        done={"copper-ore": 40, "wrecker": 8},
        pack={"nails": 5},
        bank={"nails": 9},
    )
    capacity = island.view(0).capacity
    view = island.do("claim the footbridge", "gather kelp", "go hush wood").view(0)
    assert (view.pack, view.bank, view.coins) == ({}, {"nails": 2}, 1000)
    assert (view.zone, view.activity, view.capacity) == ("hush-wood", None, capacity + 100)


def test_a_quests_goal_can_be_picked_to_start_its_work():
    picking = Picking(Island().scene(0).moves).pick("do driftwood for first-fire")
    assert picking.settled().action == "gather driftwood"


def test_a_skill_can_be_picked_to_start_what_trains_it_fastest():
    moves = Island(level=6, quests=ALL_ZONES).scene(0).moves
    assert Picking(moves).pick("skill mining").settled().action == "gather iron-ore"


def test_a_watcher_sees_what_has_happened_before_any_event_says_so():
    island = Island(pack={"kelp": 3}).do("craft kelp tonic")
    island.wait(MINUTE)
    shown = plain_text(island.scene(0))
    assert "55 s ago: Kelp Tonic stops" in shown and "Out of Kelp." in shown
    assert "stops" not in island.log()


def test_a_reward_that_does_not_fit_goes_to_the_bank():
    island = Island(done={"driftwood": 10}, pack={"kelp": 298}).do("claim first fire")
    assert island.state.bank == {"smoked-herring": 5}


def test_crafting_comes_along_to_another_zone_and_takes_its_bonus():
    island = Island(quests=ALL_ZONES, pack={"kelp": 30}).do("craft kelp tonic")
    assert island.view(0).activity.millis == 5000
    assert island.do("go lantern fen").view(0).activity.millis == 5000 * 100 // 120


def test_a_second_boost_adds_its_time_and_food_heals_no_further_than_full():
    island = Island(health=40, pack={"kelp-tonic": 2, "kelp-soup": 2}).do("use kelp tonic")
    island.do("eat kelp soup").wait(MINUTE)
    view = island.do("use kelp tonic").view(0)
    assert (view.boosts, view.health) == ({"kelp-tonic": 9 * MINUTE}, 50)
    assert island.refusal(0, "use kelp soup") == "health-full"


def test_the_voyage_says_what_it_brings_and_what_one_more_ember_takes():
    def ready(earned):
        return Island(quests=tuple(BOOK.quests), earned=earned)

    told = plain_text(ready(1_275_000).scene(0))
    assert "speed +24%, sale prices +12%" in told
    assert "earn 5000¤ more" in told
    assert [ready(1_275_000 + more).view(0).embers_due for more in (0, 4999, 5000)] == [12, 12, 13]


def test_saved_embers_do_not_hide_the_next_goal():
    island = Island(legacy=Legacy(beacons=1, embers=2, won=13))
    assert "embers" in island.scene(0).prompt
    assert "Driftwood" in island.do("gather kelp").scene(0).prompt


def test_prestige_resets_the_island_for_lasting_bonuses():
    island = Island(level=20, quests=tuple(BOOK.quests), upgrades=("hatchet",), earned=2_000_000)
    island.given(coins=9, bank={"pearl": 1}).do("gather kelp")
    assert "Sail to the next island" in plain_text(island.scene(0))

    view = island.do("prestige", "learn sea legs").view(0)
    assert view.legacy == Legacy(beacons=1, embers=13, won=15, perks={"sea-legs": 1})
    assert (view.coins, view.bank, view.owned, view.finished) == (0, {}, (), ())
    assert (view.activity, view.skills["mining"].level) == (None, 1)
    assert view.tasks["driftwood"].millis == 3000 * 100 // (100 + 15 * 2 + 20)
    assert "Sea Legs" in plain_text(island.scene(0))
