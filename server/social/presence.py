"""Who is connected, and telling them what concerns them wherever they are."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from domain.match.state import AnyMatch, changes_listing
from domain.units import MatchId, PlayerId
from server import bus
from server.bus import Bus, Reason
from server.matches.room import Room
from server.net.session import Session
from server.pacer import Pacer
from server.store import Store
from server.store.people import REVOCATIONS
from server.store.shapes import Head, Player

LOBBY_REST_SECONDS = 0.5
LOBBY_FRAME = b'{"op":"lobby"}'


class Crowd(NamedTuple):
    """The players on one node, and those of them who watch each match."""

    names: dict[PlayerId, str]
    watchers: dict[MatchId, set[PlayerId]]


class Presence:
    """`changes` counts the comings and goings here. `elsewhere` has the other nodes' crowds."""

    def __init__(self, store: Store, notices: Bus) -> None:
        self.in_lobby: set[Session] = set()
        self.changes = 0
        self._arrivals = 0
        self.elsewhere: dict[str, Crowd] = {}
        self._store = store
        self._bus = notices
        self._sessions: dict[PlayerId, set[Session]] = {}
        self.listeners: set[Session] = set()
        self.revocations: str | None = None
        self._lobby_news = Pacer(self._tell_lobby, LOBBY_REST_SECONDS)

        notices.on(bus.Wanted, self._tell_wanted)
        notices.on(bus.Renamed, self._rename)
        notices.on(bus.MuteChanged, self._mute)
        notices.on(bus.LobbyChanged, lambda notice: self._lobby_changed())

    def __len__(self) -> int:
        return len(self._sessions)

    async def stop(self) -> None:
        await self._lobby_news.stop()

    def arrive(self, session: Session, revocations: str | None) -> None:
        """`revocations` is as it was when the session was admitted."""
        if revocations != self.revocations:
            self.revocations = None
        self._arrivals += 1

        if session.news:
            self.listeners.add(session)
        if session.player_id not in self._sessions:
            self._sessions[session.player_id] = set()
            self._lobby_changed()
        self._sessions[session.player_id].add(session)

    def leave(self, session: Session) -> None:
        self.in_lobby.discard(session)
        self.listeners.discard(session)

        own = self._sessions.get(session.player_id, set())
        own.discard(session)
        if not own and self._sessions.pop(session.player_id, None) is not None:
            self._lobby_changed()

    def is_online(self, player: PlayerId) -> bool:
        crowds = self.elsewhere.values()
        return player in self._sessions or any(player in crowd.names for crowd in crowds)

    def online(self) -> list[Player]:
        names = self._names_here()
        for crowd in self.elsewhere.values():
            names |= crowd.names
        return [Player(player, name) for player, name in names.items()]

    def watchers(self, room: Room) -> set[PlayerId]:
        """A key that can only look does not stand for its player."""
        found = {each.player_id for each in room.subscribers if not each.only_looks}
        for crowd in self.elsewhere.values():
            found.update(crowd.watchers.get(room.id, ()))
        return found

    def here(self) -> Crowd:
        watchers: dict[MatchId, set[PlayerId]] = {}
        for player, sessions in self._sessions.items():
            for session in sessions:
                for match in () if session.only_looks else session.watched:
                    watchers.setdefault(match, set()).add(player)
        return Crowd(self._names_here(), watchers)

    def follow(self, room: Room, before: AnyMatch | None, head: Head, actor: str | None) -> None:
        """Tells players who are elsewhere that their match wants them."""
        is_relisted = before is None or changes_listing(room.game, before, room.match)
        if room.match.created.public and is_relisted:
            self._bus.publish(bus.LobbyChanged())
        for player, reason in _wanted(room.match, before, head):
            if player != actor:
                self._bus.publish(bus.Wanted(player, room.id, reason))

    async def expel_revoked(self) -> None:
        """Ends the connections whose token or key is gone, or whose player is banned."""
        revocations = await self._store.settings.get(REVOCATIONS)
        if revocations == self.revocations:
            return

        arrivals = self._arrivals
        connected = [session for own in self._sessions.values() for session in own]
        hashes = [session.credential.hash for session in connected]
        admitted = await self._store.people.still_admitted(hashes)

        # Whoever has come meanwhile may have been admitted just before the revocation.
        self.revocations = revocations if arrivals == self._arrivals else None
        for session, credential_hash in zip(connected, hashes, strict=True):
            if credential_hash not in admitted and session.credential.hash == credential_hash:
                session.expel()

    def _names_here(self) -> dict[PlayerId, str]:
        return {player: next(iter(own)).player.name for player, own in self._sessions.items()}

    def _lobby_changed(self) -> None:
        self.changes += 1
        if self.in_lobby:
            self._lobby_news.request()

    async def _tell_lobby(self) -> None:
        for session in self.in_lobby:
            session.tell(LOBBY_FRAME)

    def _tell_wanted(self, notice: bus.Wanted) -> None:
        for session in self._sessions.get(notice.player, ()):
            if session.news and notice.match not in session.watched:
                frame = {"op": "mine", "match": notice.match, "reason": notice.reason}
                session.tell(msgspec.json.encode(frame))

    def _rename(self, notice: bus.Renamed) -> None:
        for session in self._sessions.get(notice.player, ()):
            session.rename(notice.name)
        self._lobby_changed()

    def _mute(self, notice: bus.MuteChanged) -> None:
        for session in self._sessions.get(notice.player, ()):
            others = session.muted - {notice.other}
            session.muted = others | {notice.other} if notice.muted else others


def _wanted(
    match: AnyMatch, before: AnyMatch | None, head: Head
) -> Iterator[tuple[PlayerId, Reason]]:
    stage = _new_stage(before, match)

    for seat, occupant in enumerate(match.occupants):
        player = occupant.player or occupant.kept_for
        if player is None or occupant.left:
            continue

        if occupant.kept_for and before is None:
            yield player, "invited"
        elif stage:
            yield player, stage
        elif head.turn & 1 << seat and before and _has_moved_on(before, match):
            yield player, "your_turn"


def _new_stage(before: AnyMatch | None, match: AnyMatch) -> Reason | None:
    if before is None or before.status == match.status:
        return None
    return "finished" if match.result else "started"


def _has_moved_on(before: AnyMatch, match: AnyMatch) -> bool:
    return before.state is not match.state
