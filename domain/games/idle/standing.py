"""A save read against today's content: its bonuses, and what is open to it."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from domain.games.idle.book import Book, Task
from domain.games.idle.market import Prices
from domain.games.idle.passing import boosts_at, healing
from domain.games.idle.shapes import WORK_BONUSES, Bonus, Item, Perk, Quest, Upgrade
from domain.games.idle.state import State, added
from domain.games.idle.terms import Cycle, Terms, Work, cycle_of


class Standing:
    def __init__(self, book: Book, state: State) -> None:
        self.book, self.state = book, state
        self._boosts = boosts_at(state, state.at)
        self._work_bonuses: dict[tuple[str, str], dict[str, int]] = {}

    @cached_property
    def bonuses(self) -> Counter[tuple[str, str]]:
        """Lasting totals, by kind and skill."""
        totals: Counter[tuple[str, str]] = Counter()
        for bonuses, times in self._sources():
            for bonus in bonuses:
                totals[bonus.kind, bonus.skill] += bonus.amount * times
        return totals

    @cached_property
    def prices(self) -> Prices:
        price, depth = self.bonuses["price", ""], self.bonuses["depth", ""]
        return Prices(self.book.rules.market, self.state, price, depth)

    @cached_property
    def zones(self) -> list[str]:
        zones = self.book.zones.values()
        return [zone.id for zone in zones if self.is_past(zone.after) and not zone.retired]

    @cached_property
    def quests(self) -> list[Quest]:
        """Those that are under way."""
        left = (each for each in self.book.quests.values() if not self.is_past(each.id))
        return [each for each in left if all(map(self.is_past, each.after))]

    @cached_property
    def upgrades(self) -> list[Upgrade]:
        """Those that are not yet bought, cheapest first."""
        left = (each for each in self.book.upgrades.values() if each.id not in self.state.upgrades)
        return sorted((each for each in left if not each.retired), key=self.price)

    @cached_property
    def room(self) -> int:
        return self.state.room

    @cached_property
    def spare(self) -> dict[str, int]:
        """What in the pack neither the active action nor a quest under way has a use for."""
        spare = Counter(self.state.pack) + Counter(self.state.bank)
        for quest in self.quests:
            for item, amount in quest.deliver.items():
                self._set_aside(spare, item, amount)

        work = self.state.terms.work
        return {
            item: min(count, spare[item])
            for item, count in self.state.pack.items()
            if spare[item] and item in self.book.items and not (work and item in work.inputs)
        }

    @property
    def sundries(self) -> dict[str, int]:
        """What `sell all` and `deposit all` take: spare goods, but no food or boosts."""
        items = self.book.items
        return {item: count for item, count in self.spare.items() if not is_usable(items[item])}

    @property
    def embers_due(self) -> int:
        return self.book.rules.prestige.embers_for(self.state.earned)

    def is_past(self, quest: str) -> bool:
        """A retired quest holds nothing up."""
        return not quest or quest in self.state.quests or self.book.quests[quest].retired

    def is_stocked(self, item: Item) -> bool:
        return item.stocked in self.zones and not item.retired

    def price(self, upgrade: Upgrade) -> int:
        return self.book.balance.prices[upgrade.id]

    def perk_price(self, perk: Perk) -> int:
        return perk.embers * (self.state.legacy.perks.get(perk.id, 0) + 1)

    def terms(self, task: Task | None) -> Terms:
        keeper = self.book.rules.keeper
        return Terms(
            capacity=keeper.pack + self.bonuses["pack", ""],
            has_porter=self.bonuses["porter", ""] > 0,
            health=keeper.health + self.bonuses["health", ""],
            health_a_level=keeper.health_a_level,
            speed_a_level=keeper.speed_a_level,
            rest_millis=keeper.rest_seconds * 1000,
            curve=self.book.balance.curve,
            top_level=keeper.top_level,
            work=self.work(task) if task else None,
        )

    def work(self, task: Task) -> Work:
        return Work(
            task=task.id,
            kind=task.kind,
            skill=task.skill,
            millis=task.seconds * 1000,
            xp=task.xp,
            bonuses=self.work_bonuses(task.skill, task.zone or self.state.zone),
            inputs=task.inputs,
            drops=task.drops,
            coins=task.coins,
            damage=task.damage,
            foods=self.book.foods if task.kind == "fight" else {},
        )

    def work_bonuses(self, skill: str, zone: str) -> dict[str, int]:
        if (skill, zone) not in self._work_bonuses:
            lasting = self.bonuses
            totals = {kind: lasting[kind, ""] + lasting[kind, skill] for kind in WORK_BONUSES}
            for bonus in self.book.zones[zone].bonuses if zone in self.book.zones else ():
                totals[bonus.kind] += bonus.amount if bonus.skill in ("", skill) else 0
            self._work_bonuses[skill, zone] = added({}, totals)
        return self._work_bonuses[skill, zone]

    def cycle(self, task: Task) -> Cycle:
        level = self.state.skill(task.skill).level
        return cycle_of(self.state.terms, self.work(task), level, self._boosts)

    def batch(self, task: Task) -> int:
        """The cycles for which the pack has inputs."""
        pack = self.state.pack
        return min((pack.get(item, 0) // amount for item, amount in task.inputs.items()), default=0)

    def fights_left(self, damage: int) -> int:
        """On present health and the food in the pack."""
        state = self.state
        if damage >= state.most_health:
            return 0

        meals = (
            state.pack[food] * healing(heals, damage, state.most_health)
            for food, heals in self.book.foods.items()
            if food in state.pack
        )
        return (state.health + sum(meals) - 1) // damage

    def _sources(self) -> Iterator[tuple[tuple[Bonus, ...], int]]:
        book, state = self.book, self.state
        yield book.rules.prestige.bonuses, state.legacy.won
        for name in book.upgrades.keys() & state.upgrades:
            yield book.upgrades[name].bonuses, 1
        for name in book.quests.keys() & state.quests:
            yield book.quests[name].bonuses, 1
        for name in book.perks.keys() & state.legacy.perks:
            yield book.perks[name].bonuses, state.legacy.perks[name]

    def _set_aside(self, spare: Counter[str], item: str, amount: int) -> None:
        """What is missing has the makings of it set aside."""
        taken = min(spare[item], amount)
        spare[item] -= taken
        if taken < amount and item in self.book.tasks:
            for part, each in self.book.tasks[item].inputs.items():
                self._set_aside(spare, part, each * (amount - taken))


def is_usable(item: Item) -> bool:
    return bool(item.heals or item.boost)
