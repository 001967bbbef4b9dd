"""Prices, which drift with the clock and sag under the player's own sales."""

from dataclasses import dataclass

from domain.games.idle.luck import swing
from domain.games.idle.shapes import Item, Market
from domain.games.idle.state import State
from domain.games.idle.terms import rounded_up
from domain.units import MINUTE, Millis

PERCENT_OF_PERCENT = 100 * 100


@dataclass(frozen=True, slots=True)
class Prices:
    """A glut is the time that a price needs to recover. Each unit sold adds a `step` to it."""

    rules: Market
    state: State
    price_bonus: int
    depth_bonus: int

    @property
    def recovery(self) -> int:
        return self.rules.recovery_minutes * MINUTE

    @property
    def step(self) -> int:
        return max(self.recovery * 100 // (self.rules.depth * (100 + self.depth_bonus)), 1)

    def drift(self, item: Item) -> tuple[int, int]:
        """Percent off the base price: this minute, and where it is heading in a straight line."""
        rules, luck = self.rules, self.state.luck
        period, minutes = divmod(self.state.at // MINUTE, rules.drift_minutes)
        start = swing(luck, item.id, period, rules.drift)
        end = swing(luck, item.id, period + 1, rules.drift)
        return start + (end - start) * minutes // rules.drift_minutes, end

    def glut(self, item: Item) -> int:
        return min(max(self.state.gluts.get(item.id, 0) - self.state.at, 0), self.recovery)

    def sag(self, item: Item) -> int:
        """The percent that sales have taken off the price."""
        return rounded_up(self.glut(item) * (100 - self.rules.floor), self.recovery)

    def revenue(self, item: Item, drift: int, count: int) -> int:
        """Each unit fetches a little less than the one before, down to the floor."""
        glut, recovery = self.glut(item), self.recovery
        sliding = min(count, rounded_up(recovery - glut, self.step))
        gluts = sliding * glut + self.step * sliding * (sliding - 1) // 2
        gluts += (count - sliding) * recovery

        weight = 100 * count * recovery - (100 - self.rules.floor) * gluts
        full = item.price * (100 + drift) * (100 + self.price_bonus)
        return full * weight // (PERCENT_OF_PERCENT * 100 * recovery)

    def cost(self, item: Item, drift: int) -> int:
        """Always above the selling price, whatever the player's bonuses."""
        least = self.rules.least_markup * (100 + self.price_bonus) // 100
        markup = max(self.rules.markup, least)
        return item.price * (100 + drift) * markup // PERCENT_OF_PERCENT + 1

    def recovered_after(self, item: Item, count: int) -> Millis:
        return Millis(self.state.at + min(self.glut(item) + count * self.step, self.recovery))
