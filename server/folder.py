"""The data folder."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from server.errors import OperatorError


def make_data_folder(folder: Path) -> None:
    try:
        # Its logs hold every hidden card.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise OperatorError(f"cannot make the data folder {folder}: {error.strerror}") from None


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """The system drops the lock however the process ends, so a kill leaves nothing stale."""
    make_data_folder(folder)
    lock = filelock.FileLock(folder / "server.lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise OperatorError(f"another server is already using {folder}") from None
    except OSError as error:
        raise OperatorError(f"cannot write to {folder}: {error.strerror}") from None

    try:
        yield
    finally:
        lock.release()


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Makes a rename last. Windows has no way to, and no need."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
