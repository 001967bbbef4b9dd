import pytest
from msgspec.structs import replace

from tests.domain.games.wayfarer.cockpit import captain, ship_of


def signed(kind, pilot=None):
    pilot = pilot or captain()
    offer = next(each for each in pilot.state.offers if each.kind == kind)
    return pilot.play(f"take {offer.number}"), offer


@pytest.mark.parametrize("kind", ["delivery", "passenger"])
def test_carriage_pays_once_on_arrival(kind):
    pilot, offer = signed(kind)
    home = pilot.state.here
    assert (pilot.state.credits, pilot.state.course[-1]) == (1000, offer.to)

    pilot.fly(offer.to).fly(home).fly(offer.to)
    assert (pilot.state.credits, pilot.state.contracts) == (1000 + offer.pay, ())
    assert pilot.state.standing == {offer.faction: 2}


def test_a_late_or_dropped_contract_pays_nothing_and_costs_standing():
    late, offer = signed("delivery")
    late.given(day=offer.due).fly(offer.to)
    dropped = signed("delivery")[0].play(f"drop {offer.number}")

    for state in (late.state, dropped.state):
        assert (state.credits, state.contracts, state.standing) == (1000, (), {offer.faction: -5})


def test_parcels_fill_the_hold_but_cannot_be_sold():
    pilot, offer = signed("delivery")
    assert pilot.state.room == 20 - offer.size
    assert not any(action.startswith("sell") for action in pilot.legal)


def test_a_job_needs_room_or_berths():
    pilot = captain(cargo={"ore": 20}).aboard(berths=0)
    assert (pilot.refusal("take 1"), pilot.refusal("take 2")) == ("hold-full", "no-berths")


def test_an_outlaw_waits_can_be_hunted_again_and_pays_once():
    pilot, offer = signed("bounty", captain(ship=ship_of("albatross", "sunlance")))
    assert pilot.fly(offer.to).state.fight.foe == offer.subject

    pilot.lucky(True).play("flee", "hunt")
    pilot.given(fight=replace(pilot.state.fight, plating=1, foe_shield=0)).play("fire")
    assert pilot.state.credits > 1000 + offer.pay
    assert pilot.refusal("hunt") == "nobody-to-hunt"


def test_an_unarmed_ship_in_a_safe_galaxy_is_offered_the_least_outlaw():
    pilot = captain(ship=ship_of("wren"))
    for name in pilot.state.galaxy.systems:
        pilot.system(name, danger=0)

    offers = pilot.docked().state.offers
    assert {each.subject for each in offers if each.kind == "bounty"} == {"scavenger"}


def test_the_course_follows_the_contracts():
    pilot = captain()
    farthest = list(pilot.view.routes)[-1]
    pilot.play(f"plot {farthest}", "take 1", "take 2")
    stops = {contract.to for contract in pilot.state.contracts}

    pilot.lucky(False).given(contracts=tuple(replace(c, due=99) for c in pilot.state.contracts))
    while pilot.state.course:
        pilot.aboard(fuel=28).play("jump")
    assert pilot.state.tally.contracts == len(stops) == 2
    assert farthest not in pilot.state.visited
