"""The bot plays a save through the real rules, and looks in at a steady pace."""

from dataclasses import dataclass, field
from typing import NamedTuple

from domain.game import Context
from domain.games.idle import bot, rules, viewing
from domain.games.idle.book import Book
from domain.games.idle.state import State, evolve
from domain.games.idle.view import View
from domain.randomness import Random
from domain.units import MINUTE, Millis, Seat

PLAYER = Seat(0)
VISIT_MILLIS = 2 * MINUTE
MILESTONES = ("upgrade", "claim", "learn", "prestige")


@dataclass
class Player:
    book: Book
    seed: str
    state: State = field(default_factory=State)
    now: int = 0

    def begin(self) -> None:
        for event in rules.start(self.book, self.state, self._context()):
            self.state = evolve(self.state, event)

    def look(self) -> View:
        return viewing.view(self.book, self.state, Millis(self.now))

    def act(self, action: str) -> None:
        for event in rules.decide(self.book, self.state, PLAYER, action, self._context()):
            self.state = evolve(self.state, event)

    def _context(self) -> Context:
        return Context(Millis(self.now), Random(self.seed, self.now), frozenset([PLAYER]))


class Spell(NamedTuple):
    """The time from one visit to the next. For `stalled` milliseconds of it no work was done."""

    island: int
    zone: str
    reason: str
    is_eventful: bool
    stalled: int
    stall_cause: str
    earned: int


class Offer(NamedTuple):
    """The save just before an upgrade was first bought, or else when it was last on offer."""

    state: State
    now: int
    is_taken: bool


@dataclass
class Run:
    player: Player
    visit_millis: int = VISIT_MILLIS
    spells: list[Spell] = field(default_factory=list)
    offers: dict[str, Offer] = field(default_factory=dict)
    prestiges: list[int] = field(default_factory=list)

    def play(self, millis: float, islands: int | None = None) -> "Run":
        self.player.begin()
        view = self.player.look()
        while self.player.now < millis and len(self.prestiges) != islands:
            view = self._visit(view)
        return self

    def idle_millis(self, spell: Spell) -> int:
        """All of a spell whose visit brought nothing new, and otherwise what of it was stalled."""
        return spell.stalled if spell.is_eventful else self.visit_millis

    def idle_share(self, island: int | None = None) -> float:
        spells = [spell for spell in self.spells if island in (None, spell.island)]
        return sum(map(self.idle_millis, spells)) / (len(spells) * self.visit_millis)

    def _visit(self, view: View) -> View:
        """Does all that there is to do, waits, and gives the next visit's view."""
        player, earned = self.player, view.earned
        former = view.activity.task if view.activity else view.last_stop and view.last_stop.subject
        verbs: list[str] = []
        income = 0
        while True:
            plan = bot.plan(view)
            self._note_offers(view, plan)
            if plan.actions == ["prestige"]:
                self.prestiges.append(player.now)
                income, earned = view.earned - earned, 0
            for action in plan.actions:
                player.act(action)
                verbs.append(action.split()[0])
            if plan.is_final:
                break
            view = player.look()

        job, began = player.state.job, player.now
        is_eventful = any(verb in MILESTONES for verb in verbs) or bool(job and job.task != former)
        player.now += self.visit_millis
        view = player.look()

        stop = view.last_stop
        stalled = 0 if view.activity else player.now - max(stop.at if stop else 0, began)
        cause = (stop and stop.cause) or ""
        income += view.earned - earned
        stage = (len(self.prestiges), view.zones[-1])
        self.spells.append(Spell(*stage, plan.reason, is_eventful, stalled, cause, income))
        return view

    def _note_offers(self, view: View, plan: bot.Plan) -> None:
        for name, upgrade in view.upgrades.items():
            is_settled = name in self.offers and self.offers[name].is_taken
            if upgrade.obstacle in ("", "coins") and not is_settled:
                is_taken = f"upgrade {name}" in plan.actions
                self.offers[name] = Offer(self.player.state, self.player.now, is_taken)
