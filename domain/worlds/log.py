"""A world's events. Folding them runs no ticks: the state only says what there is to run."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from msgspec import Raw, Struct
from msgspec.structs import replace

from domain.game import Event, GameOptions
from domain.scene.worlds import TICK_MILLIS
from domain.units import Millis
from domain.worlds.geometry import SECOND

CHECKPOINT_TICKS = 60 * SECOND


class Options(GameOptions, frozen=True):
    slot: Literal[1, 2, 3] = 1
    manual: bool = False


class Checkpoint(Event, frozen=True, tag="world.checkpoint.v1"):
    tick: int
    world: Raw


class Saved(Event, frozen=True, tag="world.saved.v1"):
    """A checkpoint as it is shown."""

    tick: int


class Input(Event, frozen=True, tag="world.input.v1"):
    """It takes effect after that tick's systems have run."""

    tick: int
    action: str


class Stepped(Event, frozen=True, tag="world.stepped.v1"):
    tick: int


class Resumed(Event, frozen=True, tag="world.resumed.v1"):
    """The world is at that tick at that time, and goes on with the clock."""

    tick: int
    at: Millis


class Paused(Event, frozen=True, tag="world.paused.v1"):
    tick: int


WorldEvent: TypeAlias = Checkpoint | Input | Stepped | Resumed | Paused


class Base(Struct, frozen=True, dict=True):
    """The latest checkpoint. It keeps what has been run from it, and is dropped with that."""

    tick: int
    world: Raw

    @cached_property
    def runs(self) -> dict[object, Any]:
        return {}


class State(Struct, frozen=True):
    """`tick` is that of the last event. While `running`, the present one follows from the time."""

    manual: bool
    base: Base | None = None
    inputs: tuple[Input, ...] = ()
    tick: int = 0
    running: Resumed | None = None

    @property
    def next_checkpoint(self) -> int:
        return (self.base.tick if self.base else 0) + CHECKPOINT_TICKS

    def tick_at(self, now: Millis) -> int:
        if self.running is None:
            return self.tick

        by_clock = self.running.tick + (now - self.running.at) // TICK_MILLIS
        return max(min(by_clock, self.next_checkpoint), self.tick)

    def time_of(self, tick: int) -> Millis | None:
        if self.running is None:
            return None
        return Millis(self.running.at + (tick - self.running.tick) * TICK_MILLIS)


def initial(options: Options, seats: int) -> State:
    return State(options.manual)


def evolve(state: State, event: WorldEvent) -> State:
    # One `step` can pass the next checkpoint by this much. A forged tick would be run for ever.
    if state.base and event.tick > state.next_checkpoint + CHECKPOINT_TICKS:
        raise ValueError(f"tick {event.tick} is too long after the last checkpoint")

    state = replace(state, tick=event.tick)
    match event:
        case Checkpoint(tick, world):
            return replace(state, base=Base(tick, world), inputs=())
        case Input():
            return replace(state, inputs=(*state.inputs, event))
        case Resumed():
            return replace(state, running=event)
        case Paused():
            return replace(state, running=None)
    return state


def due(state: State) -> Millis | None:
    return state.time_of(state.next_checkpoint)


def reveal(event: WorldEvent, seat: object) -> Event:
    return Saved(event.tick) if isinstance(event, Checkpoint) else event
