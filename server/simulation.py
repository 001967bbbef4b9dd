"""Bot levels played against each other, with scores that say how sure they are."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from msgspec import Struct

from domain.bots import Level
from domain.estimates import Estimate, mean_interval, wilson_interval
from domain.game import AnyGame
from domain.match.offline import OfflineMatch
from domain.match.seating import Plan
from domain.match.state import Occupant, due
from domain.randomness import Random
from domain.result import Result
from domain.units import Seat

POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Trial(NamedTuple):
    seat: Seat
    result: Result
    was_cut_short: bool


class Standing(Struct, frozen=True):
    """How one seat of `level` did with `against` in all the others.

    `even` is the score that equal players would have had. `margin` is the seat's own game score
    less the others' average, in games that keep one.
    """

    level: Level
    against: Level | None
    games: int
    wins: int
    draws: int
    losses: int
    cut_short: int
    score: Estimate
    even: float
    margin: Estimate | None


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """`most_actions` ends a game that would go on for ever: a player then leaves."""

    game: AnyGame
    seats: int
    think_seconds: float
    most_actions: int
    seed: str = "sim"
    options: dict[str, Any] = field(default_factory=dict)

    def play(self, level: Level, against: Level | None, number: int) -> Trial:
        """The same deal is played once from each seat, which takes out much of the luck."""
        deal, own_seat = divmod(number, self.seats)
        levels = [against or level] * self.seats
        levels[own_seat] = level

        occupants = [Occupant(level=level) for level in levels]
        plan = Plan(occupants=occupants, options=self.options, seed=f"{self.seed}-{deal}")
        table = OfflineMatch(self.game, plan)
        random = Random(f"{self.seed}-bots", number)

        for _ in range(self.most_actions):
            if table.match.result:
                break
            self._step(table, levels, random)

        # Leaving may cost a forfeit, so it falls to each level equally often.
        was_cut_short = table.match.result is None
        if was_cut_short:
            table.act(Seat(deal % self.seats), "leave")
        while table.match.result is None:
            self._step(table, levels, random)
        return Trial(Seat(own_seat), table.match.result, was_cut_short)

    def _step(self, table: OfflineMatch, levels: Sequence[Level], random: Random) -> None:
        if acting := table.acting_seats():
            seat = acting[0]
            out_of_time = thinking_time(self.think_seconds)
            table.act(seat, table.bot_action(seat, levels[seat], random, out_of_time))
            return

        deadline = due(self.game, table.match)
        if deadline is None:
            raise RuntimeError(f"{self.game.id}: nobody can act and nothing is due")
        table.wait(deadline - table.now)


def thinking_time(seconds: float) -> Callable[[], bool]:
    """Processor time, so that a busy machine does not weaken the bots that it measures."""
    deadline = time.process_time() + seconds
    return lambda: time.process_time() >= deadline


def standing(level: Level, against: Level | None, games: Sequence[Trial]) -> Standing:
    outcomes = [result.outcomes[seat] for seat, result, _ in games]
    everyone = [POINTS[outcome] for _, result, _ in games for outcome in result.outcomes]
    margins = [_margin(seat, result.scores) for seat, result, _ in games if result.scores]

    return Standing(
        level=level,
        against=against,
        games=len(games),
        wins=outcomes.count("win"),
        draws=outcomes.count("draw"),
        losses=outcomes.count("loss"),
        cut_short=sum(game.was_cut_short for game in games),
        score=wilson_interval(sum(POINTS[outcome] for outcome in outcomes), len(games)),
        even=fmean(everyone),
        margin=mean_interval(margins) if against and len(margins) > 1 else None,
    )


def _margin(seat: Seat, scores: Sequence[int]) -> float:
    others = [*scores[:seat], *scores[seat + 1 :]]
    return scores[seat] - fmean(others or [0])
