import tomllib

import pytest

from domain.games.idle import GAME, with_content
from domain.games.idle.study.payback import payback
from domain.games.idle.study.playing import Offer
from domain.studies import Brief
from tests.domain.games.idle.island import BOOK, Island, edited

BALANCE = "idle/balance.toml"
ONE_UPGRADE = """
[[upgrades]]
id = "net"
name = { en = "Net", ru = "Сеть" }
bonuses = [{ kind = "speed", amount = 50, skill = "fishing" }]
"""


def test_the_shipped_content_meets_its_targets():
    figures = GAME.study.run(Brief("test", hours=4.5)).figures
    assert 2 <= figures["prestige_hours"] <= 6
    assert figures["idle_share"] <= 0.6
    assert set(figures["payback_minutes"]) == set(BOOK.upgrades)
    assert all(3 <= minutes <= 15 for minutes in figures["payback_minutes"].values())


def test_a_measured_payback_agrees_with_arithmetic():
    """At the top level a cycle's length is steady, so the gain can be worked out by hand."""
    found = payback(BOOK, "pickaxe", Offer(Island(level=50).state, 0, is_taken=True))
    more_cycles = 60 / 4 * 0.4
    assert found.tasks == ["copper-ore"]
    assert found.gain == pytest.approx(more_cycles * (11 + 45 / 25), rel=0.3)


def test_a_game_with_nothing_to_do_but_wait_is_found_idle():
    grind = with_content(edited("idle/1-shore.toml", "driftwood = 10", "driftwood = 10_000"))
    figures = grind.study.run(Brief("test", hours=1)).figures
    assert figures["idle_share"] > 0.8
    assert figures["prestige_hours"] is None


def test_the_tuner_mends_a_wild_price_and_slows_a_short_game():
    content = edited("idle.toml", "light-the-beacon", "supper-for-two")
    content["idle/upgrades.toml"] = ONE_UPGRADE
    content[BALANCE] = "curve = { first = 20, growth = 300 }\nprices = { net = 90_000 }"

    written = with_content(content).study.tune(Brief("test", runs=2))
    balance = tomllib.loads(written[BALANCE])
    assert balance["curve"]["growth"] > 300

    figures = with_content(content | written).study.run(Brief("other", hours=0.3)).figures
    assert 3 <= figures["payback_minutes"]["net"] <= 15
