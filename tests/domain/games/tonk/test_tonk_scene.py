from itertools import permutations
from typing import get_args

import pytest

from domain.games.tonk import GAME
from domain.games.tonk.events import Ending, Ground
from domain.match.presenting import Audience
from domain.messages import LANGUAGES
from domain.scene.plain import plain_text
from tests.domain.games.tonk.tables import HIGH, table_with


def test_a_spread_is_picked_in_any_order():
    table = table_with("5h 6h 7h Kd", HIGH).play("draw stock")
    for picks in permutations(["5h", "6h", "7h"]):
        assert table.picked(0, *picks).settled().action == "spread 5h 6h 7h"


def test_a_spread_that_could_be_longer_waits_for_its_button():
    table = table_with("5h 6h 7h 8h", HIGH).play("draw stock")
    picking = table.picked(0, "7h", "5h", "6h")

    assert picking.settled() is None
    assert [move.label for move in picking.buttons()] == ["Spread 5♥ 6♥ 7♥"]


def test_only_a_card_with_no_other_use_is_discarded_by_one_pick():
    table = table_with("8h Kd", HIGH, spreads=["5h 6h 7h"]).play("draw stock")

    assert table.picked(0, "Kd").settled().action == "discard Kd"
    assert table.picked(0, "8h").settled() is None
    assert table.picked(0, "8h", "spread-1").settled().action == "hit 1 8h"
    assert table.picked(0, "8h", "discards").settled().action == "discard 8h"


def test_the_summary_says_who_paid_whom_and_why():
    table = table_with("5s", "3h", "8c", bots=[1, 2]).play("drop")
    you, low, high = table.moment().stage(Audience(0)).names(range(3)).split(", ")
    text = plain_text(table.scene(0))

    assert f"{you} drops with 5 and is caught." in text
    assert f"{you} pays {low} 2 for catching the drop." in text
    assert f"{high} pays {low} 1 for the lowest hand." in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ending_and_every_ground_for_payment_has_its_sentence(language):
    keys = [f"ending-{ending}" for ending in get_args(Ending)]
    keys += [f"paid-{ground}" for ground in get_args(Ground)]
    assert all(map(GAME.speaker(language).knows, keys))
