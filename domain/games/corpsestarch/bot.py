"""The scripted player. It reads the view and nothing else."""

from domain.bots import BotTurn
from domain.games.corpsestarch.economy import MILLI
from domain.games.corpsestarch.shapes import Path
from domain.games.corpsestarch.view import Prospect, View

TOO_SUSPECT_TO_EAT = 70
SAVING_SECONDS = 90
TRIFLE_SECONDS = 20

# A choice that costs something must be this many points safer than a free one.
THRIFT = 30


def choose(turn: BotTurn[View]) -> str:
    wish = next_wish(turn.view, "loyal")
    return wish.action if wish and wish.action in turn.legal else turn.legal[0]


def next_wish(view: View, path: Path) -> Prospect | None:
    """None when there is nothing better to do than press."""
    return _chore(view) or _answer(view, path) or _trip(view) or _purchase(view)


def _chore(view: View) -> Prospect | None:
    chores = [*view.offered("no"), *view.offered("continue", "door"), *view.offered("deliver")]
    if view.suspicion < TOO_SUSPECT_TO_EAT:
        chores += view.offered("eat")
    return next((chore for chore in chores if chore.ready), None)


def _answer(view: View, path: Path) -> Prospect | None:
    def appeal(choice: Prospect) -> tuple[bool, bool, int]:
        safety = choice.chance - THRIFT * (choice.price != "0")
        return choice.path == path, choice.path is None, safety

    choices = [choice for choice in view.offered("choose", "door") if choice.ready]
    return max(choices, key=appeal, default=None)


def _trip(view: View) -> Prospect | None:
    """Somewhere not yet mastered, and otherwise each place in turn."""
    trips = [trip for trip in view.offered("go", "below") if trip.ready]
    untried = [trip for trip in trips if trip.target not in view.marks]
    if untried or not trips:
        return next(iter(untried), None)
    return trips[view.counts.get("trips", 0) % len(trips)]


def _purchase(view: View) -> Prospect | None:
    upgrades = [*view.offered("buy", "works"), *view.offered("buy", "trader")]
    if ready := [upgrade for upgrade in upgrades if upgrade.ready]:
        return ready[0]

    saving = {each.currency for each in upgrades if _wait(view, each) < SAVING_SECONDS}
    line = view.offered("buy", "line")
    for each in line:
        if each.makes != each.currency and each.ready and _is_a_trifle(view, each):
            return each

    for currency in reversed(view.purses):
        producers = [each for each in line if each.makes == each.currency == currency]
        best = min(producers, key=lambda each: _payback(view, each), default=None)
        if best and best.ready and best.currency not in saving:
            return best
    return None


def _wait(view: View, ware: Prospect) -> float:
    purse = view.purses[ware.currency]
    income = int(purse.rate) / MILLI + int(purse.a_press)
    return max(int(ware.price) - int(purse.stock), 0) / max(income, 0.1)


def _is_a_trifle(view: View, ware: Prospect) -> bool:
    """The test for a producer that is paid for in one currency and makes the other."""
    return int(ware.price) * MILLI < TRIFLE_SECONDS * int(view.purses[ware.currency].rate)


def _payback(view: View, producer: Prospect) -> float:
    """Seconds until it is bought and has made its price."""
    gain = max(int(producer.each) * producer.count, 1)
    return _wait(view, producer) + int(producer.price) * MILLI / gain
