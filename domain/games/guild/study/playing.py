"""Whole runs by scripted players, through the game's own rules."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from domain.game import Context
from domain.games.guild import bot, events, rules
from domain.games.guild.book import Book
from domain.games.guild.bot.outfit import Taste, refits
from domain.games.guild.run import Run
from domain.games.guild.shapes import Difficulty
from domain.games.guild.state import PROLOGUE_DONE, Options, evolve, initial
from domain.games.guild.view import View, view
from domain.randomness import Random
from domain.units import Millis, Seat

Player: TypeAlias = Callable[[View, list[str], Random], str]

SEAT, NOW = Seat(0), Millis(0)


@dataclass
class Played:
    """`trials` has the run as it stood at the first try of each elite battle and mini-boss."""

    run: Run
    trials: list[Run] = field(default_factory=list)

    @property
    def is_won(self) -> bool:
        return self.run.ending == "triumph"


def sensible(book: Book, taste: Taste) -> Player:
    return lambda seen, legal, random: bot.next_action(book, seen, SEAT, legal, taste)


def at_random(seen: View, legal: list[str], random: Random) -> str:
    return random.choice(legal)


def careless(book: Book) -> Player:
    """Fits relics and items well, but votes at random and plans no battle."""

    def act(seen: View, legal: list[str], random: Random) -> str:
        wishes = refits(book, seen.run, seen.run.party.slots_of(SEAT), Taste())
        votes = [choice.action for choice in seen.choices if not choice.obstacle]
        return next((wish for wish in wishes if wish in legal), None) or random.choice(votes)

    return act


def play(
    book: Book, seed: str, player: Player, difficulty: Difficulty, *, is_first: bool = False
) -> Played:
    marks = frozenset([] if is_first else [PROLOGUE_DONE])
    context = Context(NOW, Random(seed), frozenset([SEAT]), marks=(marks,))
    state, whims = initial(Options(difficulty), 1), Random(f"{seed}/player")
    happened = rules.start(book, state, context)
    trials = []

    while True:
        for event in happened:
            if isinstance(event, events.Fought) and _is_trial(state.run):
                trials.append(state.run)
            state = evolve(state, event)
        if state.run.ending:
            return Played(state.run, trials)

        action = player(view(book, state, SEAT, NOW), rules.legal(book, state, SEAT, NOW), whims)
        happened = rules.decide(book, state, SEAT, action, context)


def _is_trial(run: Run) -> bool:
    return run.here is not None and run.here.node != "battle" and run.halt.count == 0
