"""Setting a course, jumping along it, and docking."""

from collections.abc import Iterator
from functools import partial

from domain.games.wayfarer import days
from domain.games.wayfarer.economy import bank, prices
from domain.games.wayfarer.encounters import meeting
from domain.games.wayfarer.environment.conditions import effects_at, harmful_at, scanner_power
from domain.games.wayfarer.events import Docked, Jumped, Plotted, Surveyed
from domain.games.wayfarer.galaxy.routes import Route, next_leg, routes
from domain.games.wayfarer.quests import contracts
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn
from domain.games.wayfarer.world import World
from domain.messages import Message

# A scanner of this power reads the markets next door.
SURVEYING_POWER = 2


def plot_deeds(world: World, state: State) -> Iterator[Deed]:
    for name in state.galaxy.systems:
        obstacle = Message("already-here") if name == state.here else None
        yield Deed(f"plot {name}", partial(_plot, name), obstacle)


def jump_deed(world: World, state: State) -> Deed:
    leg = next_leg(world, state)
    if leg is None:
        return Deed("jump", partial(_jump, Route()), Message("no-course"))

    is_short = leg.fuel > state.ship.fuel
    obstacle = Message("short-of-fuel", fuel=leg.fuel) if is_short else None
    return Deed("jump", partial(_jump, leg), obstacle)


def dock(turn: Turn) -> None:
    world, state = turn.world, turn.state
    market = prices.market_today(world, state, state.here)
    turn.add(Docked(market, contracts.notice_board(turn)))

    if scanner_power(world, state) >= SURVEYING_POWER:
        clear = [name for name in state.system.lanes if not effects_at(world, state, name).blinds]
        turn.add(Surveyed({name: prices.market_today(world, state, name) for name in clear}))

    contracts.deliver(turn)
    contracts.head_for_the_next(turn)
    bank.collect(turn)


def _plot(name: str, turn: Turn) -> None:
    turn.add(Plotted(routes(turn.world, turn.state)[name].stops))


def _jump(leg: Route, turn: Turn) -> None:
    destination = leg.stops[0]
    effects = effects_at(turn.world, turn.state, destination)
    turn.add(Jumped(destination, leg.fuel, leg.days))

    if effects.damage:
        causes = harmful_at(turn.world, turn.state, destination)
        turn.mend(-turn.random.between(0, effects.damage), causes)
    days.pass_days(turn, leg.days)
    meeting.on_arrival(turn)
