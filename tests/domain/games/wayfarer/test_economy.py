from functools import partial

import pytest

from domain.bots import random_action
from domain.games.wayfarer.economy.model import Story
from domain.games.wayfarer.quests.playing import begin
from domain.games.wayfarer.ship.yard import ship_worth
from domain.randomness import Random
from tests.domain.games.wayfarer.cockpit import NUMBERS, WORLD, captain, launched, ship_of

DEALINGS = ("refuel", "work", "repair", "borrow", "repay", "take", "drop", "hull", "fit")


def bid(pilot, good):
    return pilot.view.stalls[good].bid


def sell_everything(pilot):
    pilot.play(*(f"sell {good} all" for good in pilot.state.cargo))


def test_prices_follow_the_economy():
    def grain(economy):
        return bid(captain().docked(economy=economy), "grain")

    assert grain("farming") < grain("resort") < grain("mining")


def test_trades_move_a_price_and_days_bring_it_back():
    pilot = captain(credits=9000)
    usual = bid(pilot, "circuits")
    raised = bid(pilot.play("buy circuits 20"), "circuits")
    a_week_on = bid(pilot.given(day=8).docked(), "circuits")
    assert raised > a_week_on > usual == bid(pilot.given(day=80).docked(), "circuits")


def test_a_famine_doubles_grain_until_it_is_over():
    pilot = captain()
    usual, to = bid(pilot, "grain"), pilot.neighbour
    pilot.given(news=(Story("famine", pilot.state.here, 2),)).docked()
    assert bid(pilot, "grain") > 2 * usual
    assert all(story.until > 2 for story in pilot.fly(to).state.news)


@pytest.mark.parametrize("seed", "abcdef")
def test_the_news_does_not_tell_one_story_twice(seed):
    assert len({story.kind for story in launched(seed).news}) == NUMBERS.market.stories


def test_prices_are_remembered_as_they_were_left():
    pilot = captain()
    home, seen = pilot.state.here, bid(pilot, "ore")
    assert pilot.fly(pilot.neighbour).view.stalls["ore"].seen == {home: seen}


def test_contraband_sells_high_cannot_be_bought_and_can_be_seized():
    legal = captain().docked(government="lawless", economy="farming")
    banned = captain(cargo={"arms": 5}).docked(government="garrison", economy="farming")
    assert bid(banned, "arms") > 1.4 * bid(legal, "arms")
    assert banned.refusal("buy arms 1") == "not-on-sale"

    banned.run(partial(begin, "encounters/customs")).lucky(False).play("choose 1")
    assert (banned.state.cargo, banned.state.credits) == ({}, 700)


@pytest.mark.parametrize("seed", "abcdef")
def test_no_dealing_in_one_place_makes_a_profit_however_long_the_stay(seed):
    pilot, random = captain(seed, credits=30_000, ship=ship_of("bison")), Random(seed)
    for _ in range(40):
        trades = [action for action in pilot.legal if action.startswith(("buy", "sell"))]
        pilot.play(random_action(trades, random))

        if random.chance(20):
            credits = pilot.state.credits
            pilot.aboard(fuel=0).given(credits=0).play("work").given(credits=credits)

    sell_everything(pilot)
    assert pilot.state.day > 1
    assert pilot.state.credits < 30_000


def test_the_most_on_offer_is_the_most_that_the_purse_can_pay():
    for credits in range(50, 1100, 35):
        pilot = captain(credits=credits).play("buy grain all")
        assert pilot.state.credits >= 0
        assert pilot.refusal("buy grain 1") in ("too-dear", "hold-full")


def test_selling_first_and_buying_back_loses_too():
    for good in NUMBERS.goods:
        for tonnes in (1, 7, 120):
            pilot = captain(credits=10**5, ship=ship_of("bison"), cargo={good.id: tonnes})
            pilot.docked(government="lawless").play(f"sell {good.id} all")
            assert pilot.play(f"buy {good.id} {tonnes}").state.credits < 10**5


@pytest.mark.parametrize("seed", "abcd")
def test_no_run_of_loans_refits_repairs_contracts_and_wrecks_makes_money(seed):
    """A last wreck brings the first ship back, so that cash alone can be compared."""
    pilot, random = captain(seed, credits=400_000).docked(tech=5), Random(seed)
    pilot.aboard(fuel=3, plating=9).given(rank="legend")

    def worth():
        return pilot.state.credits - pilot.state.debt + ship_worth(WORLD, pilot.state.ship)

    for _ in range(120):
        before = worth()
        actions = [each for each in pilot.legal if each.startswith(DEALINGS)]
        pilot.play(random_action(actions, random))

        if random.chance(5):
            wreck(pilot)
            pilot.random = random
        assert worth() <= before

    wreck(pilot)
    assert pilot.state.credits - pilot.state.debt < 400_000


def wreck(pilot):
    pilot.aboard(plating=1).fighting("warlord").lucky(True)
    while pilot.state.fight:
        pilot.play("evade" if pilot.state.fight.shield == 0 else "fire")


def test_wrecks_are_no_way_to_draw_cash():
    pilot = captain(credits=0)
    for _ in range(3):
        wreck(pilot)
    assert (pilot.state.credits, pilot.state.tally.wrecks) == (0, 3)


def test_a_loan_has_a_limit_and_compound_interest():
    pilot = captain()
    assert pilot.refusal("borrow 2001") == "wrong-amount"
    assert pilot.play("borrow 2,000").refusal("borrow 1") == "no-more-credit"

    pilot.play("repay 1000").fly(pilot.neighbour)
    days = pilot.state.day - 1
    assert 1000 * 1.005**days <= pilot.state.debt <= 1000 * 1.005**days + days


def test_the_bank_takes_up_to_half_the_purse_for_a_debt_over_the_limit():
    assert captain(debt=2100).docked().state.credits == 900
    assert captain(debt=9000).docked().state.credits == 500


def test_a_belt_gives_out_and_fills_only_while_the_ship_is_away():
    assert captain().refusal("mine") == "no-belt"
    pilot = captain(credits=0).docked(has_belt=True).play("mine", "mine", "mine")
    assert pilot.state.cargo["ore"] >= 6

    for _ in range(10):
        pilot.aboard(fuel=0).play("work")
    assert pilot.refusal("mine") == "belt-empty"

    home = pilot.state.here
    assert "mine" in pilot.fly(pilot.neighbour).fly(home).legal


def test_fuel_and_repairs_go_as_far_as_the_money():
    pilot = captain(credits=43).aboard(fuel=0, plating=10).play("refuel")
    assert (pilot.state.ship.fuel, pilot.state.credits) == (10, 3)

    pilot.given(credits=1000).play("repair")
    assert (pilot.state.ship.plating, pilot.state.credits) == (40, 850)
    assert pilot.refusal("work") == "no-need-to-work"


def test_a_trade_in_keeps_gear_fuel_and_cargo_and_charges_for_damage():
    pilot = captain(credits=9000, cargo={"ore": 5}).aboard(plating=30).play("hull Mule")
    ship = pilot.state.ship
    assert pilot.state.credits == 1050 - 50
    assert (ship.hold, ship.plating, ship.fuel, ship.fitted("weapon").id) == (45, 65, 28, "riveter")
    assert pilot.given(cargo={"ore": 21}).refusal("hull wren") == "hull-too-small"


def test_gear_needs_the_tech_and_the_hull():
    pilot = captain(credits=10**5).docked(tech=1)
    assert pilot.refusal("fit torch") == "no-such-thing"
    assert pilot.docked(tech=5).refusal("fit torch") == "gear-too-big"
    assert pilot.play("fit breeze").state.ship.speed == 4
