"""Starting a run, and each player's actions."""

from domain.actions import unknown_action, words
from domain.game import Context
from domain.games.guild import events, grid, journey, party, roster, satchel
from domain.games.guild.book import Book
from domain.games.guild.events import GuildEvent
from domain.games.guild.ledger import Ledger
from domain.games.guild.naming import id_named, slot_named, with_rank
from domain.games.guild.nodes import STEPS, overflow, reward
from domain.games.guild.run import ROAD, Relic, Run, Vessel
from domain.games.guild.state import PROLOGUE_DONE, State
from domain.games.guild.steps import Choice, Step
from domain.refusal import illegal, require, require_turn
from domain.text import quoted
from domain.units import Millis, Seat, all_seats

WITHDRAW = "withdraw"
SEED_WORDS = 2


def start(book: Book, state: State, context: Context) -> list[GuildEvent]:
    """The prologue is played while any commander has yet to finish it, so nobody misses it."""
    commanders = tuple(sorted(context.people or all_seats(state.run.party.seats)))
    veterans = {seat for seat, marks in enumerate(context.marks) if PROLOGUE_DONE in marks}
    are_veterans = veterans.issuperset(commanders)
    seed = "".join(f"{context.random.below(1 << 64):016x}" for _ in range(SEED_WORDS))

    ledger = Ledger(book, state)
    ledger.add(events.Seeded(seed), _founded(book, commanders, are_veterans, context))
    if are_veterans:
        journey.chart(ledger, "road")
        reward.muster(ledger)
    else:
        journey.chart(ledger, "prologue")
        journey.move_on(ledger)
    return ledger.events


def _founded(
    book: Book, commanders: tuple[Seat, ...], are_veterans: bool, context: Context
) -> events.Founded:
    first = book.numbers.start
    relics = {slot: Relic(kind, 1) for slot, kind in enumerate(first.relics)}
    squares = [grid.BY_NAME[name] for name in first.squares]
    host = context.host_seat

    return events.Founded(
        commanders=commanders,
        holders=party.divide_slots(commanders),
        host=host if host is not None and host in commanders else commanders[0],
        is_unmanned=not context.people,
        vessels=tuple(Vessel(square, relics.get(slot)) for slot, square in enumerate(squares)),
        gold=first.veteran_gold if are_veterans else first.gold,
        capacity=first.capacity,
    )


def current_step(run: Run) -> Step:
    if satchel.room(run) < 0:
        return overflow.STEP
    return STEPS.get(run.halt.step, STEPS[ROAD])


def choices(book: Book, run: Run) -> list[Choice]:
    return current_step(run).choices(book, run) if run.stops and not run.ending else []


def open_choices(book: Book, run: Run) -> dict[str, Choice]:
    return {choice.action: choice for choice in choices(book, run) if not choice.obstacle}


def legal(book: Book, state: State, seat: Seat, now: Millis) -> list[str]:
    run = state.run
    if seat not in run.party.commanders or run.ending:
        return []

    shared = list(open_choices(book, run))
    if run.party.votes.get(seat) in shared:
        shared.append(WITHDRAW)
    return shared + roster.legal(book, run, current_step(run), seat)


def may_wait(book: Book, state: State, seat: Seat) -> bool:
    return seat not in party.awaited(state.run.party, open_choices(book, state.run))


def decide(book: Book, state: State, seat: Seat, action: str, context: Context) -> list[GuildEvent]:
    run = state.run
    require_turn(seat in run.party.commanders)
    event = _read(book, run, seat, action)

    # Whatever the bot in a dropped player's seat asks for, it only goes along with the others.
    if seat not in party.present(run.party, context.people):
        event = events.Followed(seat)

    ledger = Ledger(book, state)
    ledger.add(event)

    # Making room in the satchel changes the question, and votes must not pass to the next one.
    if current_step(ledger.run) is not current_step(run):
        ledger.add(*(events.Voted(voter, "") for voter in sorted(run.party.votes)))
    _count_votes(ledger, context)
    return ledger.events


def depart(book: Book, state: State, seat: Seat, context: Context) -> list[GuildEvent]:
    ledger = Ledger(book, state)
    ledger.add(party.departure(state.run.party, seat))
    if ledger.run.party.commanders:
        _count_votes(ledger, context)
    else:
        ledger.add(events.Ended("abandoned"))
    return ledger.events


def _read(book: Book, run: Run, seat: Seat, action: str) -> GuildEvent:
    match words(action):
        case [verb, vessel, *target] if verb in roster.VERBS and target:
            slot, name = slot_named(book, vessel), id_named(book, " ".join(target))
            return roster.decide(book, run, current_step(run), seat, verb, slot, name)
        case ["withdraw"]:
            require(run.party.votes.get(seat) in open_choices(book, run), "no-vote-to-withdraw")
            return events.Voted(seat, "")
        case [verb, *target] if verb not in roster.VERBS:
            named = f"{verb} {id_named(book, ' '.join(target))}".strip()
            return events.Voted(seat, _choice(book, run, named, action).action)
    raise unknown_action(action)


def _choice(book: Book, run: Run, named: str, typed: str) -> Choice:
    offered = {choice.action: choice for choice in choices(book, run)}
    choice = offered.get(named) or offered.get(with_rank(named, offered))
    if choice is None:
        raise illegal("not-a-choice", text=quoted(typed), known=", ".join(open_choices(book, run)))
    if choice.obstacle:
        raise illegal(choice.obstacle, price=-choice.change.gold, gold=run.gold)
    return choice


def _count_votes(ledger: Ledger, context: Context) -> None:
    run = ledger.run
    if not run.party.votes:
        return

    possible = open_choices(ledger.book, run)
    if decided := party.count(run.party, possible, context.people):
        ledger.add(decided)
        current_step(run).resolve(ledger, possible[decided.action])
