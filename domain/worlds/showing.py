"""A world as an ordinary view and scene: for agents, replays and programs that do not follow it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from domain.bots import BotTurn, random_action
from domain.game import Event
from domain.messages import Speaker
from domain.scene import Amount, Column, Move, Preset, Scene
from domain.scene.notation import clock_text
from domain.scene.worlds import TICK_MILLIS, Picture
from domain.stage import Stage
from domain.units import Millis, Seat
from domain.worlds.geometry import SECOND
from domain.worlds.log import Input, Paused, Resumed, Saved, State
from domain.worlds.pictures import still_of, viewport_of
from domain.worlds.rules import STEPS
from domain.worlds.running import world_at
from domain.worlds.simulation import AnySimulation

LINES: dict[type[Event], str] = {
    Saved: "log-world-saved",
    Resumed: "log-world-resumed",
    Paused: "log-world-paused",
}


class View(Struct, frozen=True):
    """There is no panel or picture before the first checkpoint."""

    tick: int
    manual: bool
    panel: Any = None
    picture: Picture | None = None


def view(simulation: AnySimulation, state: State, seat: Seat | None, now: Millis) -> View:
    if state.base is None:
        return View(0, state.manual)

    world = world_at(simulation, state, state.tick_at(now))
    still = still_of(simulation.picture(world))
    return View(world.tick, state.manual, simulation.panel(world), still)


def scene(simulation: AnySimulation, view: View, stage: Stage) -> Scene:
    if view.picture is None:
        return Scene(Column(()), stage.say("world-waking"))

    overlay = overlay_of(simulation, view.panel, stage)
    viewport = viewport_of(view.picture, simulation.atlas_for(stage.say))
    return replace(overlay, table=Column((viewport, overlay.table)))


def overlay_of(simulation: AnySimulation, panel: object, stage: Stage) -> Scene:
    """All of the scene but the picture."""
    overlay = simulation.scene(panel, stage)
    if str(STEPS) not in stage.legal:
        return overlay if stage.legal else replace(overlay, moves=())

    presets = tuple(Preset(str(count), count) for count in (1, SECOND, 5 * SECOND))
    amount = Amount(STEPS.low, STEPS.high, presets=presets)
    step = Move(STEPS.verb, label=stage.say("do-step"), amount=amount)
    return replace(overlay, moves=(*overlay.moves, step))


def narrate(event: Event, stage: Stage) -> str | None:
    if isinstance(event, Input):
        return f"{clock_text(event.tick * TICK_MILLIS)} {event.action}"
    return stage.say(LINES[type(event)]) if type(event) in LINES else None


def summary(simulation: AnySimulation, view: View, say: Speaker) -> str:
    return f"{simulation.summary(view.panel, say)} · {clock_text(view.tick * TICK_MILLIS)}"


def wander(turn: BotTurn[View]) -> str:
    return random_action(turn.legal, turn.random)
