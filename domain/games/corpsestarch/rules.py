"""The player's actions."""

from typing import get_args

from msgspec.structs import replace

from domain.actions import parse_number, unknown_action, words
from domain.game import Context
from domain.games.corpsestarch import callers, events, shift
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI, Economy, suspicion_change
from domain.games.corpsestarch.events import Change, Lot, StarchEvent
from domain.games.corpsestarch.offers import Offer, offers
from domain.games.corpsestarch.state import FED, Options, State, absence, settled
from domain.refusal import illegal, require
from domain.text import quoted, spelling
from domain.units import Millis, Seat, rounded_up

PLAIN_VERBS = ("press", "eat", "deliver", "continue", "reset", "yes", "no")
AIMED_VERBS = ("buy", "lot", "go", "wear", "choose")
LOTS: tuple[Lot, ...] = get_args(Lot)


def initial(options: Options, seats: int) -> State:
    return State()


def start(book: Book, state: State, context: Context) -> list[StarchEvent]:
    return [events.Begun(context.now, Economy(book, State()).output())]


def legal(book: Book, state: State, seat: Seat, now: Millis) -> list[str]:
    state = settled(state, now)
    possible = offers(book, state, Economy(book, state))
    return [offer.action for offer in possible if offer.is_within_reach(state)]


def decide(
    book: Book, state: State, seat: Seat, action: str, context: Context
) -> list[StarchEvent]:
    ledger = shift.Ledger(book, settled(state, context.now))
    if state.is_off_shift:
        ledger.add(absence(ledger.state))

    state = ledger.state
    economy = Economy(book, state)
    match words(action):
        case ["press", number]:
            offer = replace(_offer_for(book, state, economy, "press"), count=parse_number(number))
            require(offer.count, "press-at-least-once")
        case _:
            offer = _offer_for(book, state, economy, action)

    ledger.add(*_carry_out(book, state, economy, offer, context))
    ledger.follow_up()
    return ledger.events


def _offer_for(book: Book, state: State, economy: Economy, action: str) -> Offer:
    """The offer that an action names, or the reason why it cannot be taken."""
    verb, *rest = words(action) or [""]
    if verb not in (AIMED_VERBS if rest else PLAIN_VERBS):
        raise unknown_action(action)

    target = " ".join(rest)
    possible = offers(book, state, economy)
    named = [each for each in possible if each.verb == verb and _is_named(book, each, target)]
    require(named or not state.is_asked_to_reset, "answer-yes-or-no")
    if not named:
        raise illegal(f"cannot-{verb}", name=quoted(target))

    # An id comes before a name, which a newer thing may have taken from it.
    offer = next((each for each in named if each.target == target), named[0])
    if offer.obstacle:
        raise illegal(offer.obstacle)
    if not offer.is_within_reach(state):
        missing = offer.price - state.stock(offer.currency)
        raise illegal(f"short-of-{offer.currency}", missing=missing)
    return offer


def _is_named(book: Book, offer: Offer, typed: str) -> bool:
    """By its id, or by its name on the screen in either language."""
    names = [offer.target]
    if entry := book.entries.get(offer.target):
        names += [entry.name.en, entry.name.ru]
    return spelling(typed) in map(spelling, names)


def _carry_out(
    book: Book, state: State, economy: Economy, offer: Offer, context: Context
) -> list[StarchEvent]:
    match offer.verb:
        case "press":
            return [_press(book, state, economy, offer.count)]
        case "buy":
            return _buy(book, state, offer)
        case "choose":
            return callers.answer(book, state, economy, int(offer.target), context.random)
        case "yes":
            return start(book, state, context)
        case "lot":
            return [events.LotChosen(state.at, next(lot for lot in LOTS if lot == offer.target))]
        case "continue":
            return [events.MovedOn(state.at)]
        case "reset" | "no":
            return [events.Hesitated(state.at, is_asked=offer.verb == "reset")]
    return [_chore(book, state, economy, offer)]


def _chore(book: Book, state: State, economy: Economy, offer: Offer) -> StarchEvent:
    name = offer.target
    match offer.verb:
        case "eat":
            suspicion = suspicion_change(state, book.numbers.meal.suspicion)
            fed = shift.timer_for(state, FED, economy.meal_seconds)
            counts = {"meals": 1, "whispers": 1, **suspicion}
            return events.Ate(state.at, replace(fed, bars=-offer.price, counts=counts))
        case "go":
            seconds = economy.eased(book.expeditions[name].seconds, "haste")
            return events.SetOut(state.at, name, shift.timer_for(state, name, seconds))
        case "wear":
            return events.Wore(state.at, name, Change(worn=callers.put_on(book, [name])))
    return events.Delivered(state.at, shift.quota_met(book, state, is_early=True))


def _press(book: Book, state: State, economy: Economy, asked: int) -> events.Pressed:
    """Presses past the allowance are dropped, not refused: a held key is no offence."""
    pressing, output = book.numbers.pressing, economy.output()
    stroke = rounded_up(MILLI, pressing.per_second)
    rested_from = max(state.lever_at, state.at - pressing.burst * stroke)

    count = min(asked, (state.at - rested_from) // stroke)
    bars, favour = count * output.bars_a_press, count * output.favour_a_press
    return events.Pressed(state.at, count, bars, favour, Millis(rested_from + count * stroke))


def _buy(book: Book, state: State, offer: Offer) -> list[StarchEvent]:
    name = offer.target
    paid = Change(bars=-offer.price) if offer.currency == "bars" else Change(favour=-offer.price)
    if name in book.producers:
        return [events.Bought(state.at, name, replace(paid, counts={name: offer.count}))]

    upgrade = book.upgrades[name]
    suspicion = suspicion_change(state, upgrade.suspicion)
    change = replace(paid, counts=suspicion, marks=(name,), worn=callers.put_on(book, [name]))
    return [events.Bought(state.at, name, change), *callers.summon(state, upgrade.summons)]
