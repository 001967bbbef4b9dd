"""Selling, buying, banking and using items."""

from collections.abc import Mapping

from domain.games.idle import events, obstacles
from domain.games.idle.events import Change, IdleEvent
from domain.games.idle.naming import EVERYTHING, choose
from domain.games.idle.orders import Order
from domain.games.idle.standing import Standing, is_usable
from domain.games.idle.state import State, added
from domain.games.idle.terms import Boost
from domain.messages import Message
from domain.refusal import require
from domain.units import MINUTE, Millis


def sell(standing: Standing, order: Order) -> list[IdleEvent]:
    book, state, prices = standing.book, standing.state, standing.prices
    held = added(state.pack, state.bank).items()
    stock = {item: count for item, count in held if item in book.items}
    goods = _picked(standing, order, "held", stock)

    coins, gluts = 0, {}
    for name, count in goods.items():
        item = book.items[name]
        drift, _ = prices.drift(item)
        coins += prices.revenue(item, drift, count)
        gluts[name] = prices.recovered_after(item, count)
    return [events.Sold(state.at, Change(coins, *handed_over(state, goods)), gluts)]


def buy(standing: Standing, order: Order) -> list[IdleEvent]:
    book, state = standing.book, standing.state
    stocked = [item.id for item in book.items.values() if standing.is_stocked(item)]
    item = book.items[choose(book, order.name, "stocked", stocked, stocked)]
    drift, _ = standing.prices.drift(item)
    cost = standing.prices.cost(item, drift)

    limit = Message("limit-coins", most=state.coins // cost, cost=cost, coins=state.coins)
    if state.room < state.coins // cost:
        limit = Message("limit-room", most=state.room)
    count = order.counted(min(state.room, state.coins // cost), 1, limit)
    return [events.Bought(state.at, Change(-cost * count, {item.id: count}))]


def deposit(standing: Standing, order: Order) -> list[IdleEvent]:
    goods = _picked(standing, order, "packed", standing.state.pack)
    return [events.Banked(standing.state.at, Change(0, _negated(goods), goods))]


def withdraw(standing: Standing, order: Order) -> list[IdleEvent]:
    state = standing.state
    item = choose(standing.book, order.name, "banked", state.bank, state.bank)

    limit = Message("limit-held", most=state.bank[item])
    if state.room < state.bank[item]:
        limit = Message("limit-room", most=state.room)
    most = min(state.room, state.bank[item])
    goods = {item: order.counted(most, most, limit)}
    return [events.Banked(state.at, Change(0, goods, _negated(goods)))]


def use(standing: Standing, order: Order) -> list[IdleEvent]:
    """Another of the same boost makes it last longer."""
    book, state = standing.book, standing.state
    usable = [name for name in state.pack if name in book.items and is_usable(book.items[name])]
    item = book.items[choose(book, order.name, "usable", usable, usable)]
    obstacles.refuse(obstacles.to_use(standing, item))

    boost = None
    if item.boost:
        since = max(state.boosts[item.id].until, state.at) if item.id in state.boosts else state.at
        boost = Boost(item.boost, Millis(since + item.minutes * MINUTE))
    healed = max(min(item.heals, state.most_health - state.health), 0)
    return [events.Used(state.at, item.id, healed, boost)]


def handed_over(state: State, goods: Mapping[str, int]) -> tuple[dict[str, int], dict[str, int]]:
    """The changes to the pack and the bank, when goods come from the pack first."""
    pack = {item: -min(count, state.pack.get(item, 0)) for item, count in goods.items()}
    return added({}, pack), added(_negated(goods), _negated(pack))


def _picked(
    standing: Standing, order: Order, what: str, stock: Mapping[str, int]
) -> dict[str, int]:
    if order.name in EVERYTHING and not order.amount:
        require(standing.sundries, "nothing-spare")
        return standing.sundries

    item = choose(standing.book, order.name, what, stock, stock)
    return {item: order.counted(stock[item], stock[item], Message("limit-held", most=stock[item]))}


def _negated(goods: Mapping[str, int]) -> dict[str, int]:
    return {item: -count for item, count in goods.items()}
