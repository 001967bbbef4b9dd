"""A saved game, played day after day by its own scripted player."""

from collections.abc import Iterator
from typing import Any

from domain.bots import after_polls
from domain.game import AnyGame
from domain.match.offline import OfflineMatch
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.randomness import Random
from domain.result import Result, won_by
from domain.saves import Errand
from domain.units import DAY, PlayerId, Seat, all_seats

FIRST_NOON = DAY // 2
ACTIONS_A_DAY = 16

# Errands are not played out: the player wins this share, each after this many rounds.
WIN_PERCENT = 70
ROUNDS = 5

PLAYER = Seat(0)


def chronicle(
    game: AnyGame, options: dict[str, Any], seed: str, days: int
) -> Iterator[dict[str, int]]:
    """The save's figures at the end of each day's sitting."""
    assert game.save and game.save.figures
    plan = Plan(occupants=[Occupant(PlayerId("script"))], options=options, seed=seed)
    save = OfflineMatch(game, plan, FIRST_NOON)
    random = Random(f"{seed}-script")

    for day in range(days):
        save.wait(FIRST_NOON + day * DAY - save.now)
        for _ in range(ACTIONS_A_DAY):
            save.act(PLAYER, save.bot_action(PLAYER, "hard", random, after_polls(0)))
            if save.errand:
                save.settle(imagined_result(save.errand, has_won=random.chance(WIN_PERCENT)))
        yield {"day": day + 1, **game.save.figures(save.view(PLAYER))}


def imagined_result(errand: Errand, *, has_won: bool) -> Result:
    seats = all_seats(errand.seats)
    winners = seats[:1] if has_won else seats[1:]
    scores = tuple(int(seat in winners) for seat in seats)
    return won_by(winners, errand.seats, "imagined", scores=scores, rounds=ROUNDS)
