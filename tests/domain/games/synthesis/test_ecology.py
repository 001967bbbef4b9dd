"""The populations, on a few seeds. `bunker-server sim synthesis --games 20` runs more."""

from math import cos, tau
from random import Random

import pytest

from domain.games.synthesis.ecology.life import age_of
from domain.games.synthesis.study import census
from domain.games.synthesis.wastes.tiles import REMAINS
from domain.worlds.geometry import SECOND
from tests.support.synthesis import BOOK, SIMULATION, Sandbox


def test_the_measure_counts_waves_and_not_noise_or_drift():
    random = Random(1)
    assert census.cycles([round(40 - 20 * cos(tau * each / 36)) for each in range(180)]) == 5
    assert census.cycles([random.randint(30, 50) for _ in range(180)]) == 0
    assert census.cycles(range(180)) == 0
    assert census.cycles([round(3 - 2 * cos(tau * each / 36)) for each in range(180)]) == 0


@pytest.mark.parametrize("seed", [1, 2])
def test_all_species_oscillate_and_without_predators_the_grazers_boom_and_collapse(seed):
    wild = census.count(BOOK, seed, 30)
    for curve in wild.values():
        assert min(curve) > 0
        assert census.cycles(curve) >= census.LEAST_CYCLES

    match, seconds = census.lag(wild["acidophile"], wild["reagent"])
    assert match > 0.5 and seconds > 0

    peak, trough = census.boom(census.count(BOOK, seed, 7, with_hunters=False)["acidophile"])
    assert peak > 1.5 * max(wild["acidophile"])
    assert trough < peak / 4


def test_every_newcomer_is_an_egg_under_a_parent_and_ages_in_order():
    sandbox = Sandbox()
    run, ages, moods = sandbox.run, {}, set()
    run.phase, creatures = "resolution", run.things.creatures

    for _ in range(200 * SECOND):
        last = run.things.last
        SIMULATION.step(sandbox.world)
        for entity in range(last + 1, run.things.last + 1):
            assert creatures[entity].mood.name == "egg" and _has_parent(run.things, entity)
            ages[entity] = {"egg": True}

        for entity in ages.keys() & creatures if run.clock % SECOND == 0 else ():
            creature = creatures[entity]
            ages[entity][age_of(creature, BOOK.species[creature.species], run.clock)] = True
            moods.add(creature.mood.name)

    whole_life, lives = ["egg", "young", "mature", "old"], [list(each) for each in ages.values()]
    assert all(life == whole_life[: len(life)] for life in lives) and whole_life in lives
    assert moods >= {"idle", "wander", "feed", "flee"}
    assert REMAINS in "".join(run.rows)


def _has_parent(things, egg):
    species, cell = things.creatures[egg].species, things.bodies[egg].cell
    kin = [entity for entity, each in things.creatures.items() if each.species == species]
    return any(things.bodies[each].cell == cell and things.creatures[each].lays for each in kin)


def test_reagents_come_in_pairs():
    creatures = Sandbox().run.things.creatures
    reagents = {entity: each for entity, each in creatures.items() if each.species == "reagent"}
    assert reagents and all(reagents[each.twin].twin == entity for entity, each in reagents.items())


def test_creatures_grow_bolder_and_a_bite_can_be_dodged():
    outcomes = {}
    for phase, dodges in [("awakening", False), ("escalation", False), ("escalation", True)]:
        sandbox = Sandbox()
        sandbox.run.clock, sandbox.run.phase, sandbox.run.phase_began = 1001, phase, 1001
        sandbox.alone_with("reagent")
        for _ in range(3 * SECOND):
            if dodges and sandbox.run.things.bursts:
                sandbox.stand_by("cradle")
            sandbox.wait(1)
        outcomes[phase, dodges] = (
            any(cue.effect == "hurt" for cue in sandbox.world.cues) or sandbox.panel.health < 100
        )

    assert outcomes == {
        ("awakening", False): False,
        ("escalation", False): True,
        ("escalation", True): False,
    }


@pytest.mark.parametrize(
    ("species", "thrown", "harm"),
    [("crystallid", "HCl", 36), ("crystallid", "Hg", 0), ("acidophile", "HCl", 0)],
)
def test_each_species_suffers_by_its_chemistry(species, thrown, harm):
    sandbox = Sandbox(**{thrown: 1})
    creature = sandbox.run.things.creatures[sandbox.alone_with(species)]
    sandbox.act(f"throw {thrown}").wait(8)
    assert BOOK.species[species].temper.health - creature.health == harm


def test_a_dead_reagent_explodes_after_a_warning():
    sandbox = Sandbox(Au=1)
    reagent = sandbox.alone_with("reagent")
    sandbox.run.things.creatures[reagent].due = 100
    sandbox.act("throw au").wait(8)
    assert reagent not in sandbox.run.things.creatures and sandbox.panel.health == 100

    [fuse] = sandbox.run.things.bursts
    sandbox.run.hero.x = sandbox.run.things.bodies[fuse].x
    assert sandbox.wait(2 * SECOND).panel.health == 100 - BOOK.species["reagent"].temper.burst
