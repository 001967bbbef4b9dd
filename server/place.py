"""Where a server's data is: in a SQLite file in its folder, or in PostgreSQL."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from server.errors import OperatorError
from server.folder import claimed, make_data_folder
from server.store import Store
from server.store.sqlite import DATABASE_FILE, Sqlite


class Place(NamedTuple):
    """With a `database`, the folder holds only reports."""

    folder: Path
    database: str | None = None


@asynccontextmanager
async def opened_store(place: Place, *, create: bool = False) -> AsyncIterator[Store]:
    """It may be open beside a live server."""
    if create:
        make_data_folder(place.folder)
    else:
        _require_database(place)

    store = Store(Sqlite.open(place.folder / DATABASE_FILE))
    try:
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def store_to_itself(place: Place, *, create: bool = False) -> AsyncIterator[Store]:
    """Refused while a server uses the store."""
    if not create:
        _require_database(place)
    with claimed(place.folder):
        async with opened_store(place, create=create) as store:
            yield store


def _require_database(place: Place) -> None:
    if not (place.folder / DATABASE_FILE).is_file():
        raise OperatorError(f"there is no Bunker database in {place.folder}: check --data")
