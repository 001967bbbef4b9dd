"""A log or a report, served for as long as it is looked at by a server that keeps nothing."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from clients.terminal.address import Unreachable
from clients.terminal.local_server import IDLE_SECONDS, SERVER_COMMAND


class Served(NamedTuple):
    link: str
    warnings: str


@contextmanager
def served(path: Path, warn: Callable[[str], None]) -> Iterator[Served]:
    """At the end `warn` gets all that the server has complained of, to leave in the terminal.

    If the client is killed, the server clears up after itself once it is idle.
    """
    command = [*SERVER_COMMAND, "inspect", "--stop-when-idle", str(IDLE_SECONDS), "--", str(path)]
    with (
        tempfile.TemporaryFile("a+", encoding="utf-8", errors="replace") as complaints,
        subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=complaints,
            encoding="utf-8",
            start_new_session=True,
        ) as server,
    ):
        try:
            assert server.stdout is not None
            if link := server.stdout.readline().strip():
                yield Served(link, _whole(complaints))
        finally:
            server.terminate()
            server.wait()

        said = _whole(complaints)
        if not link:
            raise Unreachable(said.removeprefix("Error: ") or f"cannot open {path}")
        if said:
            warn(said)


def _whole(file: IO[str]) -> str:
    file.seek(0)
    return file.read().strip()
