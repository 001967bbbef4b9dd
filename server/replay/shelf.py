"""The folder of reports, and its caps."""

import os
from collections.abc import Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile

from server.settings import MIB

FOLDER = "reports"
BYTES_OF_A_KIND = 256 * MIB


def shelve(path: Path, pieces: Iterable[str]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=".draft-", delete=False) as draft:
        try:
            draft.writelines(piece.encode() for piece in pieces)
            draft.close()
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)


def prune(folder: Path, prefix: str, most: int) -> None:
    """Keeps the latest of the reports whose names begin so."""
    with os.scandir(folder) as listing:
        reports = [(entry.stat(), entry.name) for entry in listing if entry.name.startswith(prefix)]
    reports.sort(key=lambda report: report[0].st_mtime_ns, reverse=True)

    size = 0
    for kept, (details, name) in enumerate(reports):
        size += details.st_size
        if kept >= most or (kept and size > BYTES_OF_A_KIND):
            (folder / name).unlink(missing_ok=True)
