"""What the captain is shown is what then happens."""

from functools import partial

import pytest

from domain.games.wayfarer.economy.model import Story
from domain.games.wayfarer.environment.model import Spell
from domain.games.wayfarer.events import Disengaged, Esteemed
from domain.games.wayfarer.quests.playing import begin
from domain.scene import Map, Menu, Meter
from domain.scene.parts import leaves
from domain.scene.picking import Picking
from domain.scene.plain import plain_text
from tests.domain.games.wayfarer.cockpit import WORLD, Captain, captain, ship_of


def parts_of(pilot, kind):
    return [part for part in leaves(pilot.scene().table) if isinstance(part, kind)]


def item(pilot, wanted):
    return next(each for menu in parts_of(pilot, Menu) for each in menu.items if each.id == wanted)


def test_pages_stay_open_through_a_stay_and_not_through_a_jump():
    def pages(pilot):
        return pilot.scene().table.parts[0].id

    assert pages(captain()) == pages(captain().play("buy grain 1", "take 1"))
    assert pages(captain()) != pages(captain().fly(captain().neighbour))


def test_the_map_dims_just_what_the_fuel_cannot_reach_by_the_lanes():
    pilot = captain(cargo={"grain": 1}).aboard(fuel=15)
    dim = {place.id for place in parts_of(pilot, Map)[0].places if place.tone == "quiet"}
    assert dim == {f"plot {name}" for name, way in pilot.view.routes.items() if way.fuel > 15}
    assert 0 < len(dim) < 44


def test_the_market_shows_what_selling_the_cargo_would_gain():
    pilot = captain().play("buy grain 9")
    shown = item(pilot, "grain").badge
    assert shown == f"9 t, −{1000 - pilot.play('sell grain all').state.credits} cr"


def test_the_market_points_to_news_of_a_good():
    to = captain().neighbour
    pilot = captain(news=(Story("fever", to, 99),))
    assert f"(fever): {WORLD.name(to, 'en')}, 1 jump" in item(pilot, "medicine").detail
    assert "fever" not in item(pilot, "grain").detail


def test_the_market_points_to_news_only_if_it_will_last_the_trip():
    to = captain().neighbour
    arrival = captain().fly(to).state.day
    for until in (arrival, arrival + 1):
        pilot = captain(news=(Story("fever", to, until),))
        is_hinted = "fever" in item(pilot, "medicine").detail
        assert is_hinted == (Story("fever", to, until) in pilot.fly(to).state.news)


def test_what_the_market_marks_for_the_course_sells_there_at_a_gain():
    marked = 0
    for to in captain().state.system.lanes:
        pilot = captain().play(f"plot {to}")
        for good in [each.id for each in parts_of(pilot, Menu)[1].items if each.badge]:
            trader = captain().play(f"buy {good} 1").fly(to).play(f"sell {good} 1")
            assert trader.state.credits > 1000
            marked += 1
    assert marked


def test_a_flare_is_announced_before_the_jump_and_blamed_after_it():
    to = captain().neighbour
    pilot = captain(weather=(Spell("flare", to, 99),)).play(f"plot {to}")
    assert pilot.scene().prompt.endswith("Ahead: flare.")

    lost = pilot.fly(to).state.ship.damage
    assert f"Hull −{lost} (flare)." in plain_text(pilot.scene())


def test_a_landing_tells_each_standing_once():
    changes = (Esteemed("guild", 2), Esteemed("charter", 1), Esteemed("guild", 3))
    assert "Guild +5. Charter +1." in plain_text(captain(latest=changes).scene())


def test_the_bank_offers_to_take_only_what_the_captain_has():
    assert item(captain(debt=4000, credits=74), "repay").figure == "74 cr"


def test_the_second_hull_is_pointed_out_once_it_needs_no_loan():
    assert "Mule" in captain(credits=9000).scene().prompt
    assert "Mule" not in captain(credits=9000, debt=2000).scene().prompt
    assert "Yard" not in captain(credits=99_000, ship=ship_of("mule")).scene().prompt


def test_a_job_is_marked_once_it_cannot_be_done_in_time():
    pilot = captain().play("take 1")
    job = pilot.state.contracts[0]
    last_start = job.due - pilot.view.routes[job.to].days
    assert item(pilot.given(day=last_start), "drop 1").badge == ""
    assert item(pilot.given(day=last_start + 1), "drop 1").badge == "late"


def test_steps_down_come_last_in_the_yard_and_show_a_refund():
    pilot = captain(ship=ship_of("mule", "bodkin"))
    figures = [each.figure for each in parts_of(pilot, Menu)[3].items]
    assert figures[-2:] == ["770 cr back", "4,800 cr back"]


def test_the_yard_asks_before_it_sells():
    picking = Picking(captain().scene().moves).pick("fit gauze")
    assert picking.settled() is None
    assert [move.label for move in picking.buttons()] == ["Buy Gauze for 700 cr"]


def test_a_choice_shows_its_price_and_its_foe():
    pilot = captain().run(partial(begin, "encounters/pirates"))
    assert [item(pilot, f"choose {n}").figure for n in (1, 3)] == ["risky", "−150 cr"]


def test_orders_keep_their_places_through_a_fight():
    def orders(pilot):
        *above, menu = pilot.scene().table.parts
        return len(above), [each.id for each in menu.items]

    pilot = captain().fighting("sentry").lucky(True)
    assert orders(pilot) == orders(pilot.play("aim guns", "close"))


@pytest.mark.parametrize(
    ("foe", "ending", "warning", "fights"),
    [("scavenger", "escaped", "may run", 30), ("sniper", "lost", "could wreck you", 10)],
)
def test_no_escape_or_wreck_comes_without_a_warning(foe, ending, warning, fights):
    endings = 0
    for seed in range(fights):
        pilot = Captain(captain().fighting(foe).state, str(seed))
        while pilot.state.fight:
            is_warned = warning in pilot.scene().prompt
            if Disengaged(foe, ending) in pilot.play("fire").events:
                endings += 1
                assert is_warned
    assert endings


def test_a_job_is_dropped_by_a_button_that_waits():
    picking = Picking(captain().play("take 1").scene().moves).pick("drop 1")
    assert picking.settled() is None
    assert [move.label for move in picking.buttons()] == ["Drop the job"]


def test_only_a_ship_with_a_shield_has_its_gauge():
    def gauges(*gear):
        side = captain(ship=ship_of("wren", *gear)).fighting("raider").scene().side
        return [(part.label, part.most) for part in side if isinstance(part, Meter)]

    assert gauges("riveter") == [("Hull", 40)]
    assert gauges("riveter", "gauze") == [("Hull", 40), ("Shield", 14)]


@pytest.mark.parametrize("verb", ["buy grain", "sell grain"])
def test_a_lot_is_offered_at_the_sum_that_then_changes_hands(verb):
    def trader():
        return captain(credits=700, cargo={"grain": 7})

    [move] = [each for each in trader().scene().moves if each.action == verb]
    assert len(move.amount.presets) == 2
    for preset in move.amount.presets:
        paid = abs(700 - trader().play(f"{verb} {preset.value}").state.credits)
        assert preset.label == f"{preset.value} t for {paid} cr"


def test_jobs_are_marked_where_the_ship_is_going_anyway():
    job = next(each for each in captain().view.offers if each.kind != "bounty")
    assert item(captain(), f"take {job.number}").badge == ""
    assert item(captain().play(f"plot {job.to}"), f"take {job.number}").badge == "on your way"


@pytest.mark.parametrize(
    ("order", "told"),
    [("flee", "You get away."), ("bribe", "Bribe: −"), ("surrender", "Ransom: −")],
)
def test_leaving_a_fight_does_not_tell_its_last_round_again(order, told):
    pilot = captain().fighting("raider").lucky(True).play("fire")
    assert "You hit" in plain_text(pilot.scene())

    afterwards = plain_text(pilot.play(order).scene())
    assert told in afterwards
    assert "You hit" not in afterwards


def test_a_battered_ship_is_sent_to_repairs_if_it_can_pay():
    assert "Repair" in captain().aboard(plating=20).play("take 1").scene().prompt
    assert "Repair" not in captain().aboard(plating=21).scene().prompt
    assert "Repair" not in captain(credits=0).aboard(plating=20).scene().prompt


def test_a_price_is_spelled_out_as_a_need_only_when_it_cannot_be_paid():
    def toll(credits):
        return item(captain(credits=credits).run(partial(begin, "encounters/pirates")), "choose 3")

    assert (toll(150).detail, toll(149).detail) == ("", "Needs: Credits ≥ 150")


def test_what_can_be_bought_heads_the_yard():
    pilot = captain(credits=9000).docked(tech=5)
    stock = [each.id for each in parts_of(pilot, Menu)[3].items]
    offered = [each for each in stock if each in pilot.legal]
    assert "hull mule" in offered
    assert stock[: len(offered)] == offered != stock
