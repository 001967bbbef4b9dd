"""What the captain is shown is what then happens."""

from functools import partial

from domain.games.wayfarer.economy.model import Story
from domain.games.wayfarer.events import Disengaged
from domain.games.wayfarer.quests.playing import begin
from domain.scene import Map, Menu, Meter
from domain.scene.parts import leaves
from domain.scene.picking import Picking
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


def test_the_yard_asks_before_it_sells():
    picking = Picking(captain().scene().moves).pick("fit gauze")
    assert picking.settled() is None
    assert [move.label for move in picking.buttons()] == ["Buy Gauze for 700 cr"]


def test_a_choice_shows_its_price_and_its_foe():
    pilot = captain().run(partial(begin, "encounters/pirates"))
    assert [item(pilot, f"choose {n}").figure for n in (1, 3)] == ["risky", "−150 cr"]


def test_orders_keep_their_places_through_a_fight():
    def orders(pilot):
        return [each.id for each in parts_of(pilot, Menu)[0].items]

    pilot = captain().fighting("sentry").lucky(True)
    assert orders(pilot) == orders(pilot.play("aim guns", "close"))


def test_no_foe_runs_without_a_warning():
    escapes = 0
    for seed in range(30):
        pilot = Captain(captain().fighting("scavenger").state, str(seed))
        while pilot.state.fight:
            is_warned = "may run" in pilot.scene().prompt
            if Disengaged("scavenger", "escaped") in pilot.play("fire").events:
                escapes += 1
                assert is_warned
    assert escapes


def test_only_a_ship_with_a_shield_has_its_gauge():
    def gauges(*gear):
        side = captain(ship=ship_of("wren", *gear)).fighting("raider").scene().side
        return [(part.label, part.most) for part in side if isinstance(part, Meter)]

    assert gauges("riveter") == [("Hull", 40)]
    assert gauges("riveter", "gauze") == [("Hull", 40), ("Shield", 14)]
