"""Copies of a whole store. A backup is a SQLite database, whichever engine it came from."""

import hashlib
import shutil
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from server.errors import OperatorError, StoreError
from server.folder import claimed, make_data_folder, sync_file, sync_folder
from server.place import Place, opened_store, store_to_itself
from server.store import Store
from server.store.sqlite import DATABASE_FILE, Sqlite

SIDE_FILES = ("", "-wal", "-shm")
SQLITE_HEADER = b"SQLite format 3\0"


async def back_up(place: Place, path: Path) -> None:
    """One moment of a store that may be in use. The file appears only once it is whole."""
    async with opened_store(place) as source:
        with _draft_beside(path) as draft:
            if isinstance(source.database, Sqlite):
                source.database.copy_to(draft)
            else:
                async with opened_store(Place(draft.parent), create=True) as copy:
                    await copy.database.load(source.database.dump())
            _put_in_place(draft, path)


@asynccontextmanager
async def unpacked(backup: Path, folder: Path) -> AsyncIterator[Place]:
    """A checked copy in today's schema, so that the backup itself is never written to."""
    with backup.open("rb") as file:
        if file.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
            raise OperatorError(f"{backup} is not a Bunker backup")

    make_data_folder(folder)
    with _draft_beside(folder / DATABASE_FILE) as draft:
        shutil.copyfile(backup, draft)
        try:
            async with opened_store(Place(draft.parent)) as store:
                [[finding], *_] = await store.database.read("PRAGMA integrity_check")
        except StoreError as error:
            raise OperatorError(str(error).replace(str(draft), str(backup))) from None

        if finding != "ok":
            raise OperatorError(f"{backup} is damaged: {finding}")
        yield Place(draft.parent)


def install(unpacked_backup: Place, folder: Path, *, replace: bool) -> Path | None:
    """Returns where the database that was there has been put aside."""
    target = folder / DATABASE_FILE
    with claimed(folder):
        if target.exists() and not replace:
            raise OperatorError(f"{folder} has a database: give --replace to put it aside")

        aside = _put_aside(target) if target.exists() else None
        for ending in SIDE_FILES[1:]:
            target.with_name(target.name + ending).unlink(missing_ok=True)
        _put_in_place(unpacked_backup.folder / DATABASE_FILE, target)
        return aside


async def transfer(source: Place, target: Place) -> None:
    """Into an empty PostgreSQL database, in one transaction, and then compared row for row."""
    async with store_to_itself(source) as old, store_to_itself(target) as new:
        async for chunk in new.database.dump():
            raise OperatorError(f"the PostgreSQL database is not empty: it has {chunk.table}")

        await new.database.load(old.database.dump())
        before, after = await _digests(old), await _digests(new)

    if differing := sorted(table for table in before | after if before[table] != after[table]):
        raise OperatorError(f"the copy differs from its source in: {', '.join(differing)}")


async def _digests(store: Store) -> Counter[str]:
    """Sums of the rows' hashes, which do not depend on their order."""
    sums: Counter[str] = Counter()
    async for table, rows in store.database.dump():
        for row in rows:
            digest = hashlib.blake2b(msgspec.json.encode(row), digest_size=16).digest()
            sums[table] += int.from_bytes(digest)
    return sums


@contextmanager
def _draft_beside(path: Path) -> Iterator[Path]:
    if not path.parent.is_dir():
        raise OperatorError(f"there is no folder {path.parent}")
    with TemporaryDirectory(prefix=".draft-", dir=path.parent) as scratch:
        yield Path(scratch) / DATABASE_FILE


def _put_in_place(draft: Path, path: Path) -> None:
    draft.chmod(0o600)
    sync_file(draft)
    draft.replace(path)
    sync_folder(path.parent)


def _put_aside(database: Path) -> Path:
    number = 1
    while (aside := database.parent / f"replaced-{number}").exists():
        number += 1

    aside.mkdir(mode=0o700)
    for ending in SIDE_FILES:
        if (file := database.with_name(database.name + ending)).exists():
            file.rename(aside / file.name)
    return aside
