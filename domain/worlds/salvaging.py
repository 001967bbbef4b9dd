"""As much as can be had of a world whose inputs or ticks raise, as they may under later code."""

from contextlib import suppress
from typing import Any

import msgspec

from domain.worlds.log import State
from domain.worlds.running import obey, opened
from domain.worlds.simulation import AnySimulation


def salvaged(simulation: AnySimulation, state: State, tick: int) -> Any:
    assert state.base is not None
    world = opened(simulation, state.base)
    actions = [None, *(each.action for each in state.inputs)]
    ends = [*(each.tick for each in state.inputs), tick]

    for action, end in zip(actions, ends, strict=True):
        world = _after_stretch(simulation, world, action, end)
    return world


def _after_stretch(simulation: AnySimulation, world: Any, action: str | None, end: int) -> Any:
    """An input and the ticks up to the next one; or else the ticks alone; or else neither."""
    before = msgspec.json.encode(world)

    for attempt in (action, None) if action else (None,):
        with suppress(Exception):
            if attempt:
                obey(simulation, world, attempt)
            while world.tick < end:
                simulation.step(world)
            return world
        world = simulation.load(before)

    world.tick = end
    return world
