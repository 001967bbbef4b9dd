"""An agent's run of separate requests, made to look like one connection."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from domain.messages import LANGUAGES, Language
from domain.refusal import Code, Refusal
from domain.scene import Tab
from domain.units import MINUTE, MatchId, Millis
from server.core import Core
from server.matches.room import Room
from server.net.dispatch import perform
from server.net.ops import Reply
from server.net.ops.finding import find_room
from server.net.session import Session
from server.net.throttle import Allowance
from server.social.identity import Admitted

# For so long after a call the agent is online, and at the table that the call was about.
LINGER_MILLIS = 2 * MINUTE


class Told(NamedTuple):
    """What the agent was last shown of a match."""

    version: int
    tabs: list[Tab]


class Bell:
    """Stands where a connection has its outbox. A frame only tells waiting calls to look again."""

    def __init__(self) -> None:
        self.next_ring = asyncio.Event()
        self.is_finished = False

    def send(self, frame: bytes) -> None:
        self.ring()

    def send_soon(self, frame: bytes) -> None:
        self.ring()

    def finish(self, code: int) -> None:
        self.is_finished = True
        self.ring()

    def ring(self) -> None:
        self.next_ring.set()
        self.next_ring = asyncio.Event()


class Visit:
    def __init__(self, core: Core, address: str, site: str, allowance: Allowance | None) -> None:
        self.core = core
        self._bell = Bell()
        self.session = Session(address, self._bell, core.referee, core.note_coming_or_going, site)
        self.session.lingers = True
        self.allowance = allowance
        self.told: dict[MatchId, Told] = {}
        self.last_call = core.clock.wall()
        self._attended: dict[MatchId, Millis] = {}
        self._is_closed = False

    @property
    def is_over(self) -> bool:
        return self._is_closed or self._bell.is_finished

    def version_told(self, room: Room) -> int | None:
        return self.told[room.id].version if room.id in self.told else None

    async def ask(self, op: str, **fields: Any) -> Reply:
        self._require_admitted()
        try:
            return await perform(self.core, self.session, {"op": op, **fields})
        finally:
            # The op may have subscribed after the visit's end.
            if self.is_over:
                self.session.unsubscribe_all()

    async def attend(self, typed_id: str) -> Room:
        room = await find_room(self.core, self.session, typed_id)
        self._attended[room.id] = self.core.clock.wall()
        if room.id not in self.session.watched:
            await self.ask("watch", match=room.id)
        return room

    async def wait(self, is_ready: Callable[[], Awaitable[bool]], seconds: float) -> None:
        """Returns when ready, when the time is up, or when the server is stopping."""
        deadline = asyncio.get_running_loop().time() + seconds
        while not self.is_over:
            ring = self._bell.next_ring
            if await is_ready():
                break
            try:
                async with asyncio.timeout_at(deadline):
                    await ring.wait()
            except TimeoutError:
                break
        self._require_admitted()

    def leave_tables(self, unattended_since: Millis) -> None:
        for match in {*self.session.watched, *self._attended}:
            if self._attended.get(match, 0) < unattended_since:
                self.session.unsubscribe(match)
                self._attended.pop(match, None)
                self.told.pop(match, None)

    def close(self) -> None:
        self._is_closed = True
        self.session.unsubscribe_all()
        self.core.presence.leave(self.session)
        self._bell.ring()

    def _require_admitted(self) -> None:
        if self._bell.is_finished:
            raise Refusal(Code.FORBIDDEN, "unknown-key")


class Visits:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._visits: dict[tuple[str, Language], Visit] = {}
        self._last_ended = -math.inf
        self._is_draining = False

    @property
    def idle_seconds(self) -> float:
        return 0 if self._visits else time.monotonic() - self._last_ended

    def of(
        self,
        admitted: Admitted,
        revocations: str | None,
        language: Language,
        address: str,
        site: str,
    ) -> Visit:
        """`revocations` is as it was when the key was admitted."""
        if self._is_draining:
            raise Refusal(Code.UNAVAILABLE, "server-stopping")

        name = admitted.credential.hash, language
        if name in self._visits and self._visits[name].is_over:
            self._end(name)

        if name not in self._visits:
            allowance = self._allowance(admitted.credential.hash)
            self._visits[name] = Visit(self._core, address, site, allowance)
            session = self._visits[name].session
            session.sign_in(admitted.player, admitted.credential)
            session.language, session.scenes, session.news = language, False, True
            self._core.presence.arrive(session, revocations)

        visit = self._visits[name]
        visit.last_call = self._core.clock.wall()
        return visit

    async def end_stale(self) -> None:
        # The wall clock, since skipping ahead on a --dev server is no absence.
        cutoff = Millis(self._core.clock.wall() - LINGER_MILLIS)
        for name, visit in list(self._visits.items()):
            visit.leave_tables(cutoff)
            if visit.is_over or visit.last_call < cutoff:
                self._end(name)

    def drain(self) -> None:
        self._is_draining = True
        for name in list(self._visits):
            self._end(name)

    def _allowance(self, key: str) -> Allowance | None:
        """A key has one rate, in however many languages."""
        for language in LANGUAGES:
            if other := self._visits.get((key, language)):
                return other.allowance
        return self._core.throttle.request_allowance()

    def _end(self, name: tuple[str, Language]) -> None:
        self._visits.pop(name).close()
        self._last_ended = time.monotonic()
