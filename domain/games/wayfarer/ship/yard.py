"""Fuel, repairs, gear and trade-ins."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from domain.games.wayfarer import days
from domain.games.wayfarer.entries import current
from domain.games.wayfarer.events import Serviced
from domain.games.wayfarer.ship.model import (
    RESERVE_FUEL,
    SLOTS,
    Gear,
    Hull,
    Ship,
    built,
    fitting_of,
)
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn, first_obstacle, unaffordable
from domain.games.wayfarer.world import World
from domain.messages import Message

# A yard sells gear of a grade up to its tech level plus this.
GRADES_ABOVE_TECH = 1


def starter(world: World) -> Ship:
    hull = current(world.numbers.hulls)[0]
    free = {gear.slot: fitting_of(gear) for gear in current(world.numbers.gear) if not gear.price}
    return built(hull, free, hull.tank)


def resale(world: World, price: int) -> int:
    return price * world.numbers.yard.trade_in_percent // 100


def hull_worth(world: World, ship: Ship) -> int:
    """Less its repairs, so that a trade-in is never a cheap way to mend it."""
    return resale(world, ship.price) - ship.damage * world.numbers.yard.repair_price


def ship_worth(world: World, ship: Ship) -> int:
    return hull_worth(world, ship) + sum(resale(world, each.price) for each in ship.gear.values())


def hull_cost(world: World, ship: Ship, hull: Hull) -> int:
    return hull.price - hull_worth(world, ship)


def gear_cost(world: World, ship: Ship, gear: Gear) -> int:
    return gear.price - resale(world, ship.fitted(gear.slot).price)


def hulls_on_sale(world: World, state: State) -> list[Hull]:
    hulls = current(world.numbers.hulls)
    return [hull for hull in hulls if hull.tech <= state.system.tech and hull.id != state.ship.hull]


def gear_on_sale(world: World, state: State) -> list[Gear]:
    best = state.system.tech + GRADES_ABOVE_TECH
    stocked = [gear for gear in current(world.numbers.gear) if gear.grade <= best]
    return [
        gear
        for slot in SLOTS
        for gear in stocked
        if gear.slot == slot and gear.id != state.ship.fitted(slot).id
    ]


def affordable_fuel(world: World, state: State) -> int:
    return min(state.ship.tank - state.ship.fuel, state.credits // world.numbers.yard.fuel_price)


def affordable_repairs(world: World, state: State) -> int:
    return min(state.ship.damage, state.credits // world.numbers.yard.repair_price)


def fuel_deeds(world: World, state: State) -> Iterator[Deed]:
    ship = state.ship
    is_full = ship.fuel == ship.tank and Message("tank-full")
    too_dear = unaffordable(state, world.numbers.yard.fuel_price)
    yield Deed("refuel", _refuel, first_obstacle(is_full, too_dear))

    is_stranded = ship.fuel + affordable_fuel(world, state) < RESERVE_FUEL
    yield Deed("work", _work, None if is_stranded else Message("no-need-to-work"))


def repair_deed(world: World, state: State) -> Deed:
    is_whole = not state.ship.damage and Message("hull-whole")
    too_dear = unaffordable(state, world.numbers.yard.repair_price)
    return Deed("repair", _repair, first_obstacle(is_whole, too_dear))


def deeds(world: World, state: State) -> Iterator[Deed]:
    ship = state.ship
    for hull in hulls_on_sale(world, state):
        is_cramped = hull.hold < ship.hold - state.room or hull.berths < state.passengers
        obstacle = first_obstacle(
            is_cramped and Message("hull-too-small"),
            any(each.grade > hull.mounts for each in ship.gear.values()) and Message("gear-stays"),
            unaffordable(state, hull_cost(world, ship, hull)),
        )
        yield Deed(f"hull {hull.id}", partial(_trade_in, hull), obstacle)

    for gear in gear_on_sale(world, state):
        obstacle = first_obstacle(
            gear.grade > ship.mounts and Message("gear-too-big", grade=gear.grade),
            unaffordable(state, gear_cost(world, ship, gear)),
        )
        yield Deed(f"fit {gear.id}", partial(_fit, gear), obstacle)


def _refuel(turn: Turn) -> None:
    ship, units = turn.state.ship, affordable_fuel(turn.world, turn.state)
    cost = units * turn.world.numbers.yard.fuel_price
    turn.add(Serviced("refuel", cost, replace(ship, fuel=ship.fuel + units)))


def _work(turn: Turn) -> None:
    """Paid in fuel, which cannot be sold: it frees a ship and earns nothing."""
    turn.add(Serviced("work", 0, replace(turn.state.ship, fuel=RESERVE_FUEL)))
    days.pass_days(turn, turn.world.numbers.yard.work_days)


def _repair(turn: Turn) -> None:
    ship, points = turn.state.ship, affordable_repairs(turn.world, turn.state)
    cost = points * turn.world.numbers.yard.repair_price
    turn.add(Serviced("repair", cost, replace(ship, plating=ship.plating + points)))


def _trade_in(hull: Hull, turn: Turn) -> None:
    ship = turn.state.ship
    cost = hull_cost(turn.world, ship, hull)
    turn.add(Serviced("hull", cost, built(hull, ship.gear, ship.fuel), hull.id))


def _fit(gear: Gear, turn: Turn) -> None:
    ship = turn.state.ship
    refitted = replace(ship, gear={**ship.gear, gear.slot: fitting_of(gear)})
    turn.add(Serviced("gear", gear_cost(turn.world, ship, gear), refitted, gear.id))
