"""What the things in the bag are good for."""

import pytest

from domain.refusal import Refusal
from tests.domain.games.meadows.arena import Arena


def carrying(area="arena", **items):
    arena = Arena()
    arena.world.facts |= items
    arena.world.area = area
    return arena


@pytest.mark.parametrize(
    ("hearts", "bag", "after", "left"),
    [
        (2, {"rosehip": 1, "tea": 1}, 5, {"rosehip": 1}),
        (3, {"rosehip": 1, "tea": 1}, 4, {"tea": 1}),
        (4, {"tea": 2}, 5, {"tea": 1}),
    ],
)
def test_healing_wastes_as_little_as_it_can(hearts, bag, after, left):
    arena = carrying(**bag)
    arena.hero.hearts = hearts
    assert (arena.act("heal").hero.hearts, arena.world.facts) == (after, left)


def test_healing_needs_a_remedy():
    arena = carrying(salt=3)
    arena.hero.hearts = 1
    with pytest.raises(Refusal, match="no-remedy"):
        arena.act("heal")


@pytest.mark.parametrize(("bag", "dark"), [({}, 60), ({"lantern": 1}, 30)])
def test_the_lantern_thins_the_dark(bag, dark):
    arena = carrying("foundry", **bag)
    assert arena.simulation.picture(arena.world).camera.veils == {"dark": dark}


@pytest.mark.parametrize(("bag", "rustles"), [({}, 1), ({"boots": 1}, 0)])
def test_reeds_rustle_but_under_felt_boots(bag, rustles):
    arena = carrying("ponds", **bag)
    assert len(arena.act("nudge n").step(5).cued("rustle")) == rustles


def test_sand_buys_salt():
    arena = carrying(sand=7)
    arena.world.page = "shop"
    assert arena.act("buy salt", "buy соль").world.facts == {"sand": 1, "salt": 4}
