"""The cheapest ways from here, in today's weather."""

from heapq import heappop, heappush

from msgspec import Struct

from domain.games.wayfarer.environment.conditions import effects_at
from domain.games.wayfarer.state import State
from domain.games.wayfarer.world import World
from domain.units import rounded_up


class Route(Struct, frozen=True, order=True):
    fuel: int = 0
    days: int = 0
    stops: tuple[str, ...] = ()


def leg(world: World, state: State, start: str, end: str) -> Route:
    length = state.galaxy.systems[start].lanes[end]
    effects = effects_at(world, state, end)
    fuel = rounded_up(length * (100 + effects.fuel_percent), 100)
    return Route(fuel, rounded_up(length, state.ship.speed) + effects.days, (end,))


def routes(world: World, state: State) -> dict[str, Route]:
    """To every other system, nearest first."""
    found: dict[str, Route] = {}
    waiting = [(Route(), state.here)]
    while waiting:
        route, name = heappop(waiting)
        if name in found:
            continue

        found[name] = route
        for neighbour in state.galaxy.systems[name].lanes.keys() - found.keys():
            step = leg(world, state, name, neighbour)
            longer = Route(route.fuel + step.fuel, route.days + step.days, route.stops + step.stops)
            heappush(waiting, (longer, neighbour))

    found.pop(state.here)
    return found


def next_leg(world: World, state: State) -> Route | None:
    return leg(world, state, state.here, state.course[0]) if state.course else None
