"""What the commands share."""

import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from domain.home import default_data_folder
from domain.messages import LANGUAGES
from domain.text import printable, quoted
from server.errors import OperatorError
from server.matches.rows import as_match_id
from server.place import Place
from server.social.names import skeleton
from server.store import Store
from server.store.shapes import Player, Stream

if TYPE_CHECKING:
    from click._termui_impl import ProgressBar

Item = TypeVar("Item")

_data_option = click.option(
    "--data",
    type=click.Path(path_type=Path, file_okay=False),
    default=default_data_folder,
    envvar="BUNKER_DATA",
    show_envvar=True,
    show_default="the user's data folder",
    help="The folder of the database.",
)

_database_option = click.option(
    "--database",
    metavar="postgresql://…",
    envvar="BUNKER_DATABASE",
    show_envvar=True,
    help="A PostgreSQL database, in place of SQLite.",
)

content_option = click.option(
    "--content",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="BUNKER_CONTENT",
    show_envvar=True,
    help="A folder of content files, such as story.toml, to use in place of the shipped ones.",
)

language_option = click.option(
    "--lang", "language", type=click.Choice(LANGUAGES, case_sensitive=False), default="en"
)


def place_options(command: Callable[..., None]) -> Callable[..., None]:
    """`--data` and `--database`, which the command gets as one `place`."""

    @_data_option
    @_database_option
    @wraps(command)
    def placed(data: Path, database: str | None, **others: Any) -> None:
        command(place=Place(data, database or None), **others)

    return placed


def progress(items: Iterable[Item], label: str) -> "ProgressBar[Item]":
    """A bar on standard error, when that is a terminal."""
    hidden = not sys.stderr.isatty()
    return click.progressbar(items, label=label, file=sys.stderr, hidden=hidden)


async def find_stream(store: Store, typed_id: str) -> Stream:
    stream = await store.streams.find(as_match_id(typed_id)) if typed_id.isprintable() else None
    if stream is None:
        raise OperatorError(f"there is no match {quoted(typed_id)!r}")
    return stream


async def player_or_none(store: Store, typed: str) -> Player | None:
    """By id or by name, in any letter case."""
    typed = printable(typed.strip())
    return await store.roll.find(typed.lower(), skeleton(typed))


async def named_player(store: Store, typed: str) -> Player:
    player = await player_or_none(store, typed)
    if player is None:
        raise OperatorError(f"there is no player {quoted(typed.strip())!r}: see `players list`")
    return player
