"""What the plant makes and what things cost, in whole numbers only."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial

from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.events import Lot, Output
from domain.games.corpsestarch.shapes import Bonus, BonusKind, Currency, Producer
from domain.games.corpsestarch.state import FED, MOST_SUSPICION, State
from domain.units import rounded_up

MILLI = 1000

# However many discounts are stacked, this share of a price or a time remains.
LEAST_PERCENT = 25

# Prices that go by output take it to be at least this, in thousandths a second.
LEAST_OUTPUT = 500


class Economy:
    """The sum of a save's bonuses. Those to output multiply, and all others add up."""

    def __init__(self, book: Book, state: State) -> None:
        self._numbers = book.numbers
        self.bonus: dict[BonusKind, int] = defaultdict(int)
        self.each = {name: round(each.rate * MILLI) for name, each in book.producers.items()}

        factors: dict[Currency, int] = {"bars": MILLI, "favour": MILLI}
        for bonus, amount in _bonuses(book, state):
            percent = max(100 + amount, 0)
            if bonus.of:
                self.each[bonus.of] = self.each[bonus.of] * percent // 100
            elif bonus.kind in ("output", "devotion"):
                currency: Currency = "bars" if bonus.kind == "output" else "favour"
                factors[currency] = factors[currency] * percent // 100
            else:
                self.bonus[bonus.kind] += amount

        self.steady: dict[Currency, int] = {"bars": 0, "favour": 0}
        for name, producer in book.producers.items():
            self.each[name] = self.each[name] * factors[producer.makes] // MILLI
            self.steady[producer.makes] += self.each[name] * state.count(name)

        self.is_fed = FED in state.timers and not state.is_off_shift
        self.boost = self.meal_boost if self.is_fed else 0
        if state.is_off_shift:
            self.boost = self.bonus["night"]

    @property
    def meal_boost(self) -> int:
        return self._numbers.meal.output + self.bonus["fed"]

    @property
    def meal_seconds(self) -> int:
        return self._numbers.meal.seconds + self.bonus["meal"]

    def output(self) -> Output:
        steady = self.steady["bars"]
        by_hand = 1 + self.bonus["press"] + steady * self.bonus["leverage"] // (100 * MILLI)
        return Output(
            bars=steady * max(100 + self.boost, 0) // 100,
            steady=steady,
            favour=self.steady["favour"],
            bars_a_press=max(by_hand, 1) * (2 if self.is_fed else 1),
            favour_a_press=max(self.bonus["prayer"], 0),
            shift_millis=self._numbers.shift_seconds * MILLI,
        )

    def worth(self, seconds: int, currency: Currency = "bars") -> int:
        return seconds * max(self.steady[currency], LEAST_OUTPUT) // MILLI

    def eased(self, amount: int, kind: BonusKind) -> int:
        """Rounded up, so that nothing becomes free."""
        return rounded_up(amount * self._percent_left(kind), 100)

    def price(self, producer: Producer, owned: int, count: int) -> int:
        """A difference of totals, so that a lot costs exactly what its pieces would."""
        terms = producer.price * self._percent_left("discount"), self._numbers.price_growth
        return max(_total_price(*terms, owned + count) - _total_price(*terms, owned), 1)

    def lot_size(self, producer: Producer, state: State, lot: Lot) -> int:
        """For "max" it is at least one, so that there is a price to save up for."""
        if lot != "max":
            return int(lot)

        stock = state.stock(producer.currency)
        price_of = partial(self.price, producer, state.count(producer.id))
        too_many = 2
        while price_of(too_many) <= stock:
            too_many *= 2
        return max(bisect_right(range(1, too_many), stock, key=price_of), 1)

    def _percent_left(self, kind: BonusKind) -> int:
        return max(100 - self.bonus[kind], LEAST_PERCENT)


def suspicion_change(state: State, amount: int) -> dict[str, int]:
    """As much of the amount as the meter has room for."""
    before = state.count("suspicion")
    change = min(max(before + amount, 0), MOST_SUSPICION) - before
    return {"suspicion": change} if change else {}


def _bonuses(book: Book, state: State) -> Iterator[tuple[Bonus, int]]:
    for name, producer in book.producers.items():
        for bonus in producer.bonuses if name in state.counts else ():
            yield bonus, bonus.amount * (state.count(bonus.per or name) // bonus.every)

    marks, worn = set(state.marks), state.worn.values()
    for name, upgrade in book.upgrades.items():
        if name in (worn if upgrade.slot else marks):
            for bonus in upgrade.bonuses:
                times = state.count(bonus.per) // bonus.every if bonus.per else 1
                yield bonus, bonus.amount * times


@lru_cache(maxsize=4096)
def _total_price(first_in_hundredths: int, growth: int, count: int) -> int:
    """The sum of the geometric series, rounded down."""
    scale: int = 100**count
    grown: int = growth**count
    return first_in_hundredths * (grown - scale) // ((growth - 100) * scale)
