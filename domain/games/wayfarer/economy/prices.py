"""What a tonne costs.

A port's prices are fixed when the ship docks, and then move along one ladder with its trades.
Each rung sells for more than it buys, so no dealing in one place can gain, however long the stay.
"""

from domain.games.wayfarer.economy.model import Good, Market
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.state import State
from domain.games.wayfarer.world import World
from domain.randomness import Random
from domain.units import rounded_up

LOWEST_PER_MILLE = 200


def is_banned(world: World, state: State, name: str, good: str) -> bool:
    government = find(world.numbers.governments, state.galaxy.systems[name].government)
    return government is not None and good in government.bans


def contraband(world: World, state: State) -> dict[str, int]:
    cargo = state.cargo.items()
    return {good: tonnes for good, tonnes in cargo if is_banned(world, state, state.here, good)}


def market_today(world: World, state: State, name: str) -> Market:
    last = state.markets.get(name, Market())
    days = state.day - last.day
    kept = (1 - world.numbers.market.recovery_percent / 100) ** days
    bought = {good: int(tonnes * kept) for good, tonnes in last.bought.items()}

    # Counted on the calendar, so that frequent visits lose no part of a period.
    period = world.numbers.environment.mining.days_to_recover
    refilled = state.day // period - last.day // period

    return Market(
        day=state.day,
        prices={good.id: _price(world, state, name, good) for good in world.numbers.goods},
        bought={good: tonnes for good, tonnes in bought.items() if tonnes},
        dug=max(last.dug - refilled, 0),
    )


def ask(world: World, market: Market, good: str, tonne: int = 0) -> int:
    """The price of buying one more, after `tonne` others."""
    spread = world.numbers.market.spread_percent
    return rounded_up(_rung(world, market, good, tonne) * (100 + spread), 100_000)


def bid(world: World, market: Market, good: str, tonne: int = 0) -> int:
    spread = world.numbers.market.spread_percent
    return _rung(world, market, good, -1 - tonne) * (100 - spread) // 100_000


def cost(world: World, market: Market, good: str, tonnes: int) -> int:
    return sum(ask(world, market, good, tonne) for tonne in range(tonnes))


def proceeds(world: World, market: Market, good: str, tonnes: int) -> int:
    return sum(bid(world, market, good, tonne) for tonne in range(tonnes))


def affordable(world: World, state: State, good: str) -> int:
    left, room, market = state.credits, state.room, state.market
    if room * ask(world, market, good, room) <= left:
        return room

    for tonne in range(room):
        left -= ask(world, market, good, tonne)
        if left < 0:
            return tonne
    return room


def _rung(world: World, market: Market, good: str, offset: int) -> int:
    """In thousandths of a credit. A good that the port does not know goes for scrap."""
    steps = market.bought.get(good, 0) + offset
    per_mille = max(1000 + steps * world.numbers.market.per_mille_a_tonne, LOWEST_PER_MILLE)
    return market.prices.get(good, 2) * per_mille


def _price(world: World, state: State, name: str, good: Good) -> int:
    numbers = world.numbers.market
    local = Random(f"{state.galaxy.key}/{name}/{good.id}")
    percents = [100 + local.between(-numbers.local_percent, numbers.local_percent)]

    economy = find(world.numbers.economies, state.galaxy.systems[name].economy)
    if is_banned(world, state, name, good.id):
        percents.append(numbers.banned_percent)
    elif economy and good.id in economy.makes:
        percents.append(numbers.made_percent)
    elif economy and good.id in economy.wants:
        percents.append(numbers.wanted_percent)

    for story in state.news:
        if story.system == name and (kind := find(world.numbers.news, story.kind)):
            percents.append(kind.prices.get(good.id, 100))

    price = good.price
    for percent in percents:
        price = rounded_up(price * percent, 100)
    return price
