"""Prices, which drift with the clock and sag under the player's own sales."""

from domain.games.idle.luck import swings
from domain.games.idle.shapes import Item, Market
from domain.games.idle.state import State
from domain.units import MINUTE, Millis, rounded_up

PERCENT_OF_PERCENT = 100 * 100


class Prices:
    """A glut is the time that a price needs to recover. Each unit sold adds a `step` to it."""

    def __init__(self, rules: Market, state: State, price_bonus: int, depth_bonus: int) -> None:
        self.rules, self.state, self.price_bonus = rules, state, price_bonus
        self.recovery = rules.recovery_minutes * MINUTE
        self.step = max(self.recovery * 100 // (rules.depth * (100 + depth_bonus)), 1)
        self.period, self.minutes = divmod(state.at // MINUTE, rules.drift_minutes)

    def drift(self, item: Item) -> tuple[int, int]:
        """Percent off the base price: this minute, and where it is heading in a straight line."""
        start, end = swings(self.state.luck, item.id, self.period, self.rules.drift)
        return start + (end - start) * self.minutes // self.rules.drift_minutes, end

    def glut(self, item: Item) -> int:
        left = self.state.gluts.get(item.id, 0) - self.state.at
        return min(left, self.recovery) if left > 0 else 0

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
