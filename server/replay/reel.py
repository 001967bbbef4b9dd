"""A match's whole past, in the store or in a file, to wind to any version."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping

import msgspec
from msgspec import Struct

from domain.match.events import Started
from domain.match.presenting import Entry, Moment
from domain.refusal import invalid
from domain.units import PlayerId
from server.errors import DamagedStream
from server.exchange.checking import CheckedLog
from server.matches.history import PAGE, History, end_of_action, history_up_to
from server.matches.rows import entry_of
from server.store import Store
from server.store.shapes import Row

STARTED = Started.__struct_config__.tag


class _Typed(Struct):
    type: str = ""


_read_type = msgspec.json.Decoder(_Typed).decode


class Reel(ABC):
    """It ends at `latest`, even if a live match moves on meanwhile."""

    def __init__(self, head: History, names: Mapping[PlayerId, str]) -> None:
        self.stream = head.stream
        self.id = head.stream.id
        self.game = head.game
        self.latest = head.match
        self.last = head.version
        self.names = names

    @abstractmethod
    async def _rows(self, after: int, count: int) -> list[Row]: ...

    @abstractmethod
    async def _history(self, version: int) -> History: ...

    async def wound_to(self, version: int) -> History:
        """A new history, which the caller may read on. At version 0 it is empty."""
        history = await self._history(version)
        if history.version != version:
            raise DamagedStream(self.id, history.version + 1, "missing")
        return history

    async def pages(self, after: int, up_to: int, size: int = PAGE) -> AsyncIterator[list[Row]]:
        for start in range(after, up_to, size):
            count = min(size, up_to - start)
            page = await self._rows(start, count)
            if len(page) < count or page[-1].version != start + count:
                gone = set(range(start + 1, start + count + 1)) - {row.version for row in page}
                raise DamagedStream(self.id, min(gone), "missing")
            yield page

    async def rows(self, after: int, up_to: int) -> AsyncIterator[Row]:
        async for page in self.pages(after, up_to):
            for row in page:
                yield row

    async def entries(self, after: int, up_to: int) -> list[Entry]:
        return [entry_of(self.id, self.game, row) async for row in self.rows(after, up_to)]

    async def action_at(self, version: int) -> Row:
        """The first row of the action that an event belongs to."""
        for up_to in range(version, 0, -PAGE):
            page = [row async for row in self.rows(max(up_to - PAGE, 0), up_to)]
            if first := next((row for row in reversed(page) if row.span), None):
                return first
        raise DamagedStream(self.id, version, "it does not fit its action")

    async def end_of_action(self, version: int) -> int:
        return min(end_of_action(await self.action_at(version)), self.last)

    async def start_of_play(self) -> int:
        """The last version, for a match that has not started."""
        async for row in self.rows(0, self.last):
            if type_of(row) == STARTED:
                return await self.end_of_action(row.version)
        return self.last

    def moment(self, history: History) -> Moment:
        now = history.rows[-1].at
        return Moment(self.id, self.game, history.match, self.names, now, history.at_rest)


class StoredReel(Reel):
    def __init__(self, store: Store, head: History, names: Mapping[PlayerId, str]) -> None:
        super().__init__(head, names)
        self._store = store

    async def _rows(self, after: int, count: int) -> list[Row]:
        return await self._store.streams.rows(self.id, after, count)

    async def _history(self, version: int) -> History:
        return await history_up_to(self._store, self.stream, self.game, version)


class FileReel(Reel):
    def __init__(self, log: CheckedLog) -> None:
        super().__init__(log.history, log.history.stream.names or {})
        self._log = log

    async def _rows(self, after: int, count: int) -> list[Row]:
        return self._log.rows[after : after + count]

    async def _history(self, version: int) -> History:
        history = History(self.stream, self.game)
        async for page in self.pages(0, version):
            history.read_all(page)
        return history


def type_of(row: Row) -> str:
    """An event's stored name, without decoding the rest."""
    return _read_type(row.event).type


def require_version(reel: Reel, version: int) -> None:
    if not 1 <= version <= reel.last:
        raise invalid("no-such-version", version=str(version), last=str(reel.last))
