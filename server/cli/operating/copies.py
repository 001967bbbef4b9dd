"""`bunker-server backup`, `restore` and `move`."""

import asyncio
from pathlib import Path

import click

from server.backup import back_up, install, transfer, unpacked
from server.cli.common import place_options
from server.cli.upkeep import verify
from server.errors import OperatorError
from server.place import Place


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@place_options
def backup(path: Path, place: Place) -> None:
    """Copy everything to one new file. The server may go on running."""
    if path.exists():
        raise OperatorError(f"{path} exists already: choose another name, or remove it first")

    asyncio.run(back_up(place, path))
    click.echo(f"Backed up to {path}.", err=True)


@click.command()
@click.argument(
    "path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--replace", is_flag=True, help="Put aside the SQLite database that is there.")
@place_options
def restore(path: Path, replace: bool, place: Place) -> None:
    """Make a backup the server's data. The server must be stopped."""
    asyncio.run(_restore(path, place, replace=replace))
    click.echo(f"Restored from {path}.", err=True)


@click.command()
@place_options
@click.pass_context
def move(context: click.Context, place: Place) -> None:
    """Copy the SQLite data in --data to an empty --database, and verify it there."""
    if place.database is None:
        raise OperatorError("give the PostgreSQL database to move to as --database")

    asyncio.run(transfer(Place(place.folder), place))
    click.echo(
        "Every row has been copied and compared. The SQLite file is left as it is.", err=True
    )
    context.invoke(verify, data=place.folder, database=place.database)


async def _restore(path: Path, place: Place, *, replace: bool) -> None:
    async with unpacked(path, place.folder) as copy:
        if place.database:
            await transfer(copy, place)
        elif aside := install(copy, place.folder, replace=replace):
            click.echo(f"The database that was there is now in {aside}.", err=True)
