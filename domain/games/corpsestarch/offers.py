"""Everything that the player could do, with its page and its price.

`legal`, the refusals, the view and the alarm clock all read this one list, so they agree.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from domain.games.corpsestarch import callers
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import Economy
from domain.games.corpsestarch.events import Lot
from domain.games.corpsestarch.shapes import Currency
from domain.games.corpsestarch.state import FED, HURT, State

Page: TypeAlias = Literal["line", "works", "trader", "below", "office", "door"]


class Offer(Struct, frozen=True):
    """With no `page` it is a button. `obstacle` is the message that says why not now."""

    verb: str
    target: str = ""
    page: Page | None = None
    price: int = 0
    currency: Currency = "bars"
    count: int = 1
    obstacle: str = ""

    @property
    def action(self) -> str:
        return f"{self.verb} {self.target}".rstrip()

    def is_within_reach(self, state: State) -> bool:
        return not self.obstacle and self.price <= state.stock(self.currency)


def offers(book: Book, state: State, economy: Economy) -> list[Offer]:
    if state.is_asked_to_reset:
        return [Offer("no"), Offer("yes")]

    resets = [Offer("reset", page="office")] if "office" in state.known else []
    return [
        Offer("press"),
        *_chores(book, state, economy),
        *_wares(book, state, economy),
        *_below(book, state),
        *_door(book, state, economy),
        *resets,
    ]


def _chores(book: Book, state: State, economy: Economy) -> Iterator[Offer]:
    if "eat" in state.known:
        price = economy.worth(book.numbers.meal.cost)
        yield Offer("eat", price=price, obstacle="still-fed" if FED in state.timers else "")
    if state.quota:
        yield Offer("deliver", price=state.quota)


def _wares(book: Book, state: State, economy: Economy) -> Iterator[Offer]:
    is_watched = any(caller.official for caller in callers.waiting(book, state))
    obstacle = "being-watched" if is_watched else ""
    known, marks = set(state.known), set(state.marks)

    producers = [each for each in book.producers.values() if each.id in known and not each.retired]
    for each in sorted(producers, key=lambda each: (each.currency, each.price)):
        count = economy.lot_size(each, state, state.lot)
        price = economy.price(each, state.count(each.id), count)
        yield Offer("buy", each.id, "line", price, each.currency, count, obstacle)

    if len(producers) > 1 or state.lot != "1":
        yield from (Offer("lot", lot, "line") for lot in get_args(Lot) if lot != state.lot)

    upgrades = [each for each in book.upgrades.values() if each.id in known and not each.retired]
    for ware in sorted(upgrades, key=lambda each: (each.currency, each.price)):
        if ware.source != "found" and marks.isdisjoint((ware.id, *ware.needs.lacks)):
            yield Offer("buy", ware.id, ware.source, ware.price, ware.currency, 1, obstacle)


def _below(book: Book, state: State) -> Iterator[Offer]:
    obstacle = "still-hurt" if HURT in state.timers else ""
    if callers.trip_under_way(book, state):
        obstacle = "already-below"

    for name, expedition in book.expeditions.items():
        if name in state.known and not expedition.retired:
            yield Offer("go", name, "below", obstacle=obstacle)

    for name, gear in book.upgrades.items():
        if gear.slot and name in state.marks and state.worn.get(gear.slot) != name:
            yield Offer("wear", name, "below")


def _door(book: Book, state: State, economy: Economy) -> Iterator[Offer]:
    queue = callers.waiting(book, state)
    if queue and state.answer:
        yield Offer("continue", page="door")
    elif queue:
        for number, choice in enumerate(queue[0].choices, start=1):
            price = callers.cost(economy, choice)
            yield Offer("choose", str(number), "door", price, choice.currency)
