"""What the player is shown. Amounts are decimal strings, since they outgrow 53 bits."""

from typing import get_args

from msgspec import Struct, field

from domain.games.corpsestarch import callers
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import Economy
from domain.games.corpsestarch.events import Lot
from domain.games.corpsestarch.offers import Offer, Page, offers
from domain.games.corpsestarch.shapes import CHAOS, Currency, Path, Slot, Stat
from domain.games.corpsestarch.state import WHOLE, State, absence, settled
from domain.units import Millis, Seat


class Purse(Struct, frozen=True):
    """`rate` is in thousandths a second, and `millionths` is the stock past its whole part."""

    stock: str
    millionths: int
    rate: str
    a_press: str


class Prospect(Struct, frozen=True, omit_defaults=True):
    """Something to do, which is `ready` if it can be done now.

    A producer `makes` something: `each` thousandths a second. A choice has a `chance`. An
    expedition takes `seconds`, and has `odds` for each stat that it may test.
    """

    verb: str
    target: str
    page: Page | None
    ready: bool
    price: str
    currency: Currency
    count: int
    makes: Currency | None = None
    each: str = "0"
    chance: int = 100
    path: Path | None = None
    seconds: int = 0
    odds: dict[str, int] = field(default_factory=dict)

    @property
    def action(self) -> str:
        return f"{self.verb} {self.target}".rstrip()


class Absence(Struct, frozen=True):
    millis: int
    bars: str
    favour: str


class Answer(Struct, frozen=True):
    """The last choice made at the door, and what it changed."""

    caller: str
    choice: int
    won: bool
    bars: str
    favour: str
    counts: dict[str, int]
    marks: tuple[str, ...]
    ending: Path | None


class View(Struct, frozen=True):
    """`timers` are the milliseconds of shift that each has left. `boost` is in percent."""

    is_asked_to_reset: bool
    lot: Lot
    purses: dict[Currency, Purse]
    made: str
    boost: int
    meal_boost: int
    quota: str
    suspicion: int
    shift_millis: int
    timers: dict[str, int]
    away: Absence | None

    counts: dict[str, int]
    known: tuple[str, ...]
    marks: tuple[str, ...]
    worn: dict[Slot, str]
    stats: dict[Stat, int]
    prospects: tuple[Prospect, ...]

    callers: tuple[str, ...]
    answer: Answer | None
    ending: Path | None
    endings: tuple[Path, ...]

    def offered(self, verb: str, page: str | None = None) -> list[Prospect]:
        return [each for each in self.prospects if each.verb == verb and each.page == page]


def view(book: Book, state: State, seat: Seat | None, now: Millis) -> View:
    state = settled(state, now)
    economy, output = Economy(book, state), state.output

    purses: dict[Currency, Purse] = {"bars": _purse(state.bars, output.bars, output.bars_a_press)}
    if CHAOS in state.marks:
        purses["favour"] = _purse(state.favour, output.favour, output.favour_a_press)

    gone = absence(state)
    return View(
        is_asked_to_reset=state.is_asked_to_reset,
        lot=state.lot,
        purses=purses,
        made=str(state.made // WHOLE),
        boost=economy.boost,
        meal_boost=economy.meal_boost,
        quota=str(state.quota),
        suspicion=state.count("suspicion"),
        shift_millis=state.shift,
        timers={name: max(due - state.shift, 0) for name, due in state.timers.items()},
        away=Absence(gone.millis, str(gone.bars), str(gone.favour)) if state.is_off_shift else None,
        counts=state.counts,
        known=state.known,
        marks=state.marks,
        worn=state.worn,
        stats={name: callers.stat(economy, name) for name in get_args(Stat)},
        prospects=tuple(
            _prospect(book, state, economy, each) for each in offers(book, state, economy)
        ),
        callers=tuple(caller.id for caller in callers.waiting(book, state)),
        answer=_answer(state),
        ending=state.ending,
        endings=state.endings,
    )


def _purse(stock: int, rate: int, a_press: int) -> Purse:
    return Purse(str(stock // WHOLE), stock % WHOLE, str(rate), str(a_press))


def _prospect(book: Book, state: State, economy: Economy, offer: Offer) -> Prospect:
    ready, name = offer.is_within_reach(state), offer.target
    terms = (offer.verb, name, offer.page, ready, str(offer.price), offer.currency, offer.count)

    if offer.verb == "buy" and name in book.producers:
        return Prospect(*terms, makes=book.producers[name].makes, each=str(economy.each[name]))
    if offer.verb == "go":
        place = book.expeditions[name]
        odds: dict[str, int] = {
            way.test: callers.chance(book, state, economy, place, way)
            for way in place.choices
            if way.test
        }
        return Prospect(*terms, seconds=economy.eased(place.seconds, "haste"), odds=odds)
    if offer.verb == "choose":
        caller = callers.waiting(book, state)[0]
        choice = caller.choices[int(name) - 1]
        chance = callers.chance(book, state, economy, caller, choice)
        return Prospect(*terms, chance=chance, path=choice.path)
    return Prospect(*terms)


def _answer(state: State) -> Answer | None:
    if state.answer is None:
        return None

    given, change = state.answer, state.answer.change
    return Answer(
        caller=given.caller,
        choice=given.choice,
        won=given.won,
        bars=str(change.bars),
        favour=str(change.favour),
        counts=change.counts,
        marks=change.marks,
        ending=given.ending,
    )
