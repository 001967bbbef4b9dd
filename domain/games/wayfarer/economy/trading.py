"""Buying and selling."""

from collections.abc import Iterator
from functools import partial

from domain.games.wayfarer.economy import prices
from domain.games.wayfarer.entries import current
from domain.games.wayfarer.events import Traded
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn, first_obstacle, unaffordable
from domain.games.wayfarer.world import World
from domain.messages import Message


def goods_on_sale(world: World, state: State) -> list[str]:
    return [good.id for good in current(world.numbers.goods) if good.id in state.market.prices]


def goods_listed(world: World, state: State) -> list[str]:
    return list(dict.fromkeys([*goods_on_sale(world, state), *sorted(state.cargo)]))


def deeds(world: World, state: State) -> Iterator[Deed]:
    on_sale = goods_on_sale(world, state)
    for good in goods_listed(world, state):
        is_sold = good in on_sale and not prices.is_banned(world, state, state.here, good)
        obstacle = first_obstacle(
            not is_sold and Message("not-on-sale"),
            not state.room and Message("hold-full"),
            unaffordable(state, prices.ask(world, state.market, good)),
        )
        most = 0 if obstacle else prices.affordable(world, state, good)
        yield Deed(f"buy {good}", partial(_buy, good), obstacle, most)

        held = state.cargo.get(good, 0)
        obstacle = None if held else Message("none-aboard")
        yield Deed(f"sell {good}", partial(_sell, good), obstacle, held)


def _buy(good: str, turn: Turn, tonnes: int) -> None:
    turn.add(Traded(good, tonnes, -prices.cost(turn.world, turn.state.market, good, tonnes)))


def _sell(good: str, turn: Turn, tonnes: int) -> None:
    turn.add(Traded(good, -tonnes, prices.proceeds(turn.world, turn.state.market, good, tonnes)))
