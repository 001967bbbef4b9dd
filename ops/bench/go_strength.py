"""Plays a Go bot against GNU Go, with sides swapped, and prints its score.

Run from the project's root: python -m ops.bench.go_strength --help
"""

from collections.abc import Callable

import click

from domain.bots import LEVELS, Level
from domain.estimates import wilson_interval
from domain.games.go import GAME, gtp
from domain.match.offline import OfflineMatch
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.randomness import Random
from domain.units import Seat
from server.settings import THINK_SECONDS
from server.simulation import POINTS, thinking_time
from tests.domain.games.go.gnugo import gnugo


@click.command(context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(min=1), default=20)
@click.option("--size", type=click.Choice([9, 13, 19]), default=9)
@click.option("--level", type=click.Choice(LEVELS), default="hard")
@click.option("--think", default=THINK_SECONDS, help="Processor seconds for each of our moves.")
@click.option("--engine", type=click.Path(exists=True), default="/usr/games/gnugo")
@click.option("--engine-level", type=click.IntRange(0, 10), default=1)
@click.option("--seed", default=1, help="The first game's seed; each later game adds one.")
def main(
    games: int, size: int, level: Level, think: float, engine: str, engine_level: int, seed: int
) -> None:
    """Our count decides each game. GNU Go's own is shown beside it, Black's lead in both."""
    points = 0.0
    for number in range(seed, seed + games):
        seat = Seat(number % 2)
        with gnugo(engine, "--level", str(engine_level), "--seed", str(number)) as ask:
            table = play(ask, size, seat, level, think, Random("go-strength", number))
            second_opinion = ask("final_score").upper()

        assert table.match.result is not None
        outcome = table.match.result.outcomes[seat]
        points += POINTS[outcome]

        view = table.view(None)
        black, white = view.score
        click.echo(
            f"game {number}: {outcome} as {gtp.COLOURS[seat]} in {len(view.moves)} moves, "
            f"{black - white:+g} (GNU Go counts {second_opinion})"
        )

    score = wilson_interval(points, games)
    click.echo(
        f"{level} against GNU Go level {engine_level}: {points:g} of {games}, "
        f"{score.mean:.1%} (95% interval {score.low:.1%} to {score.high:.1%})"
    )


def play(
    ask: Callable[..., str], size: int, seat: Seat, level: Level, think: float, random: Random
) -> OfflineMatch:
    plan = Plan(occupants=[Occupant(level=level)] * 2, options={"size": size}, seed="")
    table = OfflineMatch(GAME, plan)

    while table.match.result is None:
        mover = table.acting_seats()[0]
        script = gtp.script(table.view(mover))
        if script and mover != seat:
            table.act(mover, ask(*script))
        else:
            table.act(mover, table.bot_action(mover, level, random, thinking_time(think)))
    return table


if __name__ == "__main__":
    main()
