"""Working a belt. It gives a few loads, and fills again only while the ship is away."""

from domain.games.wayfarer import days
from domain.games.wayfarer.events import Mined
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn, first_obstacle
from domain.games.wayfarer.world import World
from domain.messages import Message


def digs_left(world: World, state: State) -> int:
    return max(world.numbers.environment.mining.digs - state.market.dug, 0)


def deed(world: World, state: State) -> Deed:
    fuel = world.numbers.environment.mining.fuel
    obstacle = first_obstacle(
        not state.system.has_belt and Message("no-belt"),
        not digs_left(world, state) and Message("belt-empty"),
        not state.room and Message("hold-full"),
        state.ship.fuel < fuel and Message("short-of-fuel", fuel=fuel),
    )
    return Deed("mine", _mine, obstacle)


def _mine(turn: Turn) -> None:
    numbers, ship = turn.world.numbers.environment.mining, turn.state.ship
    turn.add(Mined(numbers.fuel))

    if turn.random.chance(numbers.rare_percent * (1 + ship.fitted("scanner").power)):
        turn.stow(numbers.rare_good, 1)
    tonnes = turn.random.between(numbers.least, numbers.most) + ship.fitted("weapon").grade
    turn.stow(numbers.good, tonnes)
    days.pass_days(turn, 1)
