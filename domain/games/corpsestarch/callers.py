"""Who waits at the door, the odds of each answer, and what comes of it."""

from collections import Counter

from domain.games.corpsestarch import events
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI, Economy, suspicion_change
from domain.games.corpsestarch.events import Change
from domain.games.corpsestarch.shapes import Caller, Choice, Expedition, Outcome, Slot, Stat
from domain.games.corpsestarch.state import HURT, State
from domain.randomness import Random


def waiting(book: Book, state: State) -> list[Caller]:
    """Callers whom the content no longer has, or whom a later choice ruled out, have left."""
    callers = [book.callers[name] for name in state.callers if name in book.callers]
    return [each for each in callers if not any(mark in state.marks for mark in each.needs.lacks)]


def trip_under_way(book: Book, state: State) -> str | None:
    return next(
        (name for name in (*state.timers, *state.callers) if name in book.expeditions), None
    )


def stat(economy: Economy, name: Stat) -> int:
    return economy.bonus[name] + (name == "grit" and economy.is_fed)


def chance(book: Book, state: State, economy: Economy, caller: Caller, choice: Choice) -> int:
    if choice.test is None:
        return 100

    odds, suspicion = book.numbers.odds, state.count("suspicion")
    if choice.test == "papers":
        percent = 100 - suspicion - choice.against
    else:
        scrutiny = suspicion // odds.suspicion_per_point if caller.official else 0
        lead = stat(economy, choice.test) - choice.against - scrutiny
        percent = odds.even + odds.per_point * lead
    return min(max(percent, odds.least), odds.most)


def cost(economy: Economy, choice: Choice) -> int:
    return economy.eased(economy.worth(choice.cost, choice.currency), "bribes")


def answer(
    book: Book, state: State, economy: Economy, number: int, random: Random
) -> list[events.StarchEvent]:
    caller = waiting(book, state)[0]
    choice = caller.choices[number - 1]
    won = random.chance(chance(book, state, economy, caller, choice))
    outcome = outcome_of(choice, won)

    loot = max(100 + economy.bonus["loot"], 0) if isinstance(caller, Expedition) else 100
    stocks = {
        "bars": economy.worth(outcome.bars) * loot // 100,
        "favour": economy.worth(outcome.favour, "favour") * loot // 100,
    }
    stocks[choice.currency] -= cost(economy, choice)
    stocks["bars"] -= (state.stock("bars") + stocks["bars"]) * outcome.seized // 100

    waits: dict[str, int | None] = {HURT: outcome.hurt}
    if caller.deck and not won:
        waits[caller.deck] = book.decks[caller.deck].retry

    # An expedition counts as done only once it has succeeded.
    is_done = won or not isinstance(caller, Expedition)
    granted = [mark for mark in outcome.grants if mark not in state.marks]
    change = Change(
        bars=stocks["bars"],
        favour=stocks["favour"],
        counts=_counts(book, state, outcome, is_trip=won and isinstance(caller, Expedition)),
        marks=(*granted, caller.id) if is_done else tuple(granted),
        worn=put_on(book, granted),
        timers={name: state.shift + seconds * MILLI for name, seconds in waits.items() if seconds},
    )

    answered = events.Answered(state.at, caller.id, number, won, change, outcome.ending)
    return [answered, *summon(state, outcome.summons)]


def outcome_of(choice: Choice, won: bool) -> Outcome:
    return choice.win if won or choice.lose is None else choice.lose


def summon(state: State, caller: str) -> list[events.StarchEvent]:
    return [events.Knocked(state.at, caller, urgent=True)] if caller else []


def put_on(book: Book, names: list[str]) -> dict[Slot, str]:
    upgrades = [book.upgrades[name] for name in names if name in book.upgrades]
    return {upgrade.slot: upgrade.id for upgrade in upgrades if upgrade.slot}


def _counts(book: Book, state: State, outcome: Outcome, *, is_trip: bool) -> dict[str, int]:
    counts = Counter(outcome.count)
    counts.update(suspicion_change(state, outcome.suspicion), trips=int(is_trip))

    owned = [each for each in book.producers.values() if state.count(each.id)]
    if owned:
        dearest = max(owned, key=lambda each: each.price).id
        counts[dearest] += -state.count(dearest) * outcome.wrecked // 100

    possible = {name: max(more, -state.count(name)) for name, more in counts.items()}
    return {name: more for name, more in possible.items() if more}
