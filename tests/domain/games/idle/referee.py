"""Time as the rules tell it, one cycle and one meal after another, with no short cuts."""

from collections import Counter

from domain.games.idle.luck import drops_within
from domain.games.idle.terms import cycle_of


class Referee:
    def __init__(self, state):
        self.state, self.terms, self.work = state, state.terms, state.terms.work
        self.pack, self.bank = Counter(state.pack), Counter(state.bank)
        self.coins, self.health = state.coins, state.health
        self.level, self.xp = state.skill(self.work.skill).level, state.skill(self.work.skill).xp
        self.clock, self.done, self.hundredths = state.job.began, 0, 0
        self.is_banking = state.job.is_banking
        self.cause = None

    @property
    def most_health(self):
        is_combat = self.work.skill == "combat"
        return self.terms.most_health(self.level if is_combat else self.state.skill("combat").level)

    def run(self, until):
        while True:
            boosts = [boost for boost in self.state.boosts.values() if self.clock < boost.until]
            cycle = cycle_of(self.terms, self.work, self.level, boosts)
            self.cause = self.prepare(cycle)
            if self.cause or self.clock + cycle.millis > until:
                return self
            self.finish(cycle)

    def prepare(self, cycle):
        if self.done == self.state.job.goal > 0:
            return "done"
        if not Counter(self.work.inputs) <= self.pack:
            return "inputs"
        if cycle.room > 0 and self.pack.total() + cycle.room > self.terms.capacity:
            if not self.terms.has_porter:
                return "room"
            self.is_banking = True

        for food, heals in self.work.foods.items():
            while self.pack[food] and self.health <= cycle.damage < self.most_health:
                self.pack[food] -= 1
                self.health += min(heals, self.most_health - cycle.damage)
        return "health" if self.health <= cycle.damage else None

    def finish(self, cycle):
        work, store = self.work, self.bank if self.is_banking else self.pack
        self.pack.subtract(work.inputs)
        made, self.hundredths = divmod(self.hundredths + cycle.haul, 100)
        store[work.task] += made
        for item, every in work.drops.items():
            odds = (self.state.luck, work.task, item, every)
            store[item] += drops_within(*odds, self.done + 1) > drops_within(*odds, self.done)

        self.clock += cycle.millis
        self.done += 1
        self.coins += cycle.coins
        self.health -= cycle.damage
        self.xp += cycle.xp
        curve = self.terms.curve
        while self.level < self.terms.top_level and self.xp >= curve.to_leave(self.level):
            self.xp -= curve.to_leave(self.level)
            self.level += 1
