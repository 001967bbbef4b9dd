"""Where a server's data is: in a SQLite file in its folder, or in PostgreSQL."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from server.errors import OperatorError
from server.folder import claimed, make_data_folder
from server.store import Store
from server.store.database import Database
from server.store.sqlite import DATABASE_FILE, Sqlite


class Place(NamedTuple):
    """With a `database`, the folder holds only reports."""

    folder: Path
    database: str | None = None


@asynccontextmanager
async def opened_store(place: Place, *, create: bool = False) -> AsyncIterator[Store]:
    """It may be open beside a live server."""
    store = Store(await _open(place, create=create))
    try:
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def store_to_itself(place: Place, *, create: bool = False) -> AsyncIterator[Store]:
    """Refused while a server uses the store."""
    async with AsyncExitStack() as stack:
        if place.database:
            _require_driver(place.database)
            from server.cluster.channel import no_node_running

            await stack.enter_async_context(no_node_running(place.database))
        else:
            _prepare_folder(place.folder, create=create)
            stack.enter_context(claimed(place.folder))
        yield await stack.enter_async_context(opened_store(place, create=create))


async def _open(place: Place, *, create: bool) -> Database:
    if place.database:
        _require_driver(place.database)
        from server.store.postgres import Postgres

        return await Postgres.open(place.database)

    _prepare_folder(place.folder, create=create)
    return Sqlite.open(place.folder / DATABASE_FILE)


def _prepare_folder(folder: Path, *, create: bool) -> None:
    if create:
        make_data_folder(folder)
    elif not (folder / DATABASE_FILE).is_file():
        raise OperatorError(f"there is no Bunker database in {folder}: check --data")


def _require_driver(url: str) -> None:
    if not url.startswith(("postgresql://", "postgres://")):
        raise OperatorError("--database must be a URL that begins with postgresql://")
    if find_spec("asyncpg") is None:
        raise OperatorError("--database needs asyncpg: install Bunker with its [postgresql] extra")
