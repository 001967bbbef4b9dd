"""The world at a tick, from a checkpoint and the inputs after it.

To its callers this is a pure function. It remembers how far it has got, so that the next tick
costs one step, and a look back costs a few seconds of them at most.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from domain.refusal import Refusal
from domain.worlds.geometry import SECOND
from domain.worlds.log import Base, Input, State
from domain.worlds.simulation import AnySimulation

KEYFRAME_TICKS = 5 * SECOND

Inputs = tuple[Input, ...]


class Keyframe(NamedTuple):
    tick: int
    obeyed: Inputs
    world: bytes


def world_at(simulation: AnySimulation, state: State, tick: int) -> Any:
    """Not to be changed or kept: the next call may move it on."""
    run = _run_of(simulation, state)
    for _ in run.towards(state.inputs, tick):
        pass
    return run.world


def steps_to(simulation: AnySimulation, state: State, tick: int) -> Iterator[None]:
    """Does the work of `world_at` a step at a time, for a caller that has others to serve."""
    return _run_of(simulation, state).towards(state.inputs, tick)


def opened(simulation: AnySimulation, base: Base) -> Any:
    world = simulation.load(base.world)
    if world.tick != base.tick:
        raise ValueError(f"the checkpoint of tick {base.tick} holds a world at tick {world.tick}")

    if simulation.adapt:
        simulation.adapt(world)
    return world


def obey(simulation: AnySimulation, world: Any, action: str) -> None:
    # Later rules may refuse what earlier ones took.
    with suppress(Refusal):
        simulation.obey(world, simulation.check(world, action.split()).split())
    simulation.audit(world)


def _run_of(simulation: AnySimulation, state: State) -> "Run":
    assert state.base is not None
    run: Run | None = state.base.runs.get(simulation)
    if run is None:
        run = state.base.runs[simulation] = Run(simulation, state.base)
    return run


class Run:
    def __init__(self, simulation: AnySimulation, base: Base) -> None:
        self._simulation = simulation
        self.world = opened(simulation, base)
        self._obeyed: Inputs = ()
        self._is_sound = True
        self._keyframes = [self._keyframe()]

    def towards(self, inputs: Inputs, tick: int) -> Iterator[None]:
        """Another caller may move the world between two steps, so each one looks afresh."""
        while True:
            if not (self._is_sound and _leads_to(self.world.tick, self._obeyed, inputs, tick)):
                self._rewind(inputs, tick)

            # A step that raises leaves the world half changed.
            self._is_sound = False
            self._obey_due(inputs)
            has_arrived = self.world.tick >= tick
            if not has_arrived:
                self._step()
            self._is_sound = True

            if has_arrived:
                return
            yield

    def _obey_due(self, inputs: Inputs) -> None:
        simulation, world = self._simulation, self.world
        count = len(self._obeyed)

        while count < len(inputs) and inputs[count].tick <= world.tick:
            obey(simulation, world, inputs[count].action)
            count += 1
            self._obeyed = inputs[:count]

    def _step(self) -> None:
        self._simulation.step(self.world)
        if self.world.tick >= self._keyframes[-1].tick + KEYFRAME_TICKS:
            self._keyframes.append(self._keyframe())

    def _keyframe(self) -> Keyframe:
        return Keyframe(self.world.tick, self._obeyed, msgspec.json.encode(self.world))

    def _rewind(self, inputs: Inputs, tick: int) -> None:
        keyframes = self._keyframes
        while len(keyframes) > 1 and not _leads_to(*keyframes[-1][:2], inputs, tick):
            keyframes.pop()

        self.world = self._simulation.load(keyframes[-1].world)
        self._obeyed = keyframes[-1].obeyed


def _leads_to(reached: int, obeyed: Inputs, inputs: Inputs, tick: int) -> bool:
    count = len(obeyed)
    if reached > tick or inputs[:count] != obeyed:
        return False
    return count == len(inputs) or inputs[count].tick >= reached
