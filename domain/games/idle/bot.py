"""A player who follows the quests, trains what they need, and buys what it can afford."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.actions import is_listed
from domain.bots import BotTurn
from domain.games.idle.view import View
from domain.units import MINUTE, rounded_up

# It lays in inputs and food for so long, and does not start on less than the smallest batch.
STOCK_MILLIS = 3 * MINUTE
SMALLEST_BATCH = 10
FOOD_KEPT = 10


class Aim(NamedTuple):
    """Cycles of a task, or no set number of them, and why they are needed."""

    task: str
    cycles: int | None
    reason: str


class Plan(NamedTuple):
    """Actions that can be sent one after another. After a `final` plan it is time to wait."""

    actions: list[str]
    reason: str = ""
    is_final: bool = False


def choose(turn: BotTurn[View]) -> str:
    actions = plan(turn.view).actions
    return actions[0] if actions and is_listed(actions[0], turn.legal) else "collect"


def plan(view: View) -> Plan:
    if reward := next(_rewards(view), None):
        return Plan([reward])

    aim = _aim(view)
    if sales := list(_sales(view, aim)):
        return Plan(sales)
    if view.can_prestige:
        return Plan(["prestige"])
    if boost := next(_boosts(view), None):
        return Plan([boost])

    actions = set_about(view, aim.task, aim.cycles)
    if actions is None:
        aim = _earning(view)
        actions = set_about(view, aim.task, None)
    return Plan(actions or [], aim.reason, is_final=True)


def set_about(view: View, task: str, cycles: int | None) -> list[str] | None:
    """Buys what the task uses up, and starts it. None if too little of it could be done."""
    row = view.tasks[task]
    is_under_way = view.activity is not None and view.activity.task == task
    wanted = min(cycles or STOCK_MILLIS, rounded_up(STOCK_MILLIS, row.millis))
    if row.obstacle in ("room", "strength"):
        return None

    for batch in range(wanted, min(wanted, SMALLEST_BATCH) - 1, -1):
        purchases = _supplies(view, task, batch)
        if purchases is not None:
            is_counted = cycles is not None and row.kind == "craft"
            start = f"{row.kind} {task} {batch}" if is_counted else f"{row.kind} {task}"
            return purchases if is_under_way and not is_counted else [*purchases, start]
    return None


def _rewards(view: View) -> Iterator[str]:
    yield from (f"claim {quest}" for quest in view.claimable)
    yield from (f"upgrade {upgrade}" for upgrade in view.affordable)
    yield from (f"learn {perk}" for perk in view.learnable)


def _boosts(view: View) -> Iterator[str]:
    for name in view.pack:
        item = view.items.get(name)
        if item and item.boost and item.spare and name not in view.boosts:
            yield f"use {name}"


def _sales(view: View, aim: Aim) -> Iterator[str]:
    needed = view.tasks[aim.task].inputs
    is_fighting = view.tasks[aim.task].kind == "fight"
    for name in view.pack:
        item = view.items.get(name)
        if item is None or name in needed or (item.heals and is_fighting):
            continue
        kept = FOOD_KEPT if item.heals else bool(item.boost)
        if item.spare > kept:
            yield f"sell {name} {item.spare - kept}"


def _aim(view: View) -> Aim:
    for quest in view.quests.values():
        for goal in quest.unmet:
            missing = goal.need - goal.have
            if goal.is_delivery:
                return _obtaining(view, goal.subject, missing)
            return _doing(view, goal.subject, missing)
    return _earning(view)


def _obtaining(view: View, item: str, count: int) -> Aim:
    if item in view.tasks:
        return _doing(view, item, count)

    sources = [name for name, task in view.tasks.items() if item in task.drops]
    if not sources:
        return _earning(view)
    best = min(sources, key=lambda name: view.tasks[name].drops[item] * view.tasks[name].millis)
    return _doing(view, best, count * view.tasks[best].drops[item])


def _doing(view: View, task: str, cycles: int) -> Aim:
    if task not in view.tasks:
        return _earning(view)

    row = view.tasks[task]
    if not view.has_learnt(task) or row.obstacle == "strength":
        return _training(view, row.skill)

    for item, amount in row.inputs.items():
        missing = amount * cycles - view.held(item)
        if missing > 0 and not view.items[item].cost:
            return _obtaining(view, item, missing)
    return Aim(task, cycles, f"{row.kind} {task}")


def _training(view: View, skill: str) -> Aim:
    tasks = [name for name in supplied_tasks(view) if view.tasks[name].skill == skill]
    if not tasks:
        return _earning(view)
    best = max(tasks, key=lambda name: view.tasks[name].xp / view.tasks[name].millis)
    return Aim(best, None, f"train {skill}")


def _earning(view: View) -> Aim:
    tasks = [name for name in supplied_tasks(view) if view.tasks[name].kind == "gather"]
    return Aim(max(tasks, key=lambda name: view.tasks[name].worth), None, "earn coins")


def supplied_tasks(view: View) -> Iterator[str]:
    """Those that can be kept up with what the market sells."""
    for name, task in view.tasks.items():
        is_stocked = all(view.items[item].cost for item in task.inputs)
        if is_stocked and view.has_learnt(name) and task.obstacle != "strength":
            yield name


def _supplies(view: View, task: str, cycles: int) -> list[str] | None:
    row = view.tasks[task]
    missing = {item: each * cycles - view.pack.get(item, 0) for item, each in row.inputs.items()}
    if row.damage and (row.lasts or 0) < cycles:
        missing = _food(view, row.damage, cycles - (row.lasts or 0))

    actions, coins, room = [], view.coins, view.room - SMALLEST_BATCH
    for item, count in missing.items():
        fetched = max(min(count, view.bank.get(item, 0)), 0)
        bought = max(count - fetched, 0)
        coins -= bought * view.items[item].cost
        room -= fetched + bought
        if count > 0 and (coins < 0 or room < 0 or (bought and not view.items[item].cost)):
            return None

        actions += [f"withdraw {item} {fetched}"] if fetched else []
        actions += [f"buy {item} {bought}"] if bought else []
    return actions


def _food(view: View, damage: int, fights: int) -> dict[str, int]:
    """The cheapest way to last so many more fights."""
    heals = {
        name: min(item.heals, view.most_health - damage)
        for name, item in view.items.items()
        if item.heals and item.cost
    }
    best = sorted(heals, key=lambda name: view.items[name].cost / heals[name])[:1]
    return {name: rounded_up(damage * fights, heals[name]) for name in best}
