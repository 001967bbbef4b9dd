"""`bunker-server export` and `import`."""

import asyncio
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from domain.registry import installed_games
from server.cli.common import find_stream, place_options, progress
from server.clock import Clock
from server.errors import OperatorError
from server.exchange.exporting import export_match
from server.exchange.importing import read_file, record_games
from server.matches.history import load_history
from server.place import Place, opened_store
from server.settings import MIB
from server.store.shapes import Append

GAMES_A_COMMIT = 50


@click.command()
@click.argument("match", metavar="ID")
@click.option("--format", "form", default="jsonl", help="jsonl, or the game's pgn, sgf or pdn.")
@place_options
def export(match: str, form: str, place: Place) -> None:
    """Write a match to standard output. The log of an unfinished one holds its secrets."""
    asyncio.run(_export(place, match, form.lower()))


@click.command("import")
@click.argument(
    "path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--format", "form", help="jsonl, pgn, sgf or pdn; else the file's extension says.")
@click.option("--max-mib", type=click.IntRange(min=1), default=256, help="The largest file.")
@place_options
def import_file(path: Path, form: str | None, max_mib: int, place: Place) -> None:
    """Take in every game of a file, and print one new id a line."""
    if not path.is_file():
        raise OperatorError(f"{path} is not an ordinary file: save it to one first")
    if path.stat().st_size > max_mib * MIB:
        raise OperatorError(f"{path} is larger than the limit of {max_mib} MiB (--max-mib)")

    forms = ["jsonl", *record_games(installed_games())]
    extension = path.suffix.lower().removeprefix(".")
    form = (form or (extension if extension in forms else "jsonl")).lower()
    if form not in forms:
        raise OperatorError(f"--format must be one of: {', '.join(forms)}")

    failures: list[str] = []
    asyncio.run(_store(place, _readable_games(path, form, failures)))
    if failures:
        sys.exit(1)


async def _export(place: Place, match: str, form: str) -> None:
    async with opened_store(place) as store:
        history = await load_history(store, await find_stream(store, match), installed_games())
        async for piece in export_match(store, history, form):
            sys.stdout.buffer.write(piece.encode())


def _readable_games(path: Path, form: str, failures: list[str]) -> Iterator[Append]:
    """Reports the games that cannot be read as it meets them, and goes on with the others."""

    def report(error: OperatorError) -> None:
        failures.append(str(error))
        click.echo(f"Error: {path}: {error}", err=True)

    with path.open("rb") as file, progress(range(path.stat().st_size), "Importing") as bar:
        try:
            for game in read_file(file, form, installed_games(), Clock().now()):
                if isinstance(game, OperatorError):
                    report(game)
                else:
                    yield game
                if not file.closed:
                    bar.update(file.tell() - bar.pos)
        except OperatorError as error:
            report(error)


async def _store(place: Place, games: Iterator[Append]) -> None:
    batch = list(islice(games, GAMES_A_COMMIT))
    if not batch:
        return

    async with opened_store(place, create=True) as store:
        while batch:
            await asyncio.gather(*map(store.streams.append, batch))
            click.echo("\n".join(game.stream for game in batch))
            batch = list(islice(games, GAMES_A_COMMIT))
