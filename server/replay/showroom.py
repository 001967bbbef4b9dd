"""A throwaway `--dev` server that holds the matches of one file."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from domain.registry import Registry
from domain.units import ID_ALPHABET, MatchId
from server.clock import Clock
from server.exchange.checking import CheckedLog, check_log
from server.exchange.importing import imported
from server.matches.rows import new_match_id
from server.place import Place, opened_store
from server.serving import Running, listen, running
from server.settings import Settings
from server.store import Store

LOOPBACK = "127.0.0.1"
POLL_SECONDS = 0.5


async def show_until_stopped(
    logs: list[CheckedLog], games: Registry, patience: float | None, announce: Callable[[str], None]
) -> None:
    stopping = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)

    async with showroom(logs, games) as (server, first):
        announce(f"{server.url}/#/replay/{first}")
        sockets = server.site.sockets
        while not stopping.is_set() and (patience is None or sockets.idle_seconds <= patience):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), POLL_SECONDS)


@contextlib.asynccontextmanager
async def showroom(
    logs: list[CheckedLog], games: Registry
) -> AsyncIterator[tuple[Running, MatchId]]:
    """Gives the server, and the id that the first match has on it."""
    with TemporaryDirectory(prefix="bunker-inspect-") as folder, listen(LOOPBACK, 0) as listener:
        settings = Settings(data=Path(folder), dev=True, rate_limit=False)
        async with opened_store(Place(settings.data), create=True) as store:
            matches = [await _stock(store, log) for log in logs]
            async with running(settings, listener, store, Clock(), games) as server:
                yield server, matches[0]


def whole_actions(log: CheckedLog, games: Registry) -> CheckedLog | None:
    """A server takes no stream that ends inside an action."""
    action = log.history.action
    if action and not log.history.at_rest:
        log = check_log(log.header, iter(log.rows[: action.version - 1]), games)
    return log if log.rows else None


async def _stock(store: Store, log: CheckedLog) -> MatchId:
    """A match keeps its id if it can, since the others may refer to it."""
    match = log.header.match
    if not match or not set(match) <= set(ID_ALPHABET) or await store.streams.find(match):
        match = new_match_id()

    await store.streams.append(imported(log, match))
    return match
