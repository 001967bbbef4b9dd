"""How long a no-guess Minesweeper board and a winnable Klondike deal take, in processor time.

Run from the project's root: python -m ops.bench.puzzle_deals
"""

import time
from statistics import median, quantiles
from typing import Any

import click

from domain.match.offline import OfflineMatch
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.randomness import Random
from domain.refusal import Refusal
from domain.registry import find_game, installed_games
from domain.units import Seat


def densest(columns: int, rows: int) -> dict[str, Any]:
    return {"size": "custom", "columns": columns, "rows": rows, "mines": columns * rows // 4}


BOARDS = {
    "beginner": {"size": "beginner"},
    "intermediate": {"size": "intermediate"},
    "expert": {"size": "expert"},
    "densest 5x5": densest(5, 5),
    "densest 30x5": densest(30, 5),
    "densest 30x18": densest(30, 18),
}


def lay_board(options: dict[str, Any], seed: str) -> None:
    table = start("minesweeper", {**options, "no_guess": True}, seed)
    openings = [action for action in table.legal(Seat(0)) if action.startswith("open")]
    table.act(Seat(0), Random(seed).choice(openings))


def deal_cards(options: dict[str, Any], seed: str) -> None:
    start("klondike", {**options, "winnable": True}, seed)


def start(game: str, options: dict[str, Any], seed: str) -> OfflineMatch:
    plan = Plan(occupants=[Occupant(level="hard")], options=options, seed=seed)
    return OfflineMatch(find_game(installed_games(), game), plan)


@click.command()
@click.option("--seeds", type=click.IntRange(min=2), default=500, help="Seeds for each case.")
def main(seeds: int) -> None:
    cases = [(f"minesweeper, {name}", lay_board, options) for name, options in BOARDS.items()]
    cases += [(f"klondike, draw {draw}", deal_cards, {"draw": draw}) for draw in (1, 3)]
    installed_games()  # Importing them is no part of a deal.

    click.echo(f"{'milliseconds':28}{'median':>8}{'99%':>8}{'longest':>9}{'refused':>9}")
    for name, make, options in cases:
        millis, refused = [], 0
        for number in range(seeds):
            began = time.process_time()
            try:
                make(options, f"bench-{number}")
            except Refusal:
                refused += 1
            millis.append((time.process_time() - began) * 1000)

        slow = quantiles(millis, n=100, method="inclusive")[-1]
        click.echo(f"{name:28}{median(millis):8.0f}{slow:8.0f}{max(millis):9.0f}{refused:9}")


if __name__ == "__main__":
    main()
