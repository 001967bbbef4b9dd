"""What happens with no action: things appear, quotas fall due, callers knock.

Nothing here draws a random number, and each thing happens at its own millisecond however late the
tick comes. So a save is the same whether it was watched or closed, and an absence costs no more
steps than there are timers in one shift and things left to appear.
"""

from collections.abc import Iterator

from domain.game import Context
from domain.games.corpsestarch import callers, events
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI, Economy, suspicion_change
from domain.games.corpsestarch.events import Change, StarchEvent
from domain.games.corpsestarch.offers import offers
from domain.games.corpsestarch.shapes import ARREST, Caller, Deck, Expedition, Needs
from domain.games.corpsestarch.state import MOST_SUSPICION, QUOTA, WHOLE, State, evolve, settled
from domain.ledger import BaseLedger
from domain.units import DAY, MINUTE, Millis

# A watcher's screen is renewed for a price at most this often, and on shift at least this often.
SHORTEST_WAIT, LONGEST_WAIT = 2_000, 15_000

# A deadline further off than this is none: it might not fit a database column.
FAR_OFF = 36_500 * DAY


class Ledger(BaseLedger[State, StarchEvent]):
    def __init__(self, book: Book, state: State) -> None:
        super().__init__(state, evolve)
        self.book = book

    def follow_up(self) -> None:
        """Adds all that follows from the state as it is, and the output from then on."""
        while event := next(_consequences(self.book, self.state), None):
            self.add(event)

        output = Economy(self.book, self.state).output()
        if output != self.state.output:
            self.add(events.Rated(self.state.at, output))

    def run_until(self, now: Millis) -> None:
        while (moment := _next_happening(self.book, self.state)) is not None and moment <= now:
            self.state = settled(self.state, Millis(moment))
            self.follow_up()
        self.state = settled(self.state, now)


def due(book: Book, state: State) -> Millis | None:
    moments = [_next_happening(book, state)]
    if not state.is_off_shift and state.output.bars:
        moments.append(state.at + LONGEST_WAIT)

    for offer in offers(book, state, Economy(book, state)):
        if not offer.obstacle and not offer.is_within_reach(state):
            is_bars = offer.currency == "bars"
            missing = offer.price * WHOLE - (state.bars if is_bars else state.favour)
            moment = _made_by(state, missing, state.output.bars if is_bars else state.output.favour)
            moments.append(moment and max(moment, state.at + SHORTEST_WAIT))

    soonest = _soonest(moments)
    return None if soonest is None or soonest > state.at + FAR_OFF else Millis(soonest)


def tick(book: Book, state: State, context: Context) -> list[StarchEvent]:
    ledger = Ledger(book, state)
    ledger.run_until(context.now)
    ledger.follow_up()
    if not ledger.events or ledger.events[-1].at < context.now:
        ledger.add(events.Passed(context.now))
    return ledger.events


def quota_met(book: Book, state: State, *, is_early: bool) -> Change:
    numbers = book.numbers.quota
    relief = numbers.met + numbers.early * is_early
    suspicion = suspicion_change(state, Economy(book, state).bonus["heat"] - relief)
    return Change(bars=-state.quota, counts={"quotas": 1, **suspicion})


def _consequences(book: Book, state: State) -> Iterator[StarchEvent]:
    """Only the first is used, since it may change the others."""
    for timer in sorted(state.timers):
        if state.timers[timer] <= state.shift:
            yield _on_time_out(book, state, timer)

    if "quota" in state.known and QUOTA not in state.timers:
        economy, numbers = Economy(book, state), book.numbers.quota
        bars = economy.eased(economy.worth(numbers.cost), "quota")
        yield events.QuotaSet(state.at, bars, timer_for(state, QUOTA, numbers.seconds))

    if state.count("suspicion") >= MOST_SUSPICION and ARREST not in state.callers:
        yield events.Knocked(state.at, ARREST, urgent=True)

    yield from _novelties(book, state)
    if not state.is_off_shift and state.at >= state.shift_ends:
        yield events.ClockedOff(state.at)


def _novelties(book: Book, state: State) -> Iterator[StarchEvent]:
    known, marks = set(state.known), set(state.marks)
    for entry in book.unfolding:
        if entry.id not in known and _met_at(entry.needs, state, marks) == state.at:
            if isinstance(entry, Caller) and not isinstance(entry, Expedition):
                yield events.Knocked(state.at, entry.id, entry.official)
            else:
                yield events.Revealed(state.at, entry.id)

    for deck in book.decks.values():
        if deck.id not in state.timers and _met_at(deck.needs, state, marks) == state.at:
            yield events.Scheduled(state.at, timer_for(state, deck.id, deck.seconds))


def _on_time_out(book: Book, state: State, timer: str) -> StarchEvent:
    if timer == QUOTA and state.quota:
        if state.stock("bars") >= state.quota:
            return events.QuotaDue(state.at, True, quota_met(book, state, is_early=False))
        suspicion = suspicion_change(state, book.numbers.quota.missed)
        return events.QuotaDue(state.at, False, Change(counts=suspicion))

    if timer in book.expeditions and timer not in state.callers:
        return events.Knocked(state.at, timer, urgent=False)

    if timer in book.decks and (caller := _next_of(book, state, book.decks[timer])):
        return events.Knocked(state.at, caller.id, caller.official, Change(counts={timer: 1}))
    return events.Expired(state.at, timer)


def _next_of(book: Book, state: State, deck: Deck) -> Caller | None:
    """A deck's callers come in turn, and never while one of them is still waiting."""
    marks = set(state.marks)
    is_waiting = any(caller.deck == deck.id for caller in callers.waiting(book, state))
    if is_waiting or _met_at(deck.needs, state, marks) != state.at:
        return None

    members = [each for each in book.callers.values() if each.deck == deck.id and not each.retired]
    ready = [each for each in members if _met_at(each.needs, state, marks) == state.at]
    strangers = [each for each in ready if each.id not in state.known]
    if strangers:
        return strangers[0]
    return ready[state.count(deck.id) % len(ready)] if ready else None


def _next_happening(book: Book, state: State) -> int | None:
    known, marks = set(state.known), set(state.marks)
    awaited = [entry.needs for entry in book.unfolding if entry.id not in known]
    awaited += [deck.needs for deck in book.decks.values() if deck.id not in state.timers]

    moments = [_met_at(needs, state, marks) for needs in awaited]
    moments += [_on_wall_clock(state, deadline) for deadline in state.timers.values()]
    if not state.is_off_shift:
        moments.append(max(state.shift_ends, state.at))
    return _soonest(moments)


def _met_at(needs: Needs, state: State, marks: set[str]) -> int | None:
    """When the needs will be met if nothing else happens, or None if that takes an action."""
    if not marks.issuperset(needs.has) or not marks.isdisjoint(needs.lacks):
        return None
    for name, least in needs.count.items():
        if state.count(name) < least:
            return None

    by_output = _made_by(state, needs.made * WHOLE - state.made, state.output.bars)
    by_clock = _on_wall_clock(state, needs.minute * MINUTE)
    return None if by_output is None or by_clock is None else max(by_output, by_clock)


def _made_by(state: State, missing: int, rate: int) -> int | None:
    if missing <= 0:
        return state.at
    return state.at - (-missing // rate) if rate else None


def _on_wall_clock(state: State, shift: int) -> int | None:
    if shift <= state.shift:
        return state.at
    moment = state.at + shift - state.shift
    return None if state.is_off_shift or moment > state.shift_ends else moment


def _soonest(moments: list[int | None]) -> int | None:
    return min((moment for moment in moments if moment is not None), default=None)


def timer_for(state: State, name: str, seconds: int) -> Change:
    return Change(timers={name: state.shift + seconds * MILLI})
