"""Plays a chess bot against Stockfish held to a rating, with colours swapped.

From the project's root: python -m ops.bench.chess_strength --games 40

The bot thinks in processor time and Stockfish in nodes, so a busy machine weakens neither.
"""

import chess
import chess.engine
import click

from domain.bots import LEVELS, Level
from domain.estimates import wilson_interval
from domain.match.offline import OfflineMatch
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.randomness import Random
from domain.registry import installed_games
from domain.result import Result
from domain.units import Seat
from server.settings import THINK_SECONDS
from server.simulation import POINTS, thinking_time


@click.command(context_settings={"show_default": True})
@click.option("--engine", "path", default="/usr/games/stockfish", help="Stockfish's program.")
@click.option("--elo", default=1600, help="Its UCI_Elo.")
@click.option("--nodes", default=30_000, help="Its search for each move.")
@click.option("--level", type=click.Choice(LEVELS), default="hard")
@click.option("--think", default=THINK_SECONDS, help="The bot's processor seconds for each move.")
@click.option("--games", type=click.IntRange(min=1), default=20)
def main(path: str, elo: int, nodes: int, level: Level, think: float, games: int) -> None:
    outcomes = []
    with chess.engine.SimpleEngine.popen_uci(path) as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})
        rival = f"{engine.id['name']} at UCI_Elo {elo}"

        for number in range(games):
            seat = Seat(number % 2)
            result = play(engine, nodes, level, think, seat, number)
            outcomes.append(result.outcomes[seat])
            click.echo(f"game {number + 1}: {outcomes[-1]}, {result.reason}", err=True)

    score = wilson_interval(sum(POINTS[outcome] for outcome in outcomes), games)
    click.echo(
        f"{level} against {rival}: {score.mean:.1%} "
        f"(95% interval {score.low:.1%} to {score.high:.1%}), "
        f"+{outcomes.count('win')} ={outcomes.count('draw')} -{outcomes.count('loss')}"
    )


def play(
    engine: chess.engine.SimpleEngine,
    nodes: int,
    level: Level,
    think: float,
    seat: Seat,
    number: int,
) -> Result:
    plan = Plan(occupants=[Occupant(level=level)] * 2, options={}, seed="strength")
    table = OfflineMatch(installed_games()["chess"], plan)
    random = Random("strength", number)
    board = chess.Board()

    while table.match.result is None:
        (mover,) = table.acting_seats()
        if mover == seat:
            action = table.bot_action(seat, level, random, thinking_time(think))
        else:
            action = str(engine.play(board, chess.engine.Limit(nodes=nodes), game=number).move)
        table.act(mover, action)
        board.push_uci(action)
    return table.match.result


if __name__ == "__main__":
    main()
