"""A match in memory with its subscribers. Nothing is shown before it is on disk."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import msgspec

from domain.match.change import Change
from domain.match.presenting import Audience, Blank, Entry, Moment, is_same_table
from domain.match.state import AnyMatch, changes_listing
from domain.messages import Language
from domain.units import Millis, PlayerId, Seat
from domain.worlds.following import Follower
from server.bus import Bus
from server.clock import Clock
from server.errors import Conflict, StoreError
from server.matches.history import History, names_in, snapshots_due
from server.matches.listing import head_of, listing_of, this_writer
from server.matches.rows import Cause, entry_of, rows_after
from server.store import Store
from server.store.shapes import Append, Head, Row
from server.worlds.catching_up import catch_up, warm_up
from server.worlds.steady_clock import SteadyClock

LONGEST_CATCH_UP = 10_000

# Past so many subscribers, spectators wait their turn behind other tables' players.
CROWD = 20


class Subscriber(Protocol):
    player_id: PlayerId
    language: Language
    scenes: bool
    only_looks: bool
    lingers: bool

    def send(self, frame: bytes) -> None: ...

    def send_soon(self, frame: bytes) -> None: ...

    def tell(self, frame: bytes) -> None:
        """Sends news, if the connection has asked for that."""

    def hears(self, player: PlayerId) -> bool: ...


class WorldRunner(Protocol):
    """What keeps a world's time on this node, as a command meets it."""

    @property
    def stalled_at(self) -> int | None: ...

    def stall(self) -> None:
        """The world is to stand until the store takes a write."""

    def rehearse(self, match: AnyMatch, now: Millis) -> None:
        """Raises what showing that match to its followers would."""


def audience_of(subscriber: Subscriber, seat: Seat | None) -> Audience:
    return Audience(seat, subscriber.language, subscriber.scenes, subscriber.only_looks)


Frames: TypeAlias = dict[Subscriber, bytes]


@dataclass(frozen=True)
class Services:
    """The callbacks get the match as it was before, or None for a new match or no change.

    `on_commit` follows what this node has stored, and also gets its head and its actor.
    `on_change` follows that too, and a new subscriber, and events that came from the store.
    """

    store: Store
    clock: Clock
    bus: Bus
    on_commit: Callable[["Room", AnyMatch | None, Head, str | None], None]
    on_change: Callable[["Room", AnyMatch | None], None]


class Room:
    """Whoever changes or subscribes to the match holds its `lock`."""

    def __init__(self, history: History, names: Mapping[PlayerId, str], services: Services) -> None:
        self.history = history
        self.id = history.stream.id
        self.game = history.game
        self.is_imported = history.stream.origin == "imported"
        self.names = dict(names)
        self.subscribers: dict[Subscriber, None] = {}
        self.followers: dict[Subscriber, Follower] = {}  # Subscribers that get ticks instead.
        self.runner: WorldRunner | None = None
        self.lock = asyncio.Lock()
        self.hurried = False
        self.may_be_behind = False
        self.sought_at = 0  # The version at which a request last asked for the room.
        self._has_written = False

        # Nobody's absence counts from before the room was loaded.
        self.last_used = self.loaded_at = self.shown_at = services.clock.now()
        self.last_seen: dict[PlayerId, Millis] = {}

        self._services = services
        self._steady_clock = SteadyClock(services.clock) if self.game.world else None
        self._blanks: dict[Language, Blank] = {}

        # What the subscribers have been shown. A new room has it from its first commit.
        self._last = history.last
        self.match: AnyMatch
        if self._last:
            self.match = history.match

    @property
    def is_busy(self) -> bool:
        return bool(self.subscribers) or self.lock.locked()

    @property
    def is_played(self) -> bool:
        """Whether anyone is here with more than a key to look."""
        return any(not subscriber.only_looks for subscriber in self.subscribers)

    def now(self) -> Millis:
        """A stream's time never steps back, even if the machine's does."""
        now, last = self._services.clock.now(), self._last
        if self._steady_clock and last:
            return self._steady_clock.now(at_least=last.at)
        return last.at if last and last.at > now else now

    def moment(self) -> Moment:
        return Moment(self.id, self.game, self.match, self.names, self.now(), blanks=self._blanks)

    def seat_of(self, player: PlayerId) -> Seat | None:
        """An imported match's players are another server's, whatever their ids say."""
        return None if self.is_imported else self.match.seats.get(player)

    def name(self, player: PlayerId, name: str) -> None:
        self.names[player] = name
        self._blanks = {}

    def note_seen(self, player: PlayerId) -> None:
        if self.seat_of(player) is not None:
            self.last_seen[player] = self._services.clock.now()

    def time_away(self, player: PlayerId) -> int:
        """What they do on another node is known here sooner than their being there."""
        acted = next((row.at for row in reversed(self.history.rows) if row.actor == player), 0)
        return self.now() - max(self.last_seen.get(player, 0), acted, self.loaded_at)

    def show_again(self) -> None:
        """For a view that time changes with no event. Only scenes are worth that."""
        moment = self.moment()
        self.shown_at = moment.now
        for subscriber, frame in self._frames(moment, ()).items():
            if subscriber.scenes:
                subscriber.send(frame)

    async def refresh(self) -> None:
        async with self.lock:
            await self.read_on()

    async def read_on(self) -> None:
        """Another node may have written, or a write that was reported as failed may have held."""
        store, history, before = self._services.store, self.history, self.match
        self.may_be_behind = True
        await history.read_on(store)
        if history.match.occupants != before.occupants:
            self.names |= await names_in(store, history)
        news = await self._entries_after(before.version)
        if news and self.subscribers:
            await warm_up(self.game, history.match, self.now())
        self.may_be_behind = False

        if news:
            self.match, self._last, self._blanks = history.match, history.last, {}
            self._publish(self._frames(self.moment(), news), before)

    async def commit(self, change: Change, cause: Cause, now: Millis) -> None:
        """If this raises, memory is as it was and nobody has been told anything."""
        before, match = self.match if self._last else None, change.match
        rows = rows_after(self._last, change.events, cause, now)
        entries = [Entry(row.version, now, e) for row, e in zip(rows, change.events, strict=True)]
        is_as_before = before is not None and is_same_table(self.game, before, match)

        try:
            frames, head, stored = self._begin_commit(before, match, rows, entries, is_as_before)
            await stored
        except StoreError as error:
            self.may_be_behind = True
            if self.runner and not isinstance(error, Conflict):
                self.runner.stall()
            raise

        self.history.extend(rows, entries, match)
        self.match, self._last, self._has_written = match, rows[-1], True
        if not is_as_before:
            self._blanks = {}
        self._publish(frames, before)
        self._services.on_commit(self, before, head, cause.actor)

    async def subscribe(self, subscriber: Subscriber, since: int | None) -> None:
        async with self.lock:
            if self.may_be_behind or self._services.bus.is_shared:
                await self.read_on()
            news = [] if since is None else await self._entries_after(since)
            seat = self.seat_of(subscriber.player_id)
            audience = audience_of(subscriber, seat)
            moment = self.moment()
            await catch_up(self.game, self.match, moment.now)
            subscriber.send(moment.frame(audience, news, self.history.entries))
            self.followers.pop(subscriber, None)
            self.subscribers[subscriber] = None
        self._services.on_change(self, None)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.pop(subscriber, None)
        self.followers.pop(subscriber, None)
        self.last_used = self._services.clock.now()
        if not subscriber.only_looks:
            self.note_seen(subscriber.player_id)

    async def older_row_with_key(self, actor: str, key: str) -> Row | None:
        if len(self.history.rows) == self.history.version:
            return None
        return await self._services.store.streams.row_with_key(self.id, actor, key)

    def _begin_commit(
        self,
        before: AnyMatch | None,
        match: AnyMatch,
        rows: list[Row],
        entries: list[Entry],
        is_as_before: bool,
    ) -> tuple[Frames, Head, Awaitable[None]]:
        """All of the game's code runs before the write, so that a fault in it stores nothing."""
        now, blanks = rows[0].at, self._blanks if is_as_before else {}
        moment = Moment(self.id, self.game, match, self.names, now, True, blanks)
        frames, head = self._frames(moment, entries), head_of(moment)
        if self.runner:
            self.runner.rehearse(match, now)

        snapshots = snapshots_due(rows[0].version - 1, match)
        append = Append(self.id, rows, head=head, snapshots=snapshots)
        if not is_as_before or not self._has_written:
            append = self._with_rarer_parts(append, before, moment)
        return frames, head, self._services.store.streams.append(append)

    def _with_rarer_parts(self, append: Append, before: AnyMatch | None, after: Moment) -> Append:
        stream, match = self.history.stream, after.match
        is_relisted = before is None or changes_listing(self.game, before, match)
        return msgspec.structs.replace(
            append,
            new=None if before else stream,
            writers=() if self._has_written else [this_writer(self.game, append.rows[0].version)],
            listing=listing_of(stream, self.game, match, after.now) if is_relisted else None,
        )

    async def _entries_after(self, since: int) -> Sequence[Entry]:
        recent, version = self.history.entries, self.history.version
        if since >= version - len(recent):
            return [entry for entry in recent if entry.version > since]

        after = max(since, version - LONGEST_CATCH_UP)
        rows = await self._services.store.streams.rows(self.id, after, version - after)
        return [entry_of(self.id, self.game, row) for row in rows]

    def _frames(self, moment: Moment, news: Sequence[Entry]) -> Frames:
        seats = {} if self.is_imported else moment.match.seats
        by_audience: dict[Audience, bytes] = {}
        frames: Frames = {}

        for subscriber in self.subscribers:
            if subscriber in self.followers:
                continue
            audience = audience_of(subscriber, seats.get(subscriber.player_id))
            frame = by_audience.get(audience)
            if frame is None:
                frame = by_audience[audience] = moment.frame(audience, news)
            frames[subscriber] = frame
        return frames

    def _publish(self, frames: Frames, before: AnyMatch | None) -> None:
        is_crowded = len(frames) > CROWD
        for subscriber, frame in frames.items():
            if subscriber not in self.subscribers:
                continue
            if is_crowded and self.seat_of(subscriber.player_id) is None:
                subscriber.send_soon(frame)
            else:
                subscriber.send(frame)
        self._services.on_change(self, before)
