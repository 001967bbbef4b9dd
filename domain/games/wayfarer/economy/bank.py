"""Loans. Interest runs by the day, and a bank that is owed too much helps itself."""

from collections.abc import Iterator

from domain.games.wayfarer.events import Banked
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn, first_obstacle, unaffordable
from domain.games.wayfarer.world import World
from domain.messages import Message
from domain.units import rounded_up


def credit_limit(world: World, state: State) -> int:
    return world.rank(state.rank).loan


def debt_after(world: World, debt: int, days: int) -> int:
    numbers = world.numbers.bank
    for _ in range(days):
        if debt < numbers.most_debt:
            debt += rounded_up(debt * numbers.per_mille_a_day, 1000)
    return debt


def deeds(world: World, state: State) -> Iterator[Deed]:
    limit = credit_limit(world, state)
    obstacle = Message("no-more-credit", limit=limit) if state.debt >= limit else None
    yield Deed("borrow", _borrow, obstacle, max(limit - state.debt, 0))

    obstacle = first_obstacle(not state.debt and Message("no-debt"), unaffordable(state, 1))
    yield Deed("repay", _repay, obstacle, min(state.debt, state.credits))


def collect(turn: Turn) -> None:
    state = turn.state
    excess = state.debt - credit_limit(turn.world, state)
    seized = min(excess, state.credits * turn.world.numbers.bank.seized_percent // 100)
    if seized > 0:
        turn.add(Banked(-seized, is_forced=True))


def _borrow(turn: Turn, amount: int) -> None:
    turn.add(Banked(amount))


def _repay(turn: Turn, amount: int) -> None:
    turn.add(Banked(-amount))
