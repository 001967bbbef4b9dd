"""Quotas, officials, expeditions and the two paths."""

import pytest

from domain.games.corpsestarch import events
from tests.domain.games.corpsestarch.plant import BOOK, SECOND, Plant


def under_quota(bars):
    """With no output the quota is 20 bars."""
    return Plant(bars=bars, known=("quota",), counts={"suspicion": 30})


def at_the_door(caller, **fields):
    return Plant(callers=(caller,), **fields)


@pytest.mark.parametrize(("bars", "left", "suspicion"), [(25, 5, 28), (19, 19, 48)])
def test_a_quota_is_collected_or_missed_when_its_time_is_up(bars, left, suspicion):
    plant = under_quota(bars).work(359)
    assert (plant.stock(), plant.view(0).suspicion) == (bars, 30)

    plant.work(1)
    assert (plant.stock(), plant.view(0).suspicion) == (left, suspicion)
    assert len(plant.happened(events.QuotaSet)) == 2


def test_an_early_quota_counts_for_more_and_only_once():
    plant = under_quota(100).do("deliver")
    assert plant.refusal(0, "deliver") == "cannot-deliver"

    plant.work(360)
    assert (plant.stock(), plant.view(0).suspicion, plant.state.count("quotas")) == (80, 25, 1)


def test_an_inspector_stops_all_buying_until_answered():
    plant = Plant(bars=10_000, known=("scraper", "first-tube"), marks=("first-tube",)).work(600)
    assert plant.view(0).callers == ("weigher",)
    assert plant.refusal(0, "buy scraper") == "being-watched"

    plant.wait(3600 * SECOND)
    assert "No buying" in plant.scene(0).prompt
    assert "buy scraper" in plant.do("choose 2").legal(0)


@pytest.mark.parametrize(("suspicion", "papers", "stealth"), [(0, 90, 31), (50, 40, 7), (99, 5, 5)])
def test_suspicion_spoils_the_odds_with_officials(suspicion, papers, stealth):
    plant = at_the_door("taster", counts={"suspicion": suspicion})
    assert [plant.prospect("choose", number).chance for number in "12"] == [papers, stealth]


def test_full_suspicion_brings_an_arrest_that_costs_but_does_not_end_the_game():
    plant = Plant(bars=1005, known=("eat",), counts={"suspicion": 98}).do("eat")
    assert (plant.view(0).suspicion, plant.view(0).callers) == (100, ("arrest",))

    plant.do("choose 1")
    assert (plant.stock(), plant.view(0).suspicion, plant.view(0).callers) == (500, 50, ())


def test_contraband_raises_suspicion():
    plant = Plant(bars=200_000, known=("light-weights",)).do("buy hollow weights")
    assert plant.view(0).suspicion == 12


def test_only_the_gear_that_is_worn_counts():
    plant = Plant(bars=10**9, known=("bone-saw", "rivet-gun"))
    plant.do("buy bone-saw", "buy rivet-gun")
    assert plant.view(0).stats == {"might": 5, "stealth": -1, "grit": 0}

    plant.do("wear bone saw")
    assert plant.view(0).stats == {"might": 2, "stealth": 0, "grit": 0}


def test_an_expedition_takes_its_time_and_one_goes_at_once():
    plant = Plant(known=("drains", "sump")).do("go drains")
    assert plant.refusal(0, "go sump") == "already-below"

    plant.wait(75 * SECOND - 1)
    assert not plant.view(0).callers
    plant.wait(1)
    assert plant.view(0).callers == ("drains",)
    assert plant.refusal(0, "go sump") == "already-below"


@pytest.mark.parametrize(("weapon", "chance"), [("", 7), ("bone-saw", 31), ("cleaver", 91)])
def test_stats_decide_an_expedition_at_the_odds_shown(weapon, chance):
    wins = 0
    for seed in range(60):
        plant = at_the_door("sump", known=("sump",), worn={"hand": weapon}, seed=str(seed))
        assert plant.prospect("choose", "1").chance == chance
        assert plant.prospect("go", "sump").odds["might"] == chance

        won = plant.do("choose 1").happened(events.Answered)[0].won
        assert (plant.state.worn.get("body") == "eelskin") == won
        assert ("go sump" in plant.legal(0)) == won
        wins += won
    assert abs(wins - 0.6 * chance) <= 9


@pytest.mark.parametrize(("seconds", "action"), [(5, "continue"), (60, "choose 1")])
def test_a_knock_does_not_sweep_away_what_may_still_be_read(seconds, action):
    plant = at_the_door("first-tube").do("choose 1")
    assert "continue" not in plant.legal(0)

    plant.wait(seconds * SECOND)
    plant.given(events.Knocked(plant.now, "weigher", urgent=True))
    assert {"continue", "choose 1"} & set(plant.legal(0)) == {action}


def test_whispers_bring_the_guest():
    for whispers, comes in [(24, False), (25, True)]:
        plant = Plant(counts={"whispers": whispers}, shift=58 * 60 * SECOND).work(240)
        assert ("guest" in plant.view(0).callers) == comes


def test_turning_asks_twice_and_cannot_be_undone():
    plant = Plant(callers=("guest", "herald")).do("choose 1", "continue")
    assert "favour" not in plant.view(0).purses

    plant.do("choose 1", "press 5")
    assert plant.stock("favour") == 5
    assert "herald" not in plant.view(0).callers and "mouth" in plant.state.known
    assert "search" in plant.work(540).view(0).callers


def test_the_oath_shuts_out_the_guest():
    plant = Plant(callers=("herald", "guest")).do("choose 1")
    assert not plant.view(0).callers and "basilica" in plant.state.known


def test_a_lost_purge_wrecks_part_of_the_dearest_producer_and_does_not_count():
    plant = at_the_door("search", counts={"vat": 30, "gang": 11, "suspicion": 90}).do("choose 1")
    assert not plant.state.answer.won
    assert [plant.state.count(name) for name in ("vat", "gang", "purges")] == [30, 8, 0]


def test_a_lost_purge_soon_comes_again():
    plant = at_the_door("search", marks=("chaos",), counts={"suspicion": 90}).do("choose 1")
    assert "search" not in plant.work(119).view(0).callers
    assert "search" in plant.work(1).view(0).callers


@pytest.mark.parametrize("caller", BOOK.callers.values(), ids=lambda each: each.id)
def test_a_penniless_player_can_answer_every_caller(caller):
    plant = at_the_door(caller.id)
    assert caller.name.ru in plant.text("ru")

    choice = next(action for action in plant.legal(0) if action.startswith("choose"))
    state = plant.do(choice).state
    assert min(state.bars, state.favour, *state.counts.values()) >= 0
    assert plant.text("en") != plant.text("ru") and plant.view(0).answer.caller == caller.id
