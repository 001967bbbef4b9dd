"""The hard bot's return at Blackjack, played through the game's own rules.

    python -m ops.bench.blackjack_return [--hands 1000000] [--seed TEXT]

Exits with 1 if the published figure lies outside the 95% interval.
"""

import sys
from collections.abc import Iterator
from functools import reduce
from itertools import islice

import click
from msgspec.structs import replace

from domain.bots import BotTurn
from domain.estimates import mean_interval
from domain.game import Context, GameOptions
from domain.games.blackjack import GAME, events
from domain.games.blackjack.bot import USUAL_BET
from domain.games.blackjack.rules import open_round
from domain.games.blackjack.state import Player
from domain.randomness import Random
from domain.units import Millis, Seat

# From "Rule variations" in Hugues Hoppe's Blackjack Notebook, github.com/hhoppe/blackjack: the
# house keeps 0.556% with six decks, a cut card, doubling after splits and late surrender, and
# 0.198% less when the dealer stands on soft 17.
PUBLISHED_RETURN = -(0.556 - 0.198) / 100

SEAT = Seat(0)
BOTTOMLESS_PURSE = 10**12


def returns(seed: str) -> Iterator[float]:
    """What each round wins or loses, as a share of its first bet."""
    context = Context(Millis(0), Random(seed), people=frozenset())
    state = replace(GAME.initial(GameOptions(), 1), players=(Player(BOTTOMLESS_PURSE),))
    state = reduce(GAME.evolve, open_round(state, context), state)

    while True:
        view, legal = GAME.view(state, SEAT, context.now), GAME.legal(state, SEAT, context.now)
        action = GAME.bot(BotTurn(view, SEAT, legal, "hard", context.random, lambda: False))
        for event in GAME.decide(state, SEAT, action, context):
            state = GAME.evolve(state, event)
            if isinstance(event, events.Settled):
                yield event.change / USUAL_BET


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(min=2), default=1_000_000, help="Rounds to play.")
@click.option("--seed", default="return", help="Decides the shuffles.")
def main(hands: int, seed: str) -> None:
    found = mean_interval(list(islice(returns(seed), hands)))
    agrees = found.low <= PUBLISHED_RETURN <= found.high

    click.echo(f"{hands} hands: {found.mean:+.3%} ({found.low:+.3%} to {found.high:+.3%})")
    click.echo(
        f"published: {PUBLISHED_RETURN:+.3%}, {'inside' if agrees else 'outside'} the interval"
    )
    sys.exit(0 if agrees else 1)


if __name__ == "__main__":
    main()
