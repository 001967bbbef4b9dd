"""How the scripted trader picks a cargo: by prices it has seen, or else by who wants what.

It never smuggles.
"""

from domain.games.wayfarer.view import Stall, View

MOST_JUMPS = 2
POCKET_MONEY = 120

# What it expects of a port that it has not seen, and to lose by moving both markets, in percent.
HOPED_FOR, SLIPPAGE = 120, 12


def next_step(view: View) -> str | None:
    if view.cargo and not view.course:
        good, tonnes = next(iter(view.cargo.items()))
        return f"sell {good} {tonnes}"
    if view.cargo:
        return None

    near = [name for name, route in view.routes.items() if len(route.stops) <= MOST_JUMPS]
    deals = [
        (_gain(view, stall, name) / len(view.routes[name].stops), good, name)
        for name in view.course[-1:] or near
        for good, stall in view.stalls.items()
        if not stall.is_banned and _tonnes(view, stall)
    ]
    gain, good, name = max(deals, default=(0, "", ""))
    if gain <= 0:
        return None
    if not view.course:
        return f"plot {name}"
    return f"buy {good} {_tonnes(view, view.stalls[good])}"


def _tonnes(view: View, stall: Stall) -> int:
    budget = max(view.credits - POCKET_MONEY, 0)
    return min(view.room, budget * 100 // (stall.ask * (100 + SLIPPAGE)))


def _gain(view: View, stall: Stall, name: str) -> int:
    systems = view.galaxy.systems
    if any(systems[stop].government in stall.banned_by for stop in view.routes[name].stops):
        return 0

    is_wanted = systems[name].economy in stall.wanted_by
    price = stall.seen.get(name, stall.usual * HOPED_FOR // 100 if is_wanted else 0)
    return (price * (100 - SLIPPAGE) // 100 - stall.ask) * _tonnes(view, stall)
