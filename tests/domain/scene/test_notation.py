from fractions import Fraction

import pytest

from domain.randomness import Random
from domain.scene import Counter
from domain.scene.notation import short_number

SUFFIXES = ("K", "M", "B")


@pytest.mark.parametrize(
    ("amount", "text"),
    [(999.9, "999"), (1000, "1,00K"), (999_999, "999K"), (-45_678, "−45,6K"), (10**13, "10000B")],
)
def test_a_short_number_takes_the_decimal_mark_given(amount, text):
    assert short_number(amount, SUFFIXES, ",") == text


def test_a_short_number_is_never_more_than_the_amount_nor_a_hundredth_less():
    random = Random("short")
    for _ in range(300):
        amount = 1000 + random.below(10 ** (3 + random.below(9)))
        text = short_number(amount, SUFFIXES)
        meant = Fraction(text[:-1]) * 1000 ** (1 + SUFFIXES.index(text[-1]))
        assert amount * 0.99 < meant <= amount


def test_a_counter_runs_on_and_drains_no_further_than_nothing():
    assert Counter("", 10, 4).value_after(2500) == 20
    assert Counter("", 10, -4).value_after(60_000) == 0
