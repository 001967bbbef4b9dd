from collections import Counter
from functools import cache, reduce

import pytest

from domain.games.idle import GAME, passing, with_content
from domain.games.idle.luck import drops_within
from domain.games.idle.passing import advance
from domain.games.idle.terms import Skill
from domain.randomness import Random
from domain.units import DAY, HOUR, MINUTE
from tests.domain.games.idle.island import ALL_ZONES, BOOK, Island, edited
from tests.domain.games.idle.referee import Referee

CASES = 90
BOOSTS = [item.id for item in BOOK.items.values() if item.boost]


def at_work(number):
    """A random save that has just begun some task, and how long it is then left."""
    random = Random("at work", number)
    kind = ("gather", "craft", "fight")[number % 3]
    task = random.choice([task for task in BOOK.tasks.values() if task.kind == kind])
    boosts = random.shuffled(BOOSTS)[: random.below(4)]

    pack = Counter({food: random.between(2, 12) for food in random.shuffled(BOOK.foods)[:3]})
    pack.update({item: random.between(1, 40) * each for item, each in task.inputs.items()})
    pack.update(boosts)
    island = Island(
        seed=str(number),
        now=random.below(DAY),
        level=task.level + random.below(3),
        quests=ALL_ZONES,
        upgrades=random.shuffled(BOOK.upgrades)[: random.below(25)],
        pack=dict(sorted(pack.items())),
    )
    for boost in boosts:
        island.do(f"use {boost}").wait(random.below(MINUTE))

    amount = "all" if kind == "craft" and random.chance(30) else ""
    island.do(f"{kind} {task.id} {amount}")
    return island.state, random.between(1, 45 * MINUTE)


@cache
def cases():
    return [at_work(number) for number in range(CASES)]


def test_the_cases_meet_everything_that_time_can_bring():
    ends = [advance(state, state.at + span) for state, span in cases()]
    met = Counter(note.cause or note.kind for end in ends for note in end.journal)
    for happening in ("done", "inputs", "room", "health", "overflow", "faded", "level"):
        assert met[happening] >= 3, happening
    assert sum(end.job is not None for end in ends) >= 10


def test_time_split_in_any_way_gives_the_same_state():
    random = Random("splits")
    for state, span in cases():
        now = state.at + span
        whole = advance(state, now)

        # The moments at which something happened are the likeliest to go wrong.
        edges = [note.at + off for note in whole.journal for off in (-1, 0, 1)]
        moments = [*random.shuffled(edges)[:8], *(state.at + random.below(span) for _ in range(6))]
        steps = sorted(moment for moment in moments if state.at <= moment <= now)
        assert reduce(advance, [*steps, now], state) == whole


def test_stretches_come_to_what_going_cycle_by_cycle_does():
    for state, span in cases():
        now = state.at + span
        end, referee = advance(state, now), Referee(state).run(now)

        assert (end.pack, end.bank) == (dict(+referee.pack), dict(+referee.bank))
        assert end.coins == referee.coins
        assert end.done.get(state.job.task, 0) == referee.done
        assert end.skill(referee.work.skill) == Skill(referee.level, referee.xp)
        if referee.cause:
            stop = next(note for note in end.journal if note.kind == "stopped")
            assert (end.job, stop.cause, stop.at) == (None, referee.cause, referee.clock)
        else:
            assert (end.job.began, end.health) == (referee.clock, referee.health)


def test_an_hour_settled_each_minute_is_an_hour_settled_once():
    def fighter():
        island = Island(coins=5000, pack={"barkskin-salve": 1, "kelp": 200})
        return island.do(
            "sell kelp", "buy smoked-herring 9", "use barkskin salve", "fight shore crab"
        )

    often, once = fighter(), fighter()
    for _ in range(60):
        often.wait(MINUTE)
        often.do("collect")
    once.wait(HOUR)

    assert once.view(0).items == often.view(0).items
    assert once.do("collect").state == often.state


def test_a_month_takes_a_stretch_for_each_level_and_few_more(monkeypatch):
    island = Island(upgrades=("pack-mule",)).do("gather driftwood")
    stretches, complete = [], passing.Shift._complete

    def counted(shift, cycle, count):
        stretches.append(count)
        complete(shift, cycle, count)

    monkeypatch.setattr(passing.Shift, "_complete", counted)
    view = island.after(30 * DAY)
    assert view.held("driftwood") == sum(stretches) > 30 * DAY // 3000
    assert len(stretches) < 2 * BOOK.rules.keeper.top_level


@pytest.mark.parametrize("every", [1, 2, 40])
def test_a_drop_comes_exactly_once_in_its_number_of_cycles(every):
    counts = [drops_within(7, "task", "item", every, cycles) for cycles in range(20 * every + 1)]
    assert counts[::every] == list(range(21))

    places = {cycle % every for cycle in range(20 * every) if counts[cycle + 1] > counts[cycle]}
    assert len(places) >= min(every, 10)


@pytest.mark.parametrize(
    ("pack", "action", "line"),
    [
        (
            {"kelp": 7},
            "craft kelp tonic",
            "Kelp Tonic stops at 12:00 UTC, after 10 s and 2 done: out of Kelp.",
        ),
        ({"amber": 297}, "gather kelp", "after 6 s and 2 done: the pack is full."),
        ({}, "fight shore crab", "done: too little health, and no food that would help."),
    ],
)
def test_the_log_says_when_and_why_work_stopped(pack, action, line):
    island = Island(now=12 * HOUR, pack=pack).do(action)
    assert island.after(HOUR).last_stop.at < 12 * HOUR + 10 * MINUTE
    assert line in island.do("collect").log()


def test_selling_the_inputs_stops_the_work_at_once():
    island = Island(pack={"kelp": 30}).do("craft kelp tonic")
    island.wait(7000)
    stop = island.do("sell kelp").view(0).last_stop
    assert (stop.at, stop.cause, stop.amount) == (7000, "inputs", 1)


def test_health_returns_from_the_moment_that_the_fighting_stops():
    island = Island(health=5).do("fight shore crab")
    assert island.after(10_000).health == 1
    assert island.after(20_000).health == 11


def test_new_balance_counts_from_the_next_action_and_not_before():
    richer = with_content(edited("idle/1-shore.toml", "seconds = 3", "seconds = 1"))
    old, new = Island().do("gather driftwood"), Island().do("gather driftwood")
    new.game = richer

    assert new.after(2 * MINUTE).pack == old.after(2 * MINUTE).pack
    settled = new.do("collect").view(0).pack["driftwood"]
    assert settled == old.view(0).pack["driftwood"]
    assert new.after(MINUTE).pack["driftwood"] - settled > 60


def test_an_upgrade_makes_no_cycle_end_in_the_past():
    island = Island(level=3, coins=10_000).do("gather driftwood")
    island.wait(2800)
    assert island.do("upgrade hatchet").view(0).pack == {}
    assert island.after(1).pack["driftwood"] == 1


def test_watchers_are_refreshed_as_soon_as_the_pack_or_the_prices_change():
    island = Island().do("gather driftwood")
    assert GAME.save.refresh(island.state, 3500) == 6000
    assert island.after(5999).pack != island.after(1).pack

    island = Island()
    assert GAME.save.refresh(island.state, 1) == MINUTE
    assert island.view(0).items == island.after(MINUTE - 1).items != island.after(1).items
