"""A captain's career has no secrets, so the view is the state and what is worked out from it."""

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from domain.games.wayfarer import career
from domain.games.wayfarer.combat import odds
from domain.games.wayfarer.combat.model import FARTHEST, NEAREST, Threat
from domain.games.wayfarer.economy import prices, trading
from domain.games.wayfarer.entries import current, find
from domain.games.wayfarer.galaxy.routes import Route, routes
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.state import State
from domain.games.wayfarer.world import World
from domain.units import Millis, Seat


class Stall(Struct, frozen=True):
    """`seen` is what other ports paid for the good when last seen."""

    ask: int
    bid: int
    usual: int
    is_banned: bool
    wanted_by: tuple[str, ...]
    banned_by: tuple[str, ...]
    seen: dict[str, int]


class Odds(Struct, frozen=True):
    """`hit_by_range` is the chance of a plain shot from each range."""

    hit: int
    hit_by_range: dict[int, int]
    aimed: int
    be_hit: int
    be_hit_evading: int
    flee: int


class View(State, frozen=True):
    """`yard` is the cost of each hull and piece of gear on sale, after trade-in."""

    capital: int = 0
    reputation: int = 0
    routes: dict[str, Route] = field(default_factory=dict)
    stalls: dict[str, Stall] = field(default_factory=dict)
    yard: dict[str, int] = field(default_factory=dict)
    threats: dict[str, Threat] = field(default_factory=dict)
    odds: Odds | None = None


def view(world: World, state: State, seat: Seat | None, now: Millis) -> View:
    if not state.here:
        return View()

    return View(
        **asdict(state),
        capital=career.capital(world, state),
        reputation=career.reputation(state),
        routes=routes(world, state) if state.is_docked else {},
        stalls=_stalls(world, state) if state.is_docked else {},
        yard=_yard(world, state) if state.is_docked else {},
        threats={foe.id: odds.threat(state.ship, foe) for foe in world.numbers.foes},
        odds=_odds(world, state),
    )


def _stalls(world: World, state: State) -> dict[str, Stall]:
    return {good: _stall(world, state, good) for good in trading.goods_listed(world, state)}


def _stall(world: World, state: State, good: str) -> Stall:
    known = find(world.numbers.goods, good)
    elsewhere = {name: market for name, market in state.markets.items() if name != state.here}

    return Stall(
        ask=prices.ask(world, state.market, good),
        bid=prices.bid(world, state.market, good),
        usual=known.price if known else 1,
        is_banned=prices.is_banned(world, state, state.here, good),
        wanted_by=tuple(each.id for each in current(world.numbers.economies) if good in each.wants),
        banned_by=tuple(each.id for each in world.numbers.governments if good in each.bans),
        seen={name: prices.bid(world, market, good) for name, market in elsewhere.items()},
    )


def _yard(world: World, state: State) -> dict[str, int]:
    hulls, gear = yard.hulls_on_sale(world, state), yard.gear_on_sale(world, state)
    costs = {each.id: yard.hull_cost(world, state.ship, each) for each in hulls}
    return costs | {each.id: yard.gear_cost(world, state.ship, each) for each in gear}


def _odds(world: World, state: State) -> Odds | None:
    fight = state.fight
    if fight is None:
        return None

    return Odds(
        hit=odds.to_hit(world, state, fight),
        hit_by_range={
            each: odds.to_hit(world, state, replace(fight, range=each))
            for each in range(NEAREST, FARTHEST + 1)
        },
        aimed=odds.to_hit(world, state, fight, is_aimed=True),
        be_hit=odds.to_be_hit(world, state, fight),
        be_hit_evading=odds.to_be_hit(world, state, fight, is_evading=True),
        flee=odds.to_flee(world, state, fight),
    )
