"""Watching, being away, and whole games."""

from copy import copy
from functools import cache

import pytest
from msgspec.structs import replace

from domain.games.corpsestarch import GAME, events
from domain.games.corpsestarch.pacing import RELAXED, Run
from domain.games.corpsestarch.state import State, evolve, settled
from domain.match.codec import decode_event, encode
from domain.match.presenting import Audience
from domain.match.state import due
from domain.messages import LANGUAGES
from domain.randomness import Random
from domain.units import DAY, HOUR, MINUTE
from tests.domain.games.corpsestarch.plant import BOOK, SECOND, Plant

PATHS = ("loyal", "chaos")


@cache
def whole_game(path):
    return Run(BOOK, "test").play(path, RELAXED)


def moments_of(path, count):
    """Saves as they stood after an action, from all through a game."""
    state, found = State(), {}
    for event in whole_game(path).events:
        state = evolve(state, event)
        if state.last_action.at == state.at:
            found[state.at] = state

    for state in list(found.values())[:: len(found) // count]:
        plant = Plant()
        plant.match, plant.now = replace(plant.match, state=state), state.at
        yield plant


@pytest.mark.parametrize("path", PATHS)
def test_a_relaxed_player_reaches_the_ending_in_time_with_no_dead_stretch(path):
    run = whole_game(path)
    assert run.state.ending == path
    assert 2 * HOUR <= run.now <= 4 * HOUR
    assert min(run.firsts.values()) <= 30 * SECOND
    assert run.longest_lull <= 10 * MINUTE
    assert len(encode(run.state)) < 6000


@pytest.mark.parametrize("path", PATHS)
def test_time_split_in_any_way_gives_the_same_state(path):
    random = Random(path)
    for plant in moments_of(path, 10):
        total = random.choice([40 * SECOND, 7 * MINUTE, 30 * DAY])
        cuts = [random.below(min(total, random.choice([6 * MINUTE, total]))) for _ in range(12)]
        start, watched = plant.now, copy(plant)

        plant.wait(total)
        for cut in sorted([*cuts, total]):
            watched.wait(start + cut - watched.now)
        assert settled(watched.state, plant.now) == settled(plant.state, plant.now)


@pytest.mark.parametrize("path", PATHS)
def test_a_month_away_is_a_few_events_and_ruins_nothing(path):
    for plant in moments_of(path, 10):
        before, stored = plant.state, len(plant.entries)
        plant.wait(30 * DAY)
        after = plant.state

        assert len(plant.entries) - stored < 50
        assert after.shift - before.shift == 5 * MINUTE
        assert after.count("suspicion") - before.count("suspicion") <= 18
        assert all(after.count(name) == before.count(name) for name in BOOK.producers)


@pytest.mark.parametrize("path", PATHS)
def test_a_whole_game_is_stored_narrated_and_drawn(path):
    stages = [Plant().moment().stage(Audience(0, language)) for language in LANGUAGES]
    for event in whole_game(path).events:
        assert decode_event(GAME, encode(event)) == event
        english, russian = (GAME.narrate(event, stage) for stage in stages)
        assert (english is None) == (russian is None)

    for plant in moments_of(path, 6):
        assert plant.text("en") != plant.text("ru")


def test_the_return_is_summed_up_exactly():
    plant = Plant(counts={"scraper": 3})
    plant.wait(30 * DAY)
    assert plant.view(0).away.bars == str(3 * 4 * 30 * 86_400 // 10)
    assert "(30 d 0 h): bars +3.11M" in plant.text()

    returned = plant.act(0, "press")[0]
    assert (returned.millis, returned.bars) == (30 * DAY, 3_110_400)
    assert plant.view(0).away is None


def test_the_night_bonus_begins_when_the_shift_ends():
    plant = Plant(counts={"scraper": 1}, marks=("night-bell",))
    plant.wait(HOUR)
    assert plant.stock() == 300 * 0.4 + 3300 * 0.5


def test_looking_again_appends_nothing():
    plant = Plant(counts={"vat": 3})
    plant.wait(DAY)
    version = plant.match.version
    plant.wait(SECOND)
    assert plant.text() and plant.match.version == version


def test_a_watcher_is_woken_the_moment_that_a_thing_is_affordable():
    plant = Plant(known=("barrow", "scraper"), counts={"scraper": 2})
    began = plant.now
    while "buy barrow" not in plant.legal(0):
        plant.wait(due(GAME, plant.match) - plant.now)

    assert plant.now - began == 150 / 0.8 * SECOND
    assert len(plant.happened(events.Passed)) < 20
    assert "eat" in plant.state.known


def test_a_screen_left_open_for_a_day_costs_few_events():
    plant = Plant(counts={"vat": 10})
    end = plant.now + DAY
    while (deadline := due(GAME, plant.match)) < end:
        plant.wait(deadline - plant.now)
    assert len(plant.entries) < 100
