"""Builds the view as of any moment, without storing anything."""

from functools import lru_cache

from domain.games.idle import obstacles
from domain.games.idle.book import Book, Task
from domain.games.idle.journal import LONGEST_JOURNAL
from domain.games.idle.listing import legal_actions
from domain.games.idle.passing import advance, passage, present_cycle
from domain.games.idle.shapes import COMBAT, Item, Quest
from domain.games.idle.standing import Standing, is_usable
from domain.games.idle.state import Legacy, State, evolve
from domain.games.idle.view import (
    Activity,
    Goal,
    ItemRow,
    PerkRow,
    QuestRow,
    SkillRow,
    TaskRow,
    UpgradeRow,
    View,
)
from domain.messages import Message
from domain.units import MINUTE, Millis, Seat

# A sagging price gains a percent in some seconds.
RECOVERY_REFRESH = 5000


class Viewer:
    """Keeps its last view, since an update asks for the same one again to list the actions."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._last: tuple[State, Millis, View] | None = None

    def view(self, state: State, seat: Seat | None, now: Millis) -> View:
        last = self._last
        if last is None or last[0] is not state or last[1] != now:
            last = self._last = (state, now, view(self.book, state, now))
        return last[2]

    def legal(self, state: State, seat: Seat, now: Millis) -> list[str]:
        return legal_actions(self.view(state, seat, now))


def view(book: Book, state: State, now: Millis) -> View:
    settled = passage(state, now)
    state = evolve(state, settled)
    standing = Standing(book, state)
    items = _items(standing)
    within_reach = [task for task in book.tasks.values() if task.zone in ("", *standing.zones)]

    return View(
        now=state.at,
        zone=state.zone,
        zones=tuple(standing.zones),
        activity=_activity(state),
        health=state.health,
        most_health=state.most_health,
        boosts={item: max(boost.until - state.at, 0) for item, boost in state.boosts.items()},
        coins=state.coins,
        earned=state.earned,
        capacity=state.terms.capacity,
        pack=state.pack,
        bank=state.bank,
        sundries=_sundries(standing, items),
        skills={name: _skill(standing, name) for name in book.skills},
        tasks={task.id: _task(standing, task, items) for task in within_reach},
        items=items,
        upgrades=_upgrades(standing),
        owned=state.upgrades,
        quests={quest.id: _quest(state, quest) for quest in standing.quests},
        finished=state.quests,
        legacy=state.legacy,
        perks=_perks(standing),
        embers_due=standing.embers_due,
        can_prestige=standing.is_past(book.rules.prestige.after),
        journal=state.journal,
        news=settled.notes[-LONGEST_JOURNAL:],
    )


def refresh(state: State, since: Millis) -> Millis:
    """When the view next changes by more than clients run on by themselves."""
    state = advance(state, since)
    paces = [MINUTE]
    if any(until > state.at for until in state.gluts.values()):
        paces.append(RECOVERY_REFRESH)
    if state.health < state.most_health:
        paces.append(state.terms.rest_millis)

    moments = [(state.at // pace + 1) * pace for pace in paces]
    moments += [boost.until for boost in state.boosts.values() if boost.until > state.at]
    if state.job and (cycle := present_cycle(state)):
        moments.append(state.job.began + cycle.millis)
    return Millis(min(moments))


def _activity(state: State) -> Activity | None:
    job, work, cycle = state.job, state.terms.work, present_cycle(state)
    if job is None or work is None or cycle is None:
        return None
    elapsed = state.at - job.began
    return Activity(job.task, work.kind, job.done, job.goal, cycle.millis, elapsed, job.is_banking)


def _skill(standing: Standing, name: str) -> SkillRow:
    state = standing.state
    skill, terms = state.skill(name), state.terms
    needed = terms.curve.to_leave(skill.level) if skill.level < terms.top_level else 0

    bonuses = dict(standing.work_bonuses(name, state.zone))
    bonuses["speed"] = bonuses.get("speed", 0) + terms.speed_a_level * (skill.level - 1)
    if name != COMBAT:
        bonuses.pop("armour", None)
    return SkillRow(skill.level, skill.xp, needed, bonuses)


def _items(standing: Standing) -> dict[str, ItemRow]:
    book, state = standing.book, standing.state
    minute = Millis(state.at - state.at % MINUTE)
    lasting = (state.upgrades, state.quests, state.legacy.won, tuple(state.legacy.perks.items()))
    touched = book.items.keys() & (state.pack | state.gluts)
    own = {name: _item(standing, book.items[name]) for name in touched}
    return _untouched_items(book, state.luck, minute, *lasting) | own


@lru_cache(maxsize=256)
def _untouched_items(
    book: Book,
    luck: int,
    minute: Millis,
    upgrades: tuple[str, ...],
    quests: tuple[str, ...],
    won: int,
    perks: tuple[tuple[str, int], ...],
) -> dict[str, ItemRow]:
    """Goods that the player neither holds nor has sold are the same for a whole minute."""
    legacy = Legacy(won=won, perks=dict(perks))
    standing = Standing(book, State(minute, luck, upgrades=upgrades, quests=quests, legacy=legacy))
    return {name: _item(standing, item) for name, item in book.items.items()}


def _item(standing: Standing, item: Item) -> ItemRow:
    prices = standing.prices
    drift, heading = prices.drift(item)
    is_at_hand = item.id in standing.state.pack and is_usable(item)
    return ItemRow(
        price=prices.revenue(item, drift, 1),
        drift=drift,
        trend=(heading > drift) - (heading < drift),
        sag=prices.sag(item),
        cost=prices.cost(item, drift) if standing.is_stocked(item) else 0,
        spare=standing.spare.get(item.id, 0),
        heals=item.heals,
        boost=item.boost,
        can_use=is_at_hand and not obstacles.to_use(standing, item),
    )


def _sundries(standing: Standing, items: dict[str, ItemRow]) -> int | None:
    takings = [
        standing.prices.revenue(standing.book.items[name], items[name].drift, count)
        for name, count in standing.sundries.items()
    ]
    return sum(takings) if takings else None


def _task(standing: Standing, task: Task, items: dict[str, ItemRow]) -> TaskRow:
    cycle = standing.cycle(task)
    hundredths = 100 * cycle.coins + (cycle.haul and cycle.haul * items[task.id].price)
    for item, every in task.drops.items():
        hundredths += 100 * items[item].price // every
    for item, amount in task.inputs.items():
        hundredths -= 100 * amount * (items[item].cost or items[item].price)

    lasts = standing.batch(task) if task.inputs else None
    return TaskRow(
        kind=task.kind,
        skill=task.skill,
        level=task.level,
        zone=task.zone,
        millis=cycle.millis,
        xp=cycle.xp,
        haul=cycle.haul,
        coins=cycle.coins,
        damage=cycle.damage,
        inputs=task.inputs,
        drops=task.drops,
        worth=hundredths * MINUTE // (100 * cycle.millis),
        lasts=standing.fights_left(cycle.damage) if cycle.damage else lasts,
        obstacle=_named(obstacles.to_task(standing, task, cycle)),
    )


def _upgrades(standing: Standing) -> dict[str, UpgradeRow]:
    rows = {}
    for upgrade in standing.upgrades:
        obstacle = _named(obstacles.to_upgrade(standing, upgrade))
        rows[upgrade.id] = UpgradeRow(standing.price(upgrade), upgrade.bonuses, obstacle)
    return rows


def _perks(standing: Standing) -> dict[str, PerkRow]:
    ranks, rows = standing.state.legacy.perks, {}
    for name, perk in standing.book.perks.items():
        if not perk.retired:
            obstacle = _named(obstacles.to_perk(standing, perk))
            rows[name] = PerkRow(standing.perk_price(perk), ranks.get(name, 0), obstacle)
    return rows


def _quest(state: State, quest: Quest) -> QuestRow:
    deeds = [Goal(task, False, state.done.get(task, 0), n) for task, n in quest.deeds.items()]
    goods = [Goal(item, True, state.held(item), n) for item, n in quest.deliver.items()]
    return QuestRow((*deeds, *goods))


def _named(obstacle: Message | None) -> str:
    return obstacle.key.removeprefix("needs-") if obstacle else ""
