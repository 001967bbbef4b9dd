"""Whole-number geometry, with floating point as its referee."""

import math
from collections import Counter
from random import Random

from domain.worlds.geometry import SINES, UNIT, along, heading, in_cone, turn_between
from domain.worlds.luck import Luck


def points(count):
    random = Random(1)
    return [(random.randint(-3000, 3000), random.randint(-3000, 3000)) for _ in range(count)]


def test_sines_are_the_nearest_whole_numbers():
    assert [round(UNIT * math.sin(math.radians(degrees))) for degrees in range(360)] == SINES


def test_a_heading_is_within_half_a_degree():
    for x, y in [*points(2000), (5, 0), (0, 5), (-5, 0), (0, -5)]:
        found = heading((0, 0), (x, y))
        assert 0 <= found < 360
        assert turn_between(found, math.degrees(math.atan2(y, x))) <= 0.51


def test_no_direction_is_quicker_than_its_opposite():
    for facing in range(360):
        x, y = along(facing, 225)
        assert along(facing + 180, 225) == (-x, -y)
        assert abs(math.hypot(x, y) - 225) < 1


def test_a_cone_holds_what_is_near_and_ahead():
    for x, y in points(2000):
        aside = turn_between(350, math.degrees(math.atan2(y, x)))
        if abs(aside - 27.5) > 0.6:
            assert in_cone((0, 0), 350, 2000, 55, (x, y)) == (
                aside < 27.5 and math.hypot(x, y) <= 2000
            )


def test_luck_is_even_and_never_changes():
    luck = Luck(0)
    counts = Counter(luck.below(6) for _ in range(6000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert sorted(counts) == list(range(6)) and chi_squared < 15.09

    # MurmurHash3's own test vector: the empty key with seed 1 is only its last step.
    assert Luck(1 - 0x9E37_79B9).below(2**32) == 0x514E_28B7
