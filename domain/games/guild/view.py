"""What a seat may know: everything but the seed, which holds the nodes still to come."""

from msgspec import Struct

from domain.game import Event
from domain.games.guild import events, rules
from domain.games.guild.book import Book
from domain.games.guild.run import Run
from domain.games.guild.state import State
from domain.games.guild.steps import Choice
from domain.randomness import Random
from domain.units import Millis, Seat


class View(Struct, frozen=True):
    """`step` is the question before the party, and `choices` are its answers."""

    run: Run
    step: str
    choices: tuple[Choice, ...]


def view(book: Book, state: State, seat: Seat | None, now: Millis) -> View:
    run = state.run
    return View(run, rules.current_step(run).id, tuple(rules.choices(book, run)))


def reveal(event: events.GuildEvent, seat: Seat | None) -> Event | None:
    return None if isinstance(event, events.Seeded) else event


def disguise(state: State, seat: Seat | None, random: Random) -> State:
    return State(state.run, str(random.below(1 << 64)))
