"""`bunker-server sim`."""

from itertools import combinations
from pathlib import Path
from typing import Any

import click
import msgspec

from domain.bots import LEVELS, Level
from domain.game import AnyGame
from domain.registry import find_game
from domain.studies import Brief, Findings
from server.chronicle import chronicle
from server.cli.common import content_option, place_options, progress
from server.cli.findings import findings_text
from server.content import games_with_content
from server.place import Place
from server.settings import THINK_SECONDS
from server.simulation import Simulation, Standing, standing

LEVEL = click.Choice(LEVELS, case_sensitive=False)
GAMES = 20
CHRONICLE_COLUMNS = 12
COUNT = click.IntRange(min=1)


@click.command()
@click.argument("name", metavar="GAME")
@click.option("--games", type=COUNT, help="Games for each pair of levels (20), or a script's runs.")
@click.option("--pair", "pairs", type=(LEVEL, LEVEL), multiple=True, help="Only these levels.")
@click.option("--seats", type=COUNT, help="Seats at the table; two if the game allows.")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="A game option.")
@click.option(
    "--think",
    type=click.FloatRange(0, 60),
    default=THINK_SECONDS,
    help="Processor seconds that a bot may spend on a move.",
)
@click.option("--most-actions", type=COUNT, help="When a player leaves an unfinished game.")
@click.option("--seed", default="sim", help="Decides the deals and dice.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each pair.")
@click.option("--days", type=click.IntRange(1, 36_600), default=365, help="For a saved game.")
@click.option("--hours", type=click.FloatRange(0.01, 1000), help="How long a script plays.")
@click.option("--autotune", is_flag=True, help="Search the balance, and write it into --content.")
@content_option
@place_options
def sim(
    name: str,
    games: int | None,
    pairs: tuple[tuple[Level, Level], ...],
    seats: int | None,
    options: tuple[str, ...],
    think: float,
    most_actions: int | None,
    seed: str,
    as_json: bool,
    days: int,
    hours: float | None,
    autotune: bool,
    content: Path | None,
    place: Place,
) -> None:
    """Play bot levels against each other, with seats rotated, and print their scores.

    A longer game is played by a script instead, and its pacing and balance are printed.
    """
    game = find_game(games_with_content(content), name)
    chosen = dict(map(_parse_option, options))
    brief = Brief(seed, games, hours)
    if autotune:
        _tune(game, brief, content)
        game = games_with_content(content)[game.id]
    if game.study:
        _print_findings(game.study.run(brief), as_json)
        return
    if game.save:
        _print_chronicle(list(chronicle(game, chosen, seed, days)), as_json)
        return

    fewest, most = game.seats
    simulation = Simulation(
        game=game,
        seats=seats or max(fewest, min(2, most)),
        think_seconds=think,
        most_actions=most_actions or (1000 if game.endless else 20_000),
        seed=seed,
        options=chosen,
    )

    if pairs and simulation.seats == 1:
        raise click.BadParameter("a table of one has no pairs.", param_hint="--pair")

    for level, against in pairs or _every_pair(game, simulation.seats):
        label = f"{level} against {against}" if against else level
        with progress(range(games or GAMES), label) as bar:
            played = [simulation.play(level, against, number) for number in bar]

        found = standing(level, against, played)
        click.echo(msgspec.json.encode(found) if as_json else f"{label}: {_summary(found)}")


def _tune(game: AnyGame, brief: Brief, folder: Path | None) -> None:
    if not game.study or not game.study.tune:
        raise click.UsageError(f"{game.id} has no autotuner.")
    if folder is None:
        raise click.UsageError("--autotune needs --content DIR, an existing folder to write to.")

    for name, text in game.study.tune(brief).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        click.echo(f"Wrote {path}.", err=True)


def _print_findings(findings: Findings, as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.encode({**findings.figures, **findings.tables, **findings.plots}))
    else:
        click.echo(findings_text(findings))


def _print_chronicle(days: list[dict[str, int]], as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.Encoder().encode_lines(days), nl=False)
        return

    stride = max(len(days) // CHRONICLE_COLUMNS, 1)
    shown = [*days[stride - 1 : -1 : stride][: CHRONICLE_COLUMNS - 1], days[-1]]
    width = max(map(len, days[0]))
    for name in days[0]:
        click.echo(name.ljust(width) + "".join(f"{day[name]:>5}" for day in shown))


def _every_pair(game: AnyGame, seats: int) -> list[tuple[Level, Level | None]]:
    if seats == 1:
        return [(level, None) for level in game.levels or ("hard",)]
    return [(stronger, weaker) for weaker, stronger in combinations(game.levels, 2)]


def _parse_option(text: str) -> tuple[str, Any]:
    name, equals, value = (piece.strip() for piece in text.partition("="))
    if not equals:
        raise click.BadParameter(f"{text!r} is not NAME=VALUE.", param_hint="--option")

    try:
        return name, msgspec.json.decode(value)
    except msgspec.DecodeError:
        return name, value


def _summary(found: Standing) -> str:
    score, margin = found.score, found.margin
    facts = [
        f"{score.mean:.1%} (95% interval {score.low:.1%} to {score.high:.1%})",
        f"+{found.wins} ={found.draws} -{found.losses}",
    ]
    if found.against and abs(found.even - 0.5) > 0.001:
        facts.append(f"equal players would score {found.even:.1%}")
    if found.cut_short:
        facts.append(f"{found.cut_short} ended by a player leaving")
    if margin:
        facts.append(f"score margin {margin.mean:+.1f} ({margin.low:+.1f} to {margin.high:+.1f})")
    return ", ".join(facts)
