"""Rebuilding a match from its rows."""

from collections import deque
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

import msgspec

from domain.game import AnyGame
from domain.match.codec import decode_snapshot, encode
from domain.match.events import Finished
from domain.match.presenting import Entry
from domain.match.state import AnyMatch, fold
from domain.registry import Registry
from domain.release import fingerprint
from domain.units import MatchId, Millis, PlayerId
from server.errors import DamagedStream, StoreError
from server.matches.rows import check_row, entry_of, events_of, is_chain
from server.store import Store
from server.store.shapes import Append, Row, Snapshot, Stream
from server.store.streams import NO_LIMIT

# Other work gets its turn between pages, so a page is what a load holds the event loop for.
PAGE = 500
RECENT = 100
SNAPSHOT_EVERY = 200
MILESTONE_EVERY = 1000


class History:
    """A stream folded up to its last row so far, with the latest rows and events at hand."""

    def __init__(self, stream: Stream, game: AnyGame) -> None:
        self.stream = stream
        self.game = game
        self.rows: deque[Row] = deque(maxlen=RECENT)
        self.entries: deque[Entry] = deque(maxlen=RECENT)
        self._keys: set[str | None] = set()  # Those of `rows`, and some older ones.
        self._match: AnyMatch | None = None
        self._action: Row | None = None
        self._ended: Millis | None = None

    @property
    def match(self) -> AnyMatch:
        if self._match is None:
            raise DamagedStream(self.stream.id, 1, "missing")
        return self._match

    @property
    def last(self) -> Row | None:
        return self.rows[-1] if self.rows else None

    @property
    def version(self) -> int:
        return self.rows[-1].version if self.rows else 0

    @property
    def ended(self) -> Millis:
        """When the match finished, or else the time of its last event."""
        endings = (entry.at for entry in self.entries if isinstance(entry.event, Finished))
        return self._ended or next(endings, self.rows[-1].at)

    @property
    def action(self) -> Row | None:
        """The first row of the latest action. A fork's first action can be very long."""
        return next((row for row in reversed(self.rows) if row.span), self._action)

    @property
    def last_action(self) -> list[Entry]:
        """The events of the latest action, as far as they have been read."""
        first = self.action
        return [entry for entry in self.entries if not first or entry.version >= first.version]

    @property
    def at_rest(self) -> bool:
        """Whether the last row ends an action."""
        first = self.action
        return first is None or end_of_action(first) <= self.version

    def read(self, row: Row) -> Entry:
        check_row(self.stream.id, self.last, row)
        entry = entry_of(self.stream.id, self.game, row)
        try:
            match = fold(self.game, [entry.event], self._match)
        except Exception as error:
            cause = f"it cannot be applied: {error!r}"
            raise DamagedStream(self.stream.id, row.version, cause) from error

        if isinstance(entry.event, Finished):
            self._ended = row.at
        if row.span:
            self._action = row
        self.extend([row], [entry], match)
        return entry

    def read_all(self, rows: Sequence[Row]) -> None:
        try:
            self._read_at_once(rows)
        except Exception:
            # One by one, which names the row that is at fault.
            for row in rows:
                self.read(row)

    def read_with_milestones(self, rows: Sequence[Row]) -> list[Snapshot]:
        """Returns the milestones that a server would have stored as it wrote these rows."""
        milestones, done = [], 0
        while done < len(rows):
            count = MILESTONE_EVERY - self.version % MILESTONE_EVERY
            if (action := self.action) and not self.at_rest:
                count = end_of_action(action) - self.version

            self.read_all(rows[done : done + count])
            done += count
            if (action := self.action) and self.at_rest:
                milestones += snapshots_due(action.version - 1, self.match)
        return [snapshot for snapshot in milestones if snapshot.is_milestone]

    def extend(self, rows: Sequence[Row], entries: Iterable[Entry], match: AnyMatch) -> None:
        self.rows.extend(rows)
        self.entries.extend(entries)
        self._match = match

        for row in rows:
            self._keys.add(row.key)
        if len(self._keys) > 2 * RECENT:
            self._keys = {row.key for row in self.rows}

    def recent_row_with_key(self, actor: str, key: str) -> Row | None:
        if key not in self._keys:
            return None
        return next((row for row in self.rows if row.key == key and row.actor == actor), None)

    async def read_on(self, store: Store) -> list[Entry]:
        """Reads what the store has beyond the last row, and returns the latest of it."""
        known = self.version
        async for page in stored_pages(store, self.stream.id, known):
            self.read_all(page)
        return [entry for entry in self.entries if entry.version > known]

    def require_whole(self, reached: int = 0) -> None:
        """Refuses a stream that ends inside an action, or short of a version that it once had."""
        if not self.rows or not self.at_rest or self.version < reached:
            raise DamagedStream(self.stream.id, self.version + 1, "missing")

    def _read_at_once(self, rows: Sequence[Row]) -> None:
        """Changes nothing if it raises."""
        if not is_chain(self.last, rows):
            raise ValueError("a row is out of place")

        events = events_of(self.game, rows)
        match = fold(self.game, events, self._match)

        recent = zip(rows[-RECENT:], events[-RECENT:], strict=True)
        entries = [Entry(row.version, row.at, event) for row, event in recent]
        if match.result and not self._ended:
            ends = (row.at for row, e in zip(rows, events, strict=True) if isinstance(e, Finished))
            self._ended = next(ends, None)
        self._action = next((row for row in reversed(rows) if row.span), self._action)
        self.extend(rows[-RECENT:], entries, match)


def end_of_action(first: Row) -> int:
    return first.version + (first.span or 1) - 1


def game_of(stream: Stream, games: Registry) -> AnyGame:
    if stream.game not in games:
        raise DamagedStream(stream.id, 1, f"this release has no game {stream.game!r}")
    return games[stream.game]


def snapshots_due(before: int, match: AnyMatch) -> list[Snapshot]:
    """What to keep of a match that has come from the version `before` to the end of an action."""
    if before // SNAPSHOT_EVERY == match.version // SNAPSHOT_EVERY:
        return []

    is_milestone = before // MILESTONE_EVERY != match.version // MILESTONE_EVERY
    return [Snapshot(match.version, fingerprint("domain"), encode(match), is_milestone)]


async def load_history(store: Store, stream: Stream, games: Registry) -> History:
    history = await history_up_to(store, stream, game_of(stream, games), NO_LIMIT)
    history.require_whole(stream.version)
    return history


async def history_up_to(store: Store, stream: Stream, game: AnyGame, version: int) -> History:
    """From the nearest snapshot of this code. It stores the milestones that it has to pass."""
    history = History(stream, game)

    snapshot = await store.streams.snapshot(stream.id, version, fingerprint("domain"))
    if match := _usable(snapshot, game):
        after = max(match.version - RECENT, 0)
        rows = await store.streams.rows(stream.id, after, match.version - after)
        if rows and rows[-1].version == match.version:
            history.extend(rows, _checked_entries(history, rows), match)

    async for page in stored_pages(store, stream.id, history.version, version):
        if milestones := history.read_with_milestones(page):
            # Looking must work even while the store takes no writes.
            with suppress(StoreError):
                await store.streams.append(Append(stream.id, [], snapshots=milestones))
    return history


async def stored_pages(
    store: Store, stream: MatchId, after: int = 0, up_to: int = NO_LIMIT
) -> AsyncIterator[list[Row]]:
    while after < up_to:
        page = await store.streams.rows(stream, after, min(PAGE, up_to - after))
        if page:
            yield page
        if len(page) < PAGE:
            return
        after = page[-1].version


async def stored_streams(store: Store) -> AsyncIterator[Stream]:
    after = ""
    while page := await store.streams.page(after, PAGE):
        for stream in page:
            yield stream
        after = page[-1].id


async def names_in(store: Store, history: History) -> dict[PlayerId, str]:
    if history.stream.origin == "imported":
        return history.stream.names or {}

    seated = [occupant.player or occupant.kept_for for occupant in history.match.occupants]
    return await store.people.names([player for player in seated if player])


def _usable(snapshot: Snapshot | None, game: AnyGame) -> AnyMatch | None:
    if snapshot is None:
        return None
    try:
        return decode_snapshot(game, snapshot.state)
    except msgspec.DecodeError:
        return None


def _checked_entries(history: History, rows: list[Row]) -> list[Entry]:
    for previous, row in pairwise(rows):
        check_row(history.stream.id, previous, row)
    return [entry_of(history.stream.id, history.game, row) for row in rows]
