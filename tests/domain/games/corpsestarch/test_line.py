"""Pressing, eating and buying."""

from fractions import Fraction

import pytest

from domain.games.corpsestarch.economy import Economy
from domain.games.corpsestarch.state import State
from domain.randomness import Random
from domain.scene import Counter
from domain.scene.parts import leaves
from tests.domain.games.corpsestarch.plant import BOOK, SECOND, Plant

SHOP = ("scraper", "barrow", "mill")


def test_it_opens_on_one_counter_and_one_button():
    scene = Plant().scene(0)
    assert [type(part) for part in leaves(scene.table)] == [Counter]
    assert [move.action for move in scene.moves] == ["press"]
    assert scene.moves[0].repeats and not scene.side


def test_a_batch_of_presses_is_one_event():
    plant = Plant()
    assert len(plant.act(0, "press 7")) == 1
    assert plant.stock() == 7
    assert plant.refusal(0, "press 0") == "press-at-least-once"


def test_no_pattern_of_presses_beats_the_cap():
    plant, random = Plant(), Random("cap")
    began = plant.now
    for _ in range(150):
        plant.do(f"press {random.between(1, 500)}")
        assert plant.state.count("presses") <= 20 + (plant.now - began) // 100
        plant.wait(random.choice([0, 7, 90, 250, 3000]))


def test_a_held_key_gets_the_full_rate_and_no_refusal():
    plant = Plant()
    for _ in range(40):
        plant.wait(250)
        plant.do("press 8")
    assert plant.state.count("presses") == 20 + 39 * 250 // 100


def test_honest_presses_all_count_when_the_network_bunches_them():
    plant = Plant()
    for _ in range(10):
        plant.wait(2 * SECOND)
        plant.do(*["press 2"] * 8)
    assert plant.state.count("presses") == 160


def test_a_meal_helps_for_a_while_and_is_noticed():
    plant = Plant(bars=1000, known=("eat",), counts={"barrow": 5}).do("eat")
    assert plant.stock() == 1000 - 10 * 12
    assert (plant.state.output.bars, plant.state.output.bars_a_press) == (15_000, 2)
    assert (plant.state.count("whispers"), plant.state.count("suspicion")) == (1, 4)
    assert plant.refusal(0, "eat") == "still-fed"

    plant.wait(150 * SECOND)
    assert plant.state.output.bars == 12_000 and "eat" in plant.legal(0)


@pytest.mark.parametrize("producer", BOOK.producers.values(), ids=lambda each: each.id)
def test_prices_grow_geometrically(producer):
    economy = Economy(BOOK, State())
    for owned in (0, 1, 17, 300):
        exact = producer.price * Fraction(23, 20) ** owned
        assert abs(economy.price(producer, owned, 1) - exact) < 1


@pytest.mark.parametrize("bars", [400, 5_000, 10**22])
def test_ten_and_max_cost_what_single_purchases_do(bars):
    singly = Plant(bars=bars, known=SHOP)
    stocks = []
    while "buy scraper" in singly.legal(0):
        stocks.append(singly.do("buy scraper").stock())

    by_ten = Plant(bars=bars, known=SHOP).do("lot 10", "buy scraper")
    assert (by_ten.state.count("scraper"), by_ten.stock()) == (10, stocks[9])

    at_once = Plant(bars=bars, known=SHOP).do("lot max", "buy scraper")
    assert (at_once.state.count("scraper"), at_once.stock()) == (len(stocks), stocks[-1])


@pytest.mark.parametrize("typed", ["buy mill", "BUY Bone Mill", "buy bone-mill", "buy Костемолка"])
def test_a_ware_goes_by_its_id_or_either_name(typed):
    assert Plant(bars=24_000, known=SHOP).do(typed).state.count("mill") == 1


def test_pages_appear_as_they_are_earned_and_stay():
    def badges(plant):
        return {tab.id: tab.badge for tab in plant.scene(0).table.parts[-1].tabs}

    plant = Plant(bars=100, known=("scraper", "long-lever", "office"))
    assert badges(plant) == {"line": "•", "works": "•", "office": ""}
    assert badges(plant.do("buy scraper", "buy long-lever")) == dict.fromkeys(badges(plant), "")
    assert list(badges(plant)) == ["line", "works", "office"]


def test_a_chore_costs_what_its_button_says():
    plant = Plant(bars=500, known=("eat", "quota"))
    buttons = [move.label for move in plant.scene(0).moves if not move.path]
    assert buttons == ["Press", "Eat −5", "Deliver −20"]
    assert plant.do("eat", "deliver").stock() == 475


def test_refusals_say_what_is_wrong():
    plant = Plant(bars=100, known=(*SHOP, "long-lever"))
    assert plant.refusal(0, "buy barrow") == "short-of-bars"
    assert plant.refusal(0, "buy hospice") == "cannot-buy"
    assert plant.do("buy long-lever").refusal(0, "buy long-lever") == "cannot-buy"


@pytest.mark.parametrize(
    ("counts", "marks", "thousandths"),
    [
        ({"vat": 10, "mill": 5}, (), 10 * 16_000 * 1.3 + 5 * 120_000),
        ({"vat": 10}, ("lids", "sawdust"), 10 * 16_000 * 2 * 1.25),
        ({"barrow": 1, "scraper": 5}, ("two-tiers",), 2_400 * 1.2 + 5 * 400),
        ({"gang": 1, "quotas": 5}, ("honour-roll",), 1_000_000 * 1.2),
    ],
)
def test_bonuses_to_output_multiply(counts, marks, thousandths):
    assert Plant(counts=counts, marks=marks).state.output.bars == round(thousandths)


def test_every_ware_changes_something():
    counts = dict.fromkeys([*BOOK.producers, "meals", "quotas", "whispers", "trips"], 40)
    counts |= {"purges": 3, "suspicion": 30}

    def facts(**fields):
        economy = Economy(BOOK, State(counts=counts, **fields))
        return economy.steady, economy.bonus

    for upgrade in BOOK.upgrades.values():
        worn = {upgrade.slot: upgrade.id} if upgrade.slot else {}
        assert upgrade.summons or facts(marks=(upgrade.id,), worn=worn) != facts(), upgrade.id


def test_large_amounts_are_exact_and_shown_short():
    plant = Plant(bars=12 * 10**20 + 1).do("press 3")
    assert plant.view(0).purses["bars"].stock == "1200000000000000000004"
    assert "1.20Sx" in plant.text()


def test_reset_asks_first_and_keeps_only_the_endings():
    plant = Plant(bars=500, known=("office",), counts={"vat": 3}, endings=("loyal",))
    assert plant.refusal(0, "yes") == "cannot-yes"
    assert plant.do("reset").refusal(0, "press") == "answer-yes-or-no"
    assert plant.do("no").stock() == 500

    plant.do("reset", "yes")
    assert (plant.stock(), plant.state.counts, plant.legal(0)) == (0, {}, ["press"])
    assert plant.state.endings == ("loyal",)
