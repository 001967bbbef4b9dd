"""Beginning, ranks and retirement."""

from domain.games.wayfarer import days
from domain.games.wayfarer.entries import current
from domain.games.wayfarer.events import Launched, Promoted
from domain.games.wayfarer.galaxy.charting import chart
from domain.games.wayfarer.numbers import Rank
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Turn
from domain.games.wayfarer.world import World


def launch(turn: Turn) -> None:
    world, numbers = turn.world, turn.world.numbers
    galaxy = chart(world, turn.random)
    turn.add(Launched(galaxy, yard.starter(world), numbers.starting_credits, numbers.ranks[0].id))
    days.pass_days(turn, 1)


def capital(world: World, state: State) -> int:
    """Cargo counts at what it cost."""
    assets = state.credits + sum(state.outlay.values()) + yard.ship_worth(world, state.ship)
    return assets - state.debt


def reputation(state: State) -> int:
    return sum(max(standing, 0) for standing in state.standing.values())


def next_rank(world: World, state: State) -> Rank | None:
    higher = world.numbers.ranks[world.rank_number(state.rank) + 1 :]
    return next(iter(current(higher)), None)


def promote(turn: Turn) -> None:
    """A rank once earned is kept."""
    while rank := next_rank(turn.world, turn.state):
        if capital(turn.world, turn.state) < rank.capital:
            return
        if reputation(turn.state) < rank.reputation:
            return
        turn.add(Promoted(rank.id))
