"""Every action settles the time before it, and leaves the terms for the time after it."""

from collections.abc import Callable

from msgspec.structs import replace

from domain.actions import unknown_action
from domain.game import Context
from domain.games.idle import advancing, dealing, events, working
from domain.games.idle.book import Book
from domain.games.idle.events import IdleEvent
from domain.games.idle.naming import look_up
from domain.games.idle.orders import Order, parse_order
from domain.games.idle.passing import passage, present_cycle, stop_note
from domain.games.idle.standing import Standing
from domain.games.idle.state import Options, State, evolve
from domain.ledger import BaseLedger
from domain.refusal import require
from domain.units import Millis, Seat

LUCKY_NUMBERS = 1 << 48

HANDLERS: dict[str, Callable[[Standing, Order], list[IdleEvent]]] = {
    "gather": working.start,
    "craft": working.start,
    "fight": working.start,
    "stop": working.stop,
    "go": working.go,
    "sell": dealing.sell,
    "buy": dealing.buy,
    "deposit": dealing.deposit,
    "withdraw": dealing.withdraw,
    "use": dealing.use,
    "upgrade": advancing.upgrade,
    "claim": advancing.claim,
    "learn": advancing.learn,
    "prestige": advancing.sail,
    "collect": lambda standing, order: [],
}
BARE_VERBS = ("stop", "prestige", "collect")
UNCOUNTED_VERBS = ("go", "use", "upgrade", "claim", "learn")


class Ledger(BaseLedger[State, IdleEvent]):
    def __init__(self, book: Book, state: State) -> None:
        super().__init__(state, evolve)
        self.book = book

    @property
    def standing(self) -> Standing:
        return Standing(self.book, self.state)


def initial(options: Options, seats: int) -> State:
    return State()


def start(book: Book, state: State, context: Context) -> list[IdleEvent]:
    terms = Standing(book, State(legacy=state.legacy)).terms(None)
    luck = context.random.below(LUCKY_NUMBERS)
    return [events.Begun(max(context.now, state.at), luck, book.rules.keeper.zone, terms)]


def decide(book: Book, state: State, seat: Seat, action: str, context: Context) -> list[IdleEvent]:
    order = _understood(book, action)
    ledger = Ledger(book, state)
    if context.now > state.at or order.verb == "collect":
        ledger.add(passage(state, context.now))

    ledger.add(*HANDLERS[order.verb](ledger.standing, order))
    if order.verb == "prestige":
        ledger.add(*start(book, ledger.state, context))

    _take_up_terms(ledger)
    _follow_up(ledger)
    return ledger.events


def _understood(book: Book, action: str) -> Order:
    order = parse_order(action)
    if order.verb not in HANDLERS or (order.verb in BARE_VERBS and order.name):
        raise unknown_action(action)
    if order.verb == "buy" and look_up(book, order.name) in book.upgrades:
        order = order._replace(verb="upgrade")

    is_miscounted = order.amount and order.verb in UNCOUNTED_VERBS
    require(not is_miscounted, "no-amount", action=f"{order.verb} …")
    return order


def _take_up_terms(ledger: Ledger) -> None:
    """New upgrades and new content count from now on, and never for the past."""
    state = ledger.state
    task = ledger.book.tasks.get(state.job.task) if state.job else None
    if state.job and task is None:
        ledger.add(events.Stopped(state.at, stop_note(state.job, state.at, "told")))

    state, terms = ledger.state, ledger.standing.terms(task)
    job = state.job
    if job and (cycle := present_cycle(replace(state, terms=terms))):
        # A cycle that has become shorter ends no sooner than now.
        job = replace(job, began=max(job.began, Millis(state.at - cycle.millis + 1)))
    if (terms, job) != (state.terms, state.job):
        ledger.add(events.Rated(state.at, terms, job))


def _follow_up(ledger: Ledger) -> None:
    """The action may have left the work with no inputs, or a fighter in need of a meal."""
    state = ledger.state
    settled = passage(state, state.at)
    if settled != events.Settled(state.at, state.health, state.job):
        ledger.add(settled)
