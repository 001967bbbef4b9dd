"""What an upgrade is worth: the same save is played twice, once with it and once without."""

from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from domain.games.idle import bot
from domain.games.idle.book import Book
from domain.games.idle.passing import advance
from domain.games.idle.study.playing import VISIT_MILLIS, Offer, Player
from domain.games.idle.view import View
from domain.units import MINUTE, Millis

TRIAL_VISITS = 5

# Both players get it, so that neither is ever short of coins for inputs.
FLOAT = 10**12


class Payback(NamedTuple):
    """`gain` is the extra coins a minute, as a mean over the `tasks`."""

    tasks: list[str]
    price: int
    gain: float

    @property
    def minutes(self) -> float | None:
        return self.price / self.gain if self.gain > 0 else None


def payback(book: Book, upgrade: str, offer: Offer) -> Payback:
    state = replace(advance(offer.state, Millis(offer.now)), pack={}, bank={}, coins=FLOAT)
    tasks = _best_paid(Player(book, "trial", state, offer.now).look(), upgrade)

    def extra(task: str) -> int:
        plain, equipped = (Player(book, "trial", state, offer.now) for _ in range(2))
        equipped.act(f"upgrade {upgrade}")
        return _takings(equipped, task) - _takings(plain, task)

    minutes = TRIAL_VISITS * VISIT_MILLIS / MINUTE
    return Payback(tasks, book.balance.prices[upgrade], mean(map(extra, tasks)) / minutes)


def _best_paid(view: View, upgrade: str) -> list[str]:
    """One task of each kind of work that the upgrade improves."""
    skills = {bonus.skill for bonus in view.upgrades[upgrade].bonuses} - {""} or view.skills
    tasks = sorted(bot.supplied_tasks(view), key=lambda name: view.tasks[name].worth)
    best = {view.tasks[name].kind: name for name in tasks if view.tasks[name].skill in skills}
    return sorted(best.values()) or tasks[-1:]


def _takings(player: Player, task: str) -> int:
    """Coins made by keeping at one task. Supplies that are left over count at their cost."""
    before = player.state.coins
    view = player.look()
    for _ in range(TRIAL_VISITS):
        for action in bot.set_about(view, task, None) or ():
            player.act(action)

        player.now += VISIT_MILLIS
        player.act("collect")
        for item in player.state.pack | player.state.bank:
            if not _is_supply(view, task, item):
                player.act(f"sell {item}")
        view = player.look()

    left = sum(count * view.items[item].cost for item, count in view.pack.items())
    return view.coins + left - before


def _is_supply(view: View, task: str, item: str) -> bool:
    row = view.tasks[task]
    return item in row.inputs or (row.kind == "fight" and view.items[item].heals > 0)
