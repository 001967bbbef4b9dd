"""What stands in the way of an action. The view names the obstacle, and a refusal tells it."""

from domain.games.idle.book import Task
from domain.games.idle.naming import named
from domain.games.idle.shapes import Item, Perk, Quest, Upgrade
from domain.games.idle.standing import Standing
from domain.games.idle.terms import Cycle
from domain.messages import Message
from domain.refusal import illegal
from domain.units import HOUR

LONGEST_BOOST = 8 * HOUR


def refuse(obstacle: Message | None) -> None:
    if obstacle:
        raise illegal(obstacle.key, **obstacle.values)


def to_zone(standing: Standing, zone: str) -> Message | None:
    if zone in standing.zones:
        return None
    book = standing.book
    quest = named(book, book.zones[zone].after or zone)
    return Message("needs-zone", zone=named(book, zone), quest=quest, ids=", ".join(standing.zones))


def to_task(standing: Standing, task: Task, cycle: Cycle) -> Message | None:
    state = standing.state
    if task.zone and (closed := to_zone(standing, task.zone)):
        return closed
    if unskilled := _to_level(standing, task.skill, task.level):
        return unskilled

    for item, amount in task.inputs.items():
        if (have := state.pack.get(item, 0)) < amount:
            name, source = named(standing.book, item), source_of(standing, item)
            return Message("needs-inputs", name=name, have=have, need=amount, source=source)

    if cycle.room > standing.room and not state.terms.has_porter:
        return Message("needs-room")
    if cycle.damage >= state.most_health:
        return Message("needs-strength", damage=cycle.damage, most=state.most_health)
    if cycle.damage and not standing.fights_left(cycle.damage):
        return Message("needs-health", damage=cycle.damage, health=state.health)
    return None


def to_upgrade(standing: Standing, upgrade: Upgrade) -> Message | None:
    if waiting := to_sequel(standing, upgrade.after):
        return waiting
    for skill, level in upgrade.levels.items():
        if unskilled := _to_level(standing, skill, level):
            return unskilled
    return to_spending(standing, standing.price(upgrade))


def to_spending(standing: Standing, price: int) -> Message | None:
    coins = standing.state.coins
    return Message("needs-coins", price=price, coins=coins) if price > coins else None


def to_sequel(standing: Standing, quest: str) -> Message | None:
    if standing.is_past(quest):
        return None
    return Message("needs-quest", quest=named(standing.book, quest))


def to_claim(standing: Standing, quest: Quest) -> Message | None:
    book, state = standing.book, standing.state
    for task, need in quest.deeds.items():
        if (have := state.done.get(task, 0)) < need:
            action = f"{book.tasks[task].kind} {task}"
            name = named(book, task)
            return Message("needs-deeds", name=name, have=have, need=need, action=action)

    for item, need in quest.deliver.items():
        if (have := state.held(item)) < need:
            name, source = named(book, item), source_of(standing, item)
            return Message("needs-goods", name=name, have=have, need=need, source=source)
    return None


def to_perk(standing: Standing, perk: Perk) -> Message | None:
    legacy, price = standing.state.legacy, standing.perk_price(perk)
    if legacy.perks.get(perk.id, 0) >= perk.ranks:
        return Message("perk-mastered", name=named(standing.book, perk.id))
    if price > legacy.embers:
        return Message("needs-embers", price=price, embers=legacy.embers)
    return None


def to_use(standing: Standing, item: Item) -> Message | None:
    state = standing.state
    if item.boost is None:
        return Message("health-full") if state.health >= state.most_health else None

    running = state.boosts.get(item.id)
    if running and running.until - state.at >= LONGEST_BOOST:
        return Message("boost-full", hours=LONGEST_BOOST // HOUR)
    return None


def source_of(standing: Standing, item: str) -> Message:
    """The action that would bring an item."""
    book = standing.book
    if standing.state.bank.get(item) and not standing.state.pack.get(item):
        return Message("source", action=f"withdraw {item}")

    task = book.sources.get(item)
    action = f"{task.kind} {task.id}" if task else f"buy {item}"
    if task and standing.is_stocked(book.items[item]):
        return Message("source-or-market", action=action, item=item)
    return Message("source", action=action)


def _to_level(standing: Standing, skill: str, level: int) -> Message | None:
    have = standing.state.skill(skill).level
    if have >= level:
        return None
    return Message("needs-level", skill=named(standing.book, skill), level=level, have=have)
