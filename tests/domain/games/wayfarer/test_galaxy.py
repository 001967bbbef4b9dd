import pytest
from msgspec.structs import replace

from domain.games.wayfarer.environment.conditions import weather_on
from domain.games.wayfarer.environment.model import Spell
from domain.games.wayfarer.galaxy.charting import chart
from domain.games.wayfarer.galaxy.model import Patch
from domain.games.wayfarer.turn import Turn
from domain.randomness import Random
from tests.domain.games.wayfarer.cockpit import NUMBERS, WORLD, captain, ship_of


def under(hazard, pilot, name):
    system = pilot.state.galaxy.systems[name]
    if hazard == "belt":
        return pilot.system(name, has_belt=True)
    if hazard == "nebula":
        return pilot.given(
            galaxy=replace(pilot.state.galaxy, nebulae=(Patch(system.x, system.y, 1),))
        )
    return pilot.given(weather=(*pilot.state.weather, Spell(hazard, name, 99)))


def test_every_galaxy_is_connected_and_varied():
    for seed in range(60):
        galaxy = chart(WORLD, Random(str(seed)))
        systems = galaxy.systems
        reached = [galaxy.home]
        for name in reached:
            reached += systems[name].lanes.keys() - set(reached)

        assert len(reached) == len(systems) >= 40
        assert len({each.economy for each in systems.values()}) == len(NUMBERS.economies)
        for name, system in systems.items():
            assert system.planets and system.station
            assert all(systems[to].lanes[name] == far <= 10 for to, far in system.lanes.items())


def test_the_seed_alone_makes_the_galaxy():
    assert chart(WORLD, Random("a")) == chart(WORLD, Random("a")) != chart(WORLD, Random("b"))


def test_routes_are_the_shortest_by_bellman_and_ford():
    pilot = captain()
    systems = pilot.state.galaxy.systems
    shortest = dict.fromkeys(systems, 999) | {pilot.state.here: 0}
    for _ in systems:
        for name, system in systems.items():
            shortest[name] = min(
                shortest[name], *(shortest[a] + n for a, n in system.lanes.items())
            )

    del shortest[pilot.state.here]
    assert {name: route.fuel for name, route in pilot.view.routes.items()} == shortest


def test_a_jump_takes_the_fuel_and_days_that_the_map_says():
    pilot = captain().lucky(False)
    to, before = pilot.neighbour, pilot.state
    route = pilot.view.routes[to]
    assert pilot.refusal("jump") == "no-course"

    pilot.play(f"plot {WORLD.name(to, 'ru').upper()}", "jump")
    assert (pilot.state.here, pilot.state.day) == (to, before.day + route.days)
    assert pilot.state.ship.fuel == before.ship.fuel - route.fuel


def test_a_captain_with_nothing_can_take_any_lane_in_the_worst_weather():
    for name, system in captain().state.galaxy.systems.items():
        to = max(system.lanes, key=system.lanes.get)
        pilot = captain(here=name, credits=0, debt=10**6, course=(to,)).aboard(fuel=0, plating=1)
        assert pilot.refusal("jump") == "short-of-fuel"

        pilot.play("work")
        for hazard in ("storm", "flare", "nebula", "belt"):
            under(hazard, pilot, to)
        pilot.play("jump")
        assert (pilot.state.here, pilot.state.ship.plating) == (to, 1)


def test_nebulae_slow_a_ship_and_storms_burn_its_fuel():
    to = captain().neighbour
    clear = captain().view.routes[to]
    assert under("nebula", captain(), to).view.routes[to].days == clear.days + 1
    assert under("storm", captain(), to).view.routes[to].fuel > clear.fuel


def test_no_two_spells_of_weather_lie_on_one_system():
    turn = Turn(WORLD, captain().state, Random("weather"))
    for _ in range(100):
        assert len({spell.system for spell in weather_on(turn, 1)}) == NUMBERS.environment.spells


def test_flares_scorch_the_hull():
    to = captain().neighbour
    assert captain().fly(to).state.ship.damage == 0
    assert 0 < under("flare", captain(), to).fly(to).state.ship.damage <= 6


@pytest.mark.parametrize("hazard", ["nebula", "flare"])
def test_a_good_scanner_reads_the_markets_next_door_unless_it_is_blinded(hazard):
    def known(pilot):
        return set(pilot.given(ship=ship_of("wren", "owl")).docked().state.markets)

    state = captain().state
    assert known(captain()) == {state.here, *state.system.lanes}
    assert known(under(hazard, captain(), state.here)) == {state.here}


def test_the_weather_takes_part_in_fights():
    def fight(hazard=None):
        pilot = captain(ship=ship_of("wren", "riveter", "gauze"))
        return (under(hazard, pilot, pilot.state.here) if hazard else pilot).fighting("raider").view

    assert (fight().fight.shield, fight().fight.foe_shield) == (14, 6)
    assert (fight("storm").fight.shield, fight("storm").fight.foe_shield) == (0, 0)
    for hazard in ("nebula", "belt"):
        assert fight(hazard).odds.hit < fight().odds.hit
        assert fight(hazard).odds.flee > fight().odds.flee
