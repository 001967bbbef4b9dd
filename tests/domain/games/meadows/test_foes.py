"""What foes notice, how each kind fights, and that every blow can be avoided."""

import pytest

from domain.worlds.geometry import distance
from tests.domain.games.meadows.arena import Arena

# A quarter of a second to react, and a round trip of 80 ms, in whole ticks.
REACTION = 7

PACK = ("crawler", "crawler_2", "crawler_3")


def on_watch(place, facing):
    arena = Arena(crawler=place).rouse("crawler", mood="patrolling")
    arena.body("crawler").facing, arena.foe("crawler").until = facing, 1000
    return arena.step(5).mood("crawler")


@pytest.mark.parametrize(
    ("place", "facing", "mood"),
    [
        ((5000, 0), 180, "chasing"),
        ((5001, 0), 180, "patrolling"),
        ((3000, 0), 0, "patrolling"),
        ((0, -4500), 90, "patrolling"),
        ((1200, 0), 0, "winding"),
    ],
    ids=["ahead", "too far", "behind", "past a boulder", "close behind"],
)
def test_a_foe_sees_what_is_ahead_of_it_and_near(place, facing, mood):
    assert on_watch(place, facing) == mood


def test_a_foe_finds_its_way_round_a_boulder():
    arena = Arena(crawler=(0, -4000)).rouse("crawler")
    arena.foe("crawler").aim = arena.start
    assert arena.ticks_until(lambda: arena.mood("crawler") == "winding") < 45


def test_a_crawler_calls_its_pack_and_no_other_kind():
    places = {"crawler": (4000, 0), "crawler_2": (9000, 0), "crawler_3": (9001, 0)}
    arena = Arena(**places, clot=(5000, 0)).rouse("crawler", mood="patrolling")
    arena.body("crawler").facing = 180
    arena.step()
    assert [arena.mood(name) for name in (*PACK, "clot")] == ["chasing"] * 2 + ["asleep"] * 2


def test_a_pack_spreads_out_and_two_at_most_wind_up_at_once():
    arena = Arena(**dict.fromkeys(PACK, (3000, 0))).rouse(*PACK)
    arena.ticks_until(lambda: arena.mood("crawler") == "winding")
    arena.step(8)
    assert sorted(map(arena.mood, PACK)) == ["chasing", "winding", "winding"]
    assert len({arena.body(name).point for name in PACK}) == 3


def test_a_foe_gives_up_nine_tiles_from_home():
    arena = Arena(crawler=(8000, 0)).rouse("crawler")
    arena.hero.body.x += 12_000
    arena.ticks_until(lambda: arena.mood("crawler") == "returning")
    assert 9000 < distance(arena.body("crawler").point, arena.start) < 9200


def test_a_spitter_backs_off_and_spits_from_afar():
    arena = Arena(spitter=(2000, 0)).rouse("spitter")
    arena.ticks_until(lambda: arena.world.creatures.spits)
    assert distance(arena.body("spitter").point, arena.start) >= 3500
    assert arena.step(20).hero.hearts == 4


@pytest.mark.parametrize(("gap", "hearts"), [(1700, 3), (1701, 5)])
def test_a_crust_winds_up_and_then_hits_all_around_it(gap, hearts):
    arena = Arena(crust=(1200, 0)).rouse("crust").step()
    assert arena.cued("slam-warning")

    arena.hero.body.x = arena.body("crust").x + gap
    assert arena.step(21).hero.hearts == 5
    assert arena.step().hero.hearts == hearts


@pytest.mark.parametrize(("name", "mood"), [("crawler", "reeling"), ("crust", "winding")])
def test_a_blow_breaks_any_wind_up_but_a_crusts(name, mood):
    assert Arena(**{name: (800, 0)}).rouse(name).step(3).act("strike").mood(name) == mood


@pytest.mark.parametrize(
    ("name", "way"), [("crawler", "w"), ("clot", "w"), ("crust", "w"), ("spitter", "s")]
)
@pytest.mark.parametrize("dodges", [True, False])
def test_one_late_tap_avoids_any_blow(name, way, dodges):
    arena = Arena(**{name: (4000, 0)}).rouse(name)
    arena.ticks_until(lambda: arena.mood(name) == "winding")
    arena.step(REACTION).act(f"nudge {way}" if dodges else "stop")

    arena.ticks_until(lambda: arena.mood(name) == "recovering")
    arena.ticks_until(lambda: not arena.world.creatures.spits)
    assert (arena.hero.hearts == 5) == dodges
