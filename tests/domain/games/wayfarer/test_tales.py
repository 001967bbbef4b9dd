"""The shipped quests and encounters, played through the rules."""

import tomllib
from functools import partial
from graphlib import TopologicalSorter

import pytest
from msgspec.structs import replace

from domain.games.wayfarer.encounters.meeting import on_arrival
from domain.games.wayfarer.events import Reached
from domain.games.wayfarer.quests.playing import begin, quest_sites
from tests.domain.games.wayfarer.cockpit import CONTENT, NUMBERS, WORLD, Captain, captain, ship_of


def well_found():
    return captain(
        credits=9000,
        ship=ship_of("albatross", "sunlance", "bastion", "squall", "oracle"),
        cargo={good.id: 5 for good in NUMBERS.goods},
        standing={faction.id: 50 for faction in NUMBERS.factions},
        rank="legend",
    )


def outcomes(state, action):
    """The action with good luck and with bad: a fight is won, or given up."""
    for is_lucky in (True, False):
        pilot = Captain(state).lucky(is_lucky).play(action)
        if fight := pilot.state.fight:
            pilot.given(fight=replace(fight, plating=1, foe_shield=0))
            pilot.play("fire" if is_lucky else "surrender")
        yield pilot


def nodes_reached(name, first):
    reached, seen, waiting = {"start"}, set(), [first.state]
    while waiting:
        state = waiting.pop()
        progress = state.tales.get(name)
        if progress is None or progress.is_over or repr(progress) in seen:
            continue

        seen.add(repr(progress))
        pilot = Captain(state)
        if not state.tale:
            pilot.given(here=progress.at, course=()).play(f"quest {name}")

        for action in pilot.legal:
            for after in outcomes(pilot.state, action):
                reached |= {e.progress.node for e in after.events if isinstance(e, Reached)}
                waiting.append(after.state)
    return reached


@pytest.mark.parametrize("name", WORLD.quests)
def test_every_ending_of_every_quest_is_reached(name):
    pilot = well_found()
    pilot.given(here=quest_sites(WORLD, pilot.state)[name]).play(f"quest {name}")
    script = WORLD.quests[name]

    assert nodes_reached(name, pilot) == set(script.nodes)
    assert sum(bool(node.ending) for node in script.nodes.values()) >= 3
    assert any(choice.when for node in script.nodes.values() for choice in node.choices)


@pytest.mark.parametrize("name", WORLD.encounters)
def test_every_node_of_every_encounter_is_reached(name):
    pilot = well_found().run(partial(begin, name))
    assert nodes_reached(name, pilot) == set(WORLD.encounters[name].nodes)


def test_no_shipped_tale_has_a_loop_that_could_pay_twice():
    for script in WORLD.tales.values():
        ways = {}
        for name, node in script.nodes.items():
            # A choice that a counter closes cannot be made for ever.
            open_ways = [choice for choice in node.choices if not choice.when]
            ways[name] = {to for choice in open_ways for to in choice.outcomes}
        assert list(TopologicalSorter(ways).static_order())


def test_there_is_as_much_to_read_as_promised():
    quests = [tomllib.loads(text) for file, text in CONTENT.items() if "/quests/" in file]
    nodes = [node for quest in quests for node in quest["nodes"].values()]
    labels = sum(len(node.get("choices", ())) + ("ending" in node) for node in nodes)

    assert len(quests) >= 8 and len(WORLD.encounters) >= 12
    for language in ("en", "ru"):
        assert labels + sum(len(node[language].splitlines()) for node in nodes) >= 900


def test_a_quest_waits_in_another_system_and_pays_once():
    pilot = captain().play("quest The Kettle", "3")
    site = pilot.state.tales["kettle"].at
    assert pilot.state.galaxy.systems[site].economy == "farming"
    assert pilot.refusal("quest kettle") == "quest-elsewhere"

    pilot.fly(site).play("quest чайник", "1", "1", "1", "continue")
    assert pilot.state.credits == 1250
    assert "kettle" not in quest_sites(WORLD, pilot.state)


def test_a_choice_is_locked_without_what_it_spends():
    pilot = captain(credits=59).run(partial(begin, "encounters/scavenger"))
    assert pilot.legal == ["choose 1"]
    assert (pilot.refusal("3"), pilot.refusal("continue")) == ("choice-locked", "choose-first")


def test_encounters_suit_the_place():
    def met(**system):
        pilot = captain().lucky(True)
        pilot.system(pilot.state.here, **system)
        return {pilot.given(tale="").run(on_arrival).state.tale for _ in range(80)}

    safe, wild = met(danger=0), met(danger=4, has_belt=True)
    assert "encounters/patrol" in safe - wild
    assert {"encounters/pirates", "encounters/prospector"} <= wild - safe
