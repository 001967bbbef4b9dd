from msgspec.structs import replace

from tests.domain.games.wayfarer.cockpit import captain, ship_of


def test_range_and_lining_up_change_the_odds():
    pilot = captain().fighting("sniper").lucky(False)
    assert pilot.refusal("back") == "no-further"
    assert (pilot.view.odds.hit, pilot.view.odds.be_hit) == (60, 65)
    assert pilot.view.odds.hit_by_range == {1: 60, 2: 80, 3: 60}
    assert (pilot.play("close").view.odds.hit, pilot.view.odds.be_hit) == (80, 45)
    assert pilot.play("evade").view.odds.hit == 95
    assert pilot.play("fire").view.odds.hit == 80


def test_shots_land_as_often_as_the_screen_says():
    pilot = captain().fighting("warlord")
    before, shown, hits = pilot.state, pilot.view.odds.hit, 0
    for _ in range(400):
        pilot.state = before
        hits += pilot.play("fire").state.fight.foe_shield < before.fight.foe_shield
    assert abs(hits / 4 - shown) < 7


def test_shields_take_damage_before_the_hull():
    pilot = captain(ship=ship_of("mule", "riveter", "mantle")).fighting("sniper").lucky(True)
    fight = pilot.play("fire").state.fight
    assert fight.shield < 36 and pilot.state.ship.damage == 0
    assert fight.foe_shield < 14 and fight.plating == 30


def test_crippled_guns_do_half_and_crippled_engines_cannot_chase():
    pilot = captain().fighting("sniper").lucky(True).play("aim guns")
    assert 5 <= pilot.state.ship.damage <= 7
    assert pilot.refusal("aim guns") == "already-crippled"

    pilot.play("aim engines", "close")
    assert (pilot.state.fight.range, pilot.view.odds.flee) == (2, 95)


def test_a_victory_brings_the_bounty_and_standing():
    pilot = captain(ship=ship_of("albatross", "sunlance")).fighting("scavenger").lucky(True)
    state = pilot.play("fire").state
    assert (state.fight, state.credits, state.standing) == (None, 1170, {"charter": 1})
    assert set(state.cargo) <= {"ore"}


def test_fleeing_bribing_and_surrendering_each_have_their_price():
    def after(action, is_lucky=True):
        return captain(cargo={"ore": 5}).fighting("raider").lucky(is_lucky).play(action).state

    assert after("flee", is_lucky=False).fight
    outcomes = [after(action) for action in ("flee", "bribe", "surrender")]
    assert [(each.fight, each.credits, each.cargo) for each in outcomes] == [
        (None, 1000, {"ore": 5}),
        (None, 800, {"ore": 5}),
        (None, 800, {}),
    ]
    assert captain().fighting("sentry").refusal("bribe") == "takes-no-bribes"
    assert captain().fighting("sentry").refusal("jump") == "not-in-a-fight"


def test_a_lost_ship_leaves_a_pod_a_new_ship_and_a_way_on():
    pilot = captain(ship=ship_of("mule", "bodkin", "mantle"), cargo={"gems": 9}).play("take 1")
    pilot.aboard(plating=1).fighting("sniper").lucky(True)
    state = pilot.given(fight=replace(pilot.state.fight, shield=0)).play("fire").state

    assert (state.ship.hull, state.ship.damage, state.cargo, state.contracts) == ("wren", 0, {}, ())
    assert state.day == 8 and state.credits > 1000
    assert [gear.id for gear in state.ship.gear.values()] == ["bodkin"]
    assert "jump" in pilot.legal
