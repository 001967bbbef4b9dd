"""Names, amounts, times and bonuses in words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

from domain.games.idle.book import Book
from domain.games.idle.shapes import Bonus, Quest, Upgrade
from domain.games.idle.view import Goal
from domain.messages import Speaker
from domain.scene.notation import short_number
from domain.units import DAY, HOUR, MINUTE

SUFFIXES = ("K", "M", "B", "T")
LARGEST_IN_FULL = 99_999


@dataclass(frozen=True, slots=True)
class Wording:
    book: Book
    say: Speaker

    def name(self, name: str) -> str:
        """An id that the content no longer has stands for itself."""
        entry = self.book.entries.get(name)
        return entry.name.said(self.say.language) if entry else name

    def number(self, amount: int) -> str:
        if abs(amount) <= LARGEST_IN_FULL:
            return str(amount).replace("-", "−")
        return short_number(amount, SUFFIXES, self.say("decimal-mark"))

    def coins(self, amount: int) -> str:
        return self.say("coin-amount", amount=self.number(amount))

    def goods(self, goods: Mapping[str, int]) -> str:
        return ", ".join(f"{self.name(item)} ×{self.number(n)}" for item, n in goods.items())

    def changes(self, amounts: Mapping[str, int]) -> list[str]:
        return [
            f"{self.name(item)} {'+' * (amount > 0)}{self.number(amount)}"
            for item, amount in amounts.items()
        ]

    def duration(self, millis: int) -> str:
        units = [("days", DAY), ("hours", HOUR), ("minutes", MINUTE)]
        told = []
        for unit, length in units:
            count, millis = divmod(millis, length)
            if count:
                told.append(self.say(f"time-{unit}", count=str(count)))
        return " ".join(told[:2]) or self.say("time-seconds", count=str(millis // 1000))

    def pace(self, millis: int) -> str:
        seconds = f"{millis / 1000:.1f}".replace(".", self.say("decimal-mark"))
        return self.say("time-seconds", count=seconds)

    def bonuses(self, bonuses: Iterable[Bonus]) -> str:
        told = []
        for skill, group in groupby(bonuses, lambda bonus: bonus.skill):
            effects = [self.say(f"bonus-{each.kind}", amount=str(each.amount)) for each in group]
            told.append((f"{self.name(skill)}: " if skill else "") + ", ".join(effects))
        return "; ".join(told)

    def level(self, skill: str, level: int) -> str:
        return self.say("skill-level", skill=self.name(skill), level=str(level))

    def needs(self, upgrade: Upgrade) -> str:
        needs = [self.level(skill, level) for skill, level in upgrade.levels.items()]
        if upgrade.after:
            needs.append(self.say("after-quest", quest=self.name(upgrade.after)))
        return ", ".join(needs)

    def aim(self, goal: Goal) -> str:
        kind = "deliver" if goal.is_delivery else self.book.tasks[goal.subject].kind
        return self.say(f"goal-{kind}", name=self.name(goal.subject))

    def reward(self, quest: Quest) -> str:
        opened = [zone.id for zone in self.book.zones.values() if zone.after == quest.id]
        told = [self.coins(quest.coins), self.goods(quest.items), self.bonuses(quest.bonuses)]
        told += [self.say("opens", zone=self.name(zone)) for zone in opened]
        if quest.id == self.book.rules.prestige.after:
            told.append(self.say("opens-prestige"))
        return ", ".join(filter(None, told))

    def effect(self, name: str) -> str:
        """What using an item does."""
        item, told = self.book.items.get(name), []
        if item and item.heals:
            told.append(self.say("heals", amount=str(item.heals)))
        if item and item.boost:
            time = self.duration(item.minutes * MINUTE)
            told.append(self.say("boosts", bonus=self.bonuses([item.boost]), time=time))
        return ", ".join(told)
