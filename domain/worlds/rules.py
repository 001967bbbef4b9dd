"""What goes into a world's log, and when."""

import msgspec
from msgspec import Raw

from domain.actions import Range, parse_number, words
from domain.game import Context
from domain.refusal import require
from domain.units import Millis, Seat
from domain.worlds.log import (
    CHECKPOINT_TICKS,
    Checkpoint,
    Input,
    Paused,
    Resumed,
    State,
    Stepped,
    WorldEvent,
    due,
)
from domain.worlds.pictures import nearest_called
from domain.worlds.running import world_at
from domain.worlds.salvaging import salvaged
from domain.worlds.simulation import AnySimulation, World

STEPS = Range("step", 1, CHECKPOINT_TICKS)
SEEDS = 1 << 31

# A world that stands still has no minutes to count.
MOST_INPUTS = 500

# A world that is later than this does not rush to catch up.
LATE_MILLIS = 1000


def start(simulation: AnySimulation, state: State, context: Context) -> list[WorldEvent]:
    world = simulation.begin(context.random.below(SEEDS))
    simulation.audit(world)
    return [_checkpoint_of(world)]


def decide(
    simulation: AnySimulation, package: str, state: State, seat: Seat, action: str, context: Context
) -> list[WorldEvent]:
    tick, typed = state.tick_at(context.now), words(action)
    event: WorldEvent

    if typed[:1] == ["step"] and len(typed) <= 2:
        event = Stepped(tick + _steps(state, typed[1:]))
    else:
        world = world_at(simulation, state, tick)
        if typed[:1] == ["approach"] and typed[1:] and not typed[1].isdecimal():
            typed[1:] = [str(nearest_called(simulation, package, world, " ".join(typed[1:])))]
        event = Input(tick, simulation.check(world, typed))

    if tick >= state.next_checkpoint or len(state.inputs) >= MOST_INPUTS:
        return [_checkpoint(simulation, state, tick), event]
    return [event]


def legal(simulation: AnySimulation, state: State, seat: Seat, now: Millis) -> list[str]:
    panel = simulation.panel(world_at(simulation, state, state.tick_at(now)))
    return actions_for(simulation, panel, is_manual=state.manual)


def actions_for(simulation: AnySimulation, panel: object, *, is_manual: bool) -> list[str]:
    listed = simulation.legal(panel)
    return [*listed, str(STEPS)] if is_manual else listed


def keep_time(simulation: AnySimulation, state: State, context: Context) -> list[WorldEvent]:
    deadline, tick = due(state), state.next_checkpoint
    assert deadline is not None

    checkpoint = _checkpoint(simulation, state, tick)
    if context.now > deadline + LATE_MILLIS:
        return [checkpoint, Resumed(tick, context.now)]
    return [checkpoint]


def resume(state: State, tick: int, now: Millis) -> list[WorldEvent]:
    return [Resumed(max(tick, state.tick), now)]


def pause(simulation: AnySimulation, state: State, tick: int) -> list[WorldEvent]:
    tick = max(tick, state.tick)
    if state.base and state.base.tick == tick and not state.inputs:
        return [Paused(tick)]

    try:
        world = world_at(simulation, state, tick)
    except Exception:
        world = salvaged(simulation, state, tick)
    return [_checkpoint_of(world), Paused(tick)]


def _steps(state: State, number: list[str]) -> int:
    require(state.manual, "not-manual")
    count = parse_number(number[0]) if number else 1
    require(count in STEPS.amounts, "step-count", most=STEPS.high)
    return count


def _checkpoint(simulation: AnySimulation, state: State, tick: int) -> Checkpoint:
    return _checkpoint_of(world_at(simulation, state, tick))


def _checkpoint_of(world: World) -> Checkpoint:
    return Checkpoint(world.tick, Raw(msgspec.json.encode(world)))
