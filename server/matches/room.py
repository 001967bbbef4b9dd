"""A match in memory with its subscribers. Nothing is shown before it is on disk."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import msgspec

from domain.match.change import Change
from domain.match.presenting import Audience, Entry, Moment
from domain.match.state import AnyMatch
from domain.messages import Language
from domain.units import Millis, PlayerId, Seat
from server.bus import Bus
from server.clock import Clock
from server.errors import StoreError
from server.matches.history import History, names_in, snapshots_due
from server.matches.listing import changes_listing, head_of, listing_of, this_writer
from server.matches.rows import Cause, entry_of, rows_after
from server.store import Store
from server.store.shapes import Append, Head, Row

LONGEST_CATCH_UP = 10_000

_encode = msgspec.json.Encoder().encode


class Subscriber(Protocol):
    player_id: PlayerId
    language: Language
    scenes: bool

    def send(self, frame: bytes) -> None: ...

    def tell(self, frame: bytes) -> None:
        """Sends news, if the connection has asked for that."""

    def hears(self, player: PlayerId) -> bool: ...


class Committed(NamedTuple):
    """A change that this node has stored. A new match has no `before`."""

    room: "Room"
    before: AnyMatch | None
    head: Head
    actor: str | None


@dataclass(frozen=True)
class Services:
    """`on_change` also follows a new subscriber, and events that came from the store."""

    store: Store
    clock: Clock
    bus: Bus
    on_commit: Callable[[Committed], None]
    on_change: Callable[["Room", AnyMatch | None], None]


class Room:
    """Whoever changes or subscribes to the match holds its `lock`."""

    def __init__(self, history: History, names: Mapping[PlayerId, str], services: Services) -> None:
        self.history = history
        self.id = history.stream.id
        self.game = history.game
        self.is_imported = history.stream.origin == "imported"
        self.names = dict(names)
        self.subscribers: set[Subscriber] = set()
        self.lock = asyncio.Lock()
        self.hurried = False

        # Nobody's absence counts from before the room was loaded.
        self.last_used = self.loaded_at = services.clock.now()
        self.last_seen: dict[PlayerId, Millis] = {}

        self._services = services
        self._has_written = False
        self._shown = history.version
        self.may_be_behind = False

    @property
    def match(self) -> AnyMatch:
        return self.history.match

    @property
    def is_busy(self) -> bool:
        return bool(self.subscribers) or self.lock.locked()

    def now(self) -> Millis:
        """A stream's time never steps back, even if the machine's does."""
        last = self.history.last
        return max(self._services.clock.now(), last.at if last else Millis(0))

    def moment(self) -> Moment:
        return Moment(self.id, self.game, self.match, self.names, self.now())

    def seat_of(self, player: PlayerId) -> Seat | None:
        """An imported match's players are another server's, whatever their ids say."""
        return None if self.is_imported else self.match.seat_of(player)

    async def refresh(self) -> None:
        async with self.lock:
            await self.read_on()

    async def read_on(self) -> None:
        """Another node may have written, or a write that was reported as failed may have held."""
        store, before = self._services.store, self.match
        self.may_be_behind = True
        await self.history.read_on(store)
        if self.match.occupants != before.occupants:
            self.names |= await names_in(store, self.history)
        self.may_be_behind = False

        if news := [entry for entry in self.history.entries if entry.version > self._shown]:
            self._publish(self._frames(self.moment(), news), before)

    def note_seen(self, player: PlayerId) -> None:
        if self.seat_of(player) is not None:
            self.last_seen[player] = self._services.clock.now()

    async def commit(self, change: Change, cause: Cause, now: Millis) -> None:
        """If this raises, memory is as it was and nobody has been told anything."""
        last = self.history.last
        before = self.match if last else None
        rows = rows_after(last, change.events, cause, now)
        entries = [Entry(row.version, now, e) for row, e in zip(rows, change.events, strict=True)]

        # All of the game's code runs before the write, so that a fault in it stores nothing.
        moment = Moment(self.id, self.game, change.match, self.names, now)
        frames = self._frames(moment, entries)
        head = head_of(moment)

        try:
            await self._services.store.streams.append(self._append(rows, before, moment, head))
        except StoreError:
            self.may_be_behind = True
            raise

        self.history.extend(rows, entries, change.match)
        self._has_written = True
        self._publish(frames, before)
        self._services.on_commit(Committed(self, before, head, cause.actor))

    async def subscribe(self, subscriber: Subscriber, since: int | None) -> None:
        async with self.lock:
            if self.may_be_behind or self._services.bus.is_shared:
                await self.read_on()
            news = [] if since is None else await self._entries_after(since)
            seat = self.seat_of(subscriber.player_id)
            audience = Audience(seat, subscriber.language, subscriber.scenes)
            subscriber.send(_encode(self.moment().update(audience, news, self.history.entries)))
            self.subscribers.add(subscriber)
        self._services.on_change(self, None)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.discard(subscriber)
        self.last_used = self._services.clock.now()
        self.note_seen(subscriber.player_id)

    async def row_with_key(self, actor: str, key: str) -> Row | None:
        for row in self.history.rows:
            if row.key == key and row.actor == actor:
                return row

        if len(self.history.rows) == self.history.version:
            return None
        return await self._services.store.streams.row_with_key(self.id, actor, key)

    def _append(
        self, rows: list[Row], before: AnyMatch | None, after: Moment, head: Head
    ) -> Append:
        stream, match = self.history.stream, after.match
        is_relisted = before is None or changes_listing(before, match)
        return Append(
            stream=self.id,
            rows=rows,
            new=None if before else stream,
            writers=() if self._has_written else [this_writer(self.game, rows[0].version)],
            head=head,
            listing=listing_of(stream, self.game, match, after.now) if is_relisted else None,
            snapshots=snapshots_due(rows[0].version - 1, match),
        )

    async def _entries_after(self, since: int) -> Sequence[Entry]:
        recent, version = self.history.entries, self.history.version
        if since >= version - len(recent):
            return [entry for entry in recent if entry.version > since]

        after = max(since, version - LONGEST_CATCH_UP)
        rows = await self._services.store.streams.rows(self.id, after, version - after)
        return [entry_of(self.id, self.game, row) for row in rows]

    def _frames(self, moment: Moment, news: Sequence[Entry]) -> list[tuple[Subscriber, bytes]]:
        by_audience: dict[Audience, bytes] = {}
        frames = []
        for subscriber in self.subscribers:
            seat = None if self.is_imported else moment.match.seat_of(subscriber.player_id)
            audience = Audience(seat, subscriber.language, subscriber.scenes)
            if audience not in by_audience:
                by_audience[audience] = _encode(moment.update(audience, news))
            frames.append((subscriber, by_audience[audience]))
        return frames

    def _publish(self, frames: list[tuple[Subscriber, bytes]], before: AnyMatch | None) -> None:
        self._shown = self.match.version
        for subscriber, frame in frames:
            if subscriber in self.subscribers:
                subscriber.send(frame)
        self._services.on_change(self, before)
