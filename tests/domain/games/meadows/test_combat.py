"""Each number of combat, at both sides of its edge. A second has 20 ticks, and a tile 1,000."""

import math

import pytest

from domain.games.meadows.state import Spit
from domain.worlds.entities import Body
from tests.domain.games.meadows.arena import Arena


def polar(length, degrees):
    angle = math.radians(degrees)
    return round(length * math.cos(angle)), round(length * math.sin(angle))


def spat_on(arena):
    """Spit that is on the hero at the next tick, flying east."""
    creatures = arena.world.creatures
    creatures.spits[creatures.spawn(Body(arena.hero.body.x - 300, arena.hero.body.y, 0))] = Spit(
        1, 0
    )
    return arena.step().hero.hearts


def test_the_hero_has_five_hearts_and_faints_at_the_fifth_hit():
    arena = Arena()
    assert [spat_on(arena.step(16)) for _ in range(5)] == [4, 3, 2, 1, 0]
    assert arena.world.talk.name == "fainting"


@pytest.mark.parametrize(("ticks", "hearts"), [(15, 4), (16, 3)])
def test_the_hero_is_safe_for_eight_tenths_of_a_second(ticks, hearts):
    arena = Arena()
    spat_on(arena)
    assert spat_on(arena.step(ticks - 1)) == hearts


def test_a_hit_knocks_the_hero_back_three_quarters_of_a_tile_to_face_it():
    arena = Arena(crawler=(0, -800)).rouse("crawler")
    arena.ticks_until(lambda: arena.hero.hearts == 4)
    x, y = arena.start
    assert arena.hero.body == Body(x, y + 750, 270)


def test_a_wall_stops_the_knock_back():
    arena = Arena(crawler=(0, -1200)).rouse("crawler")
    arena.hero.body.y -= 2000
    arena.ticks_until(lambda: arena.hero.hearts == 4)
    assert 0 < arena.start[1] - 2000 - arena.hero.body.y <= 220


@pytest.mark.parametrize(("gap", "health"), [(1000, 6), (1001, 8)])
def test_a_strike_reaches_one_tile_and_does_two_damage(gap, health):
    assert Arena(crust=(gap, 0)).act("strike").foe("crust").health == health


@pytest.mark.parametrize(("degrees", "health"), [(27, 6), (-27, 6), (28, 8), (-28, 8)])
def test_a_strike_is_fifty_five_degrees_wide(degrees, health):
    arena = Arena(clot=(500, 0), crust=polar(900, degrees)).act("strike")
    assert arena.foe("crust").health == health


@pytest.mark.parametrize(("degrees", "health"), [(45, 6), (-100, 6), (101, 8), (180, 8)])
def test_the_hero_turns_to_a_foe_at_their_side_but_not_behind(degrees, health):
    assert Arena(crust=polar(900, degrees)).act("strike").foe("crust").health == health


def test_strikes_come_no_oftener_than_every_nine_ticks():
    arena = Arena()
    for _ in range(19):
        arena.act("strike").step()
    assert arena.cued("swing") == [0, 9, 18]


@pytest.mark.parametrize(("ticks", "swings"), [(3, [0]), (4, [0, 9])])
def test_a_strike_that_is_a_moment_too_soon_is_kept(ticks, swings):
    assert Arena().act("strike").step(ticks).act("strike").step(12).cued("swing") == swings


@pytest.mark.parametrize(("gap", "mood"), [(4500, "wary"), (4501, "asleep")])
def test_a_strike_wakes_sleepers_within_four_and_a_half_tiles(gap, mood):
    assert Arena(crawler=(-gap, 0)).act("strike").mood("crawler") == mood


@pytest.mark.parametrize(("ticks", "sounded"), [(11, []), (12, [12]), (90, [90])])
def test_a_resonance_must_be_held_for_six_tenths_of_a_second(ticks, sounded):
    assert Arena().act("charge").step(ticks).act("release").cued("resonance") == sounded


def test_the_tap_form_holds_it_just_as_long():
    assert Arena().act("resonate").step(20).cued("resonance") == [12]


@pytest.mark.parametrize(("gap", "mood"), [(3000, "asleep"), (3001, "chasing")])
def test_a_resonance_reaches_three_tiles(gap, mood):
    arena = Arena(crust=(gap, 0)).act("charge").step(12).rouse("crust").act("release")
    assert arena.mood("crust") == mood


def test_a_resonance_gives_four_seconds_of_sleep():
    arena = Arena(crust=(2000, 0)).act("charge").step(12).rouse("crust").act("release")
    assert arena.ticks_until(lambda: arena.mood("crust") != "asleep") == 80


def test_a_resonance_does_not_shorten_a_sleep():
    assert Arena(crust=(2000, 0)).act("resonate").step(200).mood("crust") == "asleep"


def test_the_next_resonance_starts_to_gather_three_seconds_later():
    arena = Arena().act("resonate").step(12).act("resonate")
    assert arena.step(60 + 11).cued("resonance") == []
    assert arena.step().cued("resonance") == [12 + 60 + 12]


@pytest.mark.parametrize(
    ("name", "health", "strikes"), [("crawler", 3, 2), ("spitter", 2, 1), ("crust", 8, 4)]
)
def test_each_foe_has_its_health(name, health, strikes):
    arena = Arena(**{name: (800, 0)})
    assert arena.foe(name).health == health

    for _ in range(strikes):
        arena.body(name).x = arena.hero.body.x + 800
        arena.rouse(name, mood="asleep").act("strike").step(9)
    assert arena.foe(name) is None


def test_approaching_a_foe_walks_up_and_strikes_until_it_falls():
    arena = Arena(crawler=(0, -6000))
    arena.act(f"approach {next(iter(arena.world.creatures.foes))}")
    arena.ticks_until(lambda: arena.foe("crawler") is None)
    assert arena.world.facts == {"sand": 1}
    assert arena.step().hero.walker.target is None


def test_a_strike_knocks_spit_away():
    arena = Arena(spitter=(5000, 0)).rouse("spitter")
    arena.ticks_until(lambda: arena.world.creatures.spits)
    arena.step(18).act("strike").step(10)
    assert arena.cued("parry") and arena.hero.hearts == 5


@pytest.mark.parametrize(("way", "near"), [("e", "crust"), ("w", "crawler")])
def test_of_two_as_near_use_picks_the_one_ahead(way, near):
    arena = Arena(crawler=(-2000, 0), crust=(2000, 0)).act(f"move {way}")
    assert arena.simulation.panel(arena.world).near == near
