"""What a run remembers never changes its answer."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from domain.match.pausing import RESUME
from domain.refusal import illegal
from domain.worlds.log import Checkpoint, Input
from domain.worlds.rules import MOST_INPUTS
from domain.worlds.running import world_at
from tests.support import paddock
from tests.support.paddock import SIMULATION
from tests.support.rules import Table

ACTIONS = ["move e", "move sw", "whistle", "sow", "stop", "nudge n"]


def from_scratch(simulation, state, tick):
    world = simulation.load(state.base.world)
    for due in [*state.inputs, None]:
        while world.tick < (due.tick if due else tick):
            simulation.step(world)
        if due:
            simulation.obey(world, due.action.split())
    return msgspec.json.encode(world)


def test_any_order_of_looks_and_of_inputs_that_were_never_stored_gives_the_same_worlds():
    random, states = Random(3), [Table(paddock.GAME).state]
    for _ in range(40):
        earlier = random.choice(states[-3:])
        event = Input(earlier.tick + random.choice([0, 0, 1, 7, 40]), random.choice(ACTIONS))
        states.append(paddock.GAME.evolve(earlier, event))

    for state in [*states, *random.choices(states, k=40)]:
        tick = state.tick + random.choice([0, 1, 30])
        found = msgspec.json.encode(world_at(SIMULATION, state, tick))
        assert found == from_scratch(SIMULATION, state, tick)


def test_a_tick_that_raises_leaves_no_half_changed_world():
    def stumble(world):
        world.whistles += 1
        assert world.tick < 5

    simulation, state = replace(SIMULATION, systems=(stumble,)), Table(paddock.GAME).state
    with pytest.raises(AssertionError):
        world_at(simulation, state, 5)
    assert world_at(simulation, state, 4).whistles == 4


def test_later_rules_open_the_checkpoint_and_pass_over_inputs_that_they_refuse():
    def check(world, words):
        if words == ["whistle"]:
            raise illegal("reading")
        return SIMULATION.check(world, words)

    def adapt(world):
        world.whistles = 100

    state = Table(paddock.GAME).play("whistle", "name orchard").state
    world = world_at(replace(SIMULATION, check=check, adapt=adapt), state, state.tick)
    assert (world.name, world.whistles) == ("orchard", 100)


def test_inputs_never_pile_up_in_a_world_that_stands_still():
    table = Table(paddock.GAME).play(*["stop"] * (MOST_INPUTS + 1))
    assert len(table.state.inputs) == 1


def test_a_clock_that_leaps_runs_one_minute_and_no_more():
    table = Table(paddock.GAME)
    table.switch(RESUME)
    table.wait(24 * 3600 * 1000)

    assert table.view(0).tick == 1200
    assert sum(isinstance(entry.event, Checkpoint) for entry in table.entries) == 2
