"""A scripted captain. It sees only the view."""

from typing import Literal, TypeAlias

from domain.actions import is_listed
from domain.bots import BotTurn
from domain.games.wayfarer.pilot import dealing
from domain.games.wayfarer.quests.model import Contract
from domain.games.wayfarer.view import View

Calling: TypeAlias = Literal["trading", "contracts", "bounties"]

# Shares of the whole, in percent.
BATTERED, WORN = 25, 80

# A hunter arms before saving, and keeps this much in hand for fuel and repairs.
ARMS = ("bodkin", "gauze")
POCKET_MONEY = 200


def choose(turn: BotTurn[View]) -> str:
    return next_action(turn.view, turn.legal, "trading")


def next_action(view: View, legal: list[str], calling: Calling) -> str:
    if view.fight:
        return _fight(view, calling)
    if view.tale:
        # Encounters put the cautious choice last.
        return legal[-1]
    if view.question:
        return legal[0]

    action = _upkeep(view, legal) or _work(view, calling)
    if is_listed(action, legal):
        return action
    return next((each for each in ("refuel", "work", "jump") if each in legal), _roam(view))


def _fight(view: View, calling: Calling) -> str:
    fight, ship = view.fight, view.ship
    assert fight is not None
    staying_power = (ship.plating + fight.shield) * ship.fitted("weapon").power
    is_outgunned = staying_power < (fight.plating + fight.foe_shield) * fight.power

    if is_outgunned and ship.plating * 100 < ship.most_plating * BATTERED:
        return "surrender"
    if is_outgunned and fight.contract is None:
        return "flee"
    if fight.range > ship.fitted("weapon").best_range:
        return "close"

    is_about_to_run = fight.plating * 2 < fight.most_plating and "engines" not in fight.crippled
    return "aim engines" if calling == "bounties" and is_about_to_run else "fire"


def _upkeep(view: View, legal: list[str]) -> str | None:
    is_worn = view.ship.plating * 100 < view.ship.most_plating * WORN
    loan = f"borrow {POCKET_MONEY}"
    if is_worn and "repair" in legal:
        return "repair"
    return loan if is_worn and is_listed(loan, legal) else None


def _work(view: View, calling: Calling) -> str:
    if calling == "trading":
        return dealing.next_step(view) or _roam(view)

    if calling == "bounties":
        for gear in ARMS:
            if 0 < view.yard.get(gear, 0) <= view.credits - POCKET_MONEY:
                return f"fit {gear}"

    if offer := _best_offer(view, calling):
        return f"take {offer.number}"
    for contract in view.contracts if not view.course else ():
        if contract.to == view.here:
            return f"drop {contract.number}"
        return f"plot {contract.to}"
    return _roam(view)


def _best_offer(view: View, calling: Calling) -> Contract | None:
    """One job at a time, and any others that lie on its way."""

    def suits(offer: Contract) -> bool:
        room = {"delivery": view.room, "passenger": view.ship.berths - view.passengers}
        is_on_the_way = not view.course or offer.to in view.course
        is_our_line = (offer.kind == "bounty") == (calling == "bounties")
        if view.threats.get(offer.subject) == "deadly":
            return False
        return is_our_line and is_on_the_way and offer.size <= room.get(offer.kind, 1)

    def worth(offer: Contract) -> float:
        return offer.pay / len(view.routes[offer.to].stops)

    offers = filter(suits, view.offers) if len(view.contracts) < 3 else iter(())
    return max(offers, key=worth, default=None)


def _roam(view: View) -> str:
    if view.course:
        return "jump"

    def last_seen(name: str) -> int:
        return view.markets[name].day if name in view.markets else 0

    return f"plot {min(view.system.lanes, key=last_seen)}"
