"""A match played in memory, with no server: for simulations and tests."""

from collections.abc import Callable
from typing import Any

from domain.bots import BotTurn, Level
from domain.game import AnyGame, Event
from domain.match import commands, pausing
from domain.match.change import Change
from domain.match.presenting import Entry, Moment
from domain.match.seating import Plan
from domain.match.state import AnyMatch, due, legal
from domain.randomness import Random
from domain.result import Result
from domain.saves import Errand
from domain.units import MatchId, Millis, Seat, all_seats

PACE = Millis(1000)


class OfflineMatch:
    """Each action takes one second of its own clock, unless it is given another pace."""

    def __init__(self, game: AnyGame, plan: Plan, now: int = 0) -> None:
        self.game = game
        self.now = Millis(now)
        self.entries: list[Entry] = []
        self.match: AnyMatch
        self._apply(commands.start(game, commands.create(game, plan), self.now))

    def legal(self, seat: Seat) -> list[str]:
        return legal(self.game, self.match, seat, self.now)

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self.match.state, seat, self.now)

    def moment(self) -> Moment:
        return Moment(MatchId("offline"), self.game, self.match, {}, self.now)

    def acting_seats(self) -> list[Seat]:
        """On a team, those whom the others wait for come first."""
        game, state = self.game, self.match.state
        seats = [seat for seat in all_seats(len(self.match.occupants)) if self.legal(seat)]
        if game.cooperative and (may_wait := game.may_wait):
            seats.sort(key=lambda seat: may_wait(state, seat))
        return seats

    def act(self, seat: Seat, action: str, pace: int = PACE) -> tuple[Event, ...]:
        change = commands.act(self.game, self.match, seat, action, self.now)
        self._apply(change)
        self.wait(pace)
        return change.events

    def wait(self, millis: int) -> None:
        self.now = Millis(self.now + millis)
        while (deadline := due(self.game, self.match)) is not None and deadline <= self.now:
            self._apply(commands.tick(self.game, self.match, self.now))

    def switch(self, action: str) -> None:
        """Pauses or resumes a world."""
        tick = self.match.state.tick_at(self.now)
        self._apply(pausing.switch(self.game, self.match, action, tick, self.now))

    @property
    def errand(self) -> Errand | None:
        return self.game.dispatch.current(self.match.state) if self.game.dispatch else None

    def settle(self, result: Result | None) -> tuple[Event, ...]:
        change = commands.settle(self.game, self.match, result, self.now)
        self._apply(change)
        return change.events

    def bot_action(
        self, seat: Seat, level: Level, random: Random, out_of_time: Callable[[], bool]
    ) -> str:
        turn = BotTurn(self.view(seat), seat, self.legal(seat), level, random, out_of_time)
        return self.game.bot(turn)

    def _apply(self, change: Change) -> None:
        self.match = change.match
        for event in change.events:
            self.entries.append(Entry(len(self.entries) + 1, self.now, event))
