"""Deliveries, passengers and bounties. Nothing is paid in advance, and parcels cannot be sold."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from domain.games.wayfarer.entries import current
from domain.games.wayfarer.events import Closed, Plotted, Signed
from domain.games.wayfarer.galaxy.routes import Route, routes
from domain.games.wayfarer.quests.model import Closing, Contract, Kind
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn, first_obstacle
from domain.games.wayfarer.world import World
from domain.messages import Message

KINDS: tuple[Kind, ...] = get_args(Kind)


def notice_board(turn: Turn) -> tuple[Contract, ...]:
    """Numbered with the lowest numbers that no signed contract holds, to be short to type."""
    numbers = turn.world.numbers.contracts
    nearby = turn.random.shuffled(list(routes(turn.world, turn.state).values())[: numbers.nearest])
    held = {contract.number for contract in turn.state.contracts}
    free = [n for n in range(1, numbers.on_board + len(held) + 1) if n not in held]

    return tuple(
        _offer(turn, number, KINDS[place % len(KINDS)], nearby[place % len(nearby)])
        for place, number in enumerate(free[: numbers.on_board])
    )


def deeds(world: World, state: State) -> Iterator[Deed]:
    most = world.numbers.contracts.at_once
    for offer in state.offers:
        berths = state.ship.berths - state.passengers
        obstacle = first_obstacle(
            len(state.contracts) >= most and Message("too-many-contracts", most=most),
            offer.kind == "delivery" and offer.size > state.room and Message("hold-full"),
            offer.kind == "passenger" and offer.size > berths and Message("no-berths"),
        )
        yield Deed(f"take {offer.number}", partial(_sign, offer), obstacle)

    for contract in state.contracts:
        yield Deed(f"drop {contract.number}", partial(close, contract, "dropped"))


def deliver(turn: Turn) -> None:
    for contract in turn.state.contracts:
        if contract.to == turn.state.here and contract.kind != "bounty":
            close(contract, "done", turn)


def head_for_the_next(turn: Turn) -> None:
    state = turn.state
    soonest = min(state.contracts, key=lambda contract: contract.due, default=None)
    if soonest and soonest.to != state.here and not state.course:
        turn.add(Plotted(routes(turn.world, state)[soonest.to].stops, is_automatic=True))


def expire(turn: Turn) -> None:
    for contract in turn.state.contracts:
        if contract.due < turn.state.day:
            close(contract, "late", turn)


def close(contract: Contract, closing: Closing, turn: Turn) -> None:
    numbers, is_done = turn.world.numbers.contracts, closing == "done"
    turn.add(Closed(contract, closing, contract.pay if is_done else 0))
    turn.esteem(contract.faction, numbers.standing if is_done else -numbers.disgrace)


def _sign(offer: Contract, turn: Turn) -> None:
    """A course that serves no other contract gives way, since only contracts have deadlines."""
    wanted = {offer.to, *(contract.to for contract in turn.state.contracts)}
    if wanted.isdisjoint(turn.state.course):
        turn.add(Plotted(routes(turn.world, turn.state)[offer.to].stops))
    turn.add(Signed(offer))


def _offer(turn: Turn, number: int, kind: Kind, route: Route) -> Contract:
    state, random, content = turn.state, turn.random, turn.world.numbers
    numbers, to = content.contracts, route.stops[-1]
    danger = state.galaxy.systems[to].danger

    if kind == "delivery":
        subject = random.choice(current(content.parcels)).id
        size = random.between(1, max(state.ship.hold // 2, 1))
        extra = size * numbers.per_tonne * len(route.stops)
    elif kind == "passenger":
        subject = random.choice(current(content.travellers)).id
        size = random.between(1, max(state.ship.berths, 1))
        extra = size * numbers.per_passenger * len(route.stops)
    else:
        outlaws = random.shuffled(foe for foe in current(content.foes) if foe.bounty)
        wanted = random.between(0, danger + max(state.ship.fitted("weapon").grade - 1, 0))
        foe = min(outlaws, key=lambda foe: abs(foe.danger - wanted))
        subject, size, extra = foe.id, 1, foe.bounty * numbers.bounty_percent // 100

    faction = state.system.faction
    percent = 100 + danger * numbers.per_danger_percent + state.standing.get(faction, 0) // 2
    pay = (numbers.fee + route.fuel * numbers.per_light_year + extra) * percent // 100
    due = state.day + route.days + random.between(numbers.spare_days, 2 * numbers.spare_days)
    return Contract(number, kind, subject, size, to, due, pay, faction)
