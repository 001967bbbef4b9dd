"""Whole games by scripted players, and how long each waited for something new."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import get_args

from domain.game import Context
from domain.games.corpsestarch import bot, rules, shift
from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI
from domain.games.corpsestarch.events import StarchEvent
from domain.games.corpsestarch.shapes import Path
from domain.games.corpsestarch.state import State, evolve
from domain.games.corpsestarch.view import View, view
from domain.randomness import Random
from domain.scene.notation import clock_text
from domain.studies import Brief, Findings
from domain.units import HOUR, Millis, Seat

PLAYER = Seat(0)
START = Millis(0)
GIVE_UP = 8 * HOUR
ACTION_MILLIS = 1000


@dataclass(frozen=True)
class Habit:
    """With nothing to do the player waits `pause` seconds, and presses so many times."""

    name: str
    pause: int
    presses: int


BRISK = Habit("brisk", pause=4, presses=20)
RELAXED = Habit("relaxed", pause=25, presses=10)


@dataclass
class Run:
    """`firsts` has the time at which each thing first appeared."""

    book: Book
    seed: str
    state: State = field(default_factory=State)
    now: Millis = START
    events: list[StarchEvent] = field(default_factory=list)
    firsts: dict[str, int] = field(default_factory=dict)
    top_suspicion: int = 0

    def play(self, path: Path, habit: Habit) -> "Run":
        self._record(rules.start(self.book, self.state, self._context()))
        self._act(f"press {habit.presses // 2}")

        page = "line"
        while not (seen := self.look()).ending and self.now < GIVE_UP:
            wish = bot.next_wish(seen, path)
            if wish is None:
                self._wait(habit.pause * MILLI)
                self._act(f"press {habit.presses}")
                continue

            # Turning a page takes as long as an action.
            self._wait(ACTION_MILLIS * (1 if wish.page in (None, page) else 2))
            page = wish.page or page
            if wish.action in rules.legal(self.book, self.state, PLAYER, self.now):
                self._act(wish.action)
        return self

    def look(self) -> View:
        return view(self.book, self.state, PLAYER, self.now)

    @property
    def longest_lull(self) -> int:
        return max(
            after - before for before, after in pairwise([0, *self.firsts.values(), self.now])
        )

    def _act(self, action: str) -> None:
        self._record(rules.decide(self.book, self.state, PLAYER, action, self._context()))

    def _wait(self, millis: int) -> None:
        self.now = Millis(self.now + millis)
        due = shift.due(self.book, self.state)
        if due is not None and due <= self.now:
            self._record(shift.tick(self.book, self.state, self._context()))

    def _context(self) -> Context:
        return Context(self.now, Random(self.seed, len(self.events)), frozenset([PLAYER]))

    def _record(self, events: list[StarchEvent]) -> None:
        for event in events:
            self.events.append(event)
            self.state = evolve(self.state, event)
            self.top_suspicion = max(self.top_suspicion, self.state.count("suspicion"))
            for name in self.state.known[len(self.firsts) :]:
                self.firsts[name] = event.at


def pacing(book: Book, brief: Brief) -> Findings:
    rows = [
        _row(book, brief.seed, path, habit) for path in get_args(Path) for habit in (BRISK, RELAXED)
    ]
    return Findings({"Corpse Starch": rows})


def _row(book: Book, seed: str, path: Path, habit: Habit) -> dict[str, str | int]:
    run = Run(book, seed).play(path, habit)
    return {
        "path": path,
        "player": habit.name,
        "ending": run.state.ending or "none",
        "time": clock_text(run.now),
        "first new": clock_text(min(run.firsts.values(), default=run.now)),
        "longest lull": clock_text(run.longest_lull),
        "new things": len(run.firsts),
        "top suspicion": run.top_suspicion,
        "quotas": run.state.count("quotas"),
        "expeditions": run.state.count("trips"),
        "purges": run.state.count("purges"),
    }
