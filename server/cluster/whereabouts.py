"""Who is connected to the other nodes, and which tables they watch."""

from collections.abc import Callable
from typing import TypeVar

from domain.units import MatchId, PlayerId
from server.bus import LobbyChanged, Notice
from server.core import Core
from server.social.presence import Crowd

Key = TypeVar("Key")
Value = TypeVar("Value")

SPEAK_SECONDS = 1
SILENCE_SECONDS = 5


class Whereabouts(Notice, frozen=True):
    """What has changed on a node, or all of it if `is_whole`. None stands for what is gone."""

    names: dict[PlayerId, str | None]
    watchers: dict[MatchId, set[PlayerId] | None]
    is_whole: bool = False


class RollCall(Notice, frozen=True):
    """Asks every node for its whole whereabouts."""


class Roster:
    def __init__(self, core: Core, tell: Callable[[Notice], None]) -> None:
        self._core = core
        self._tell = tell
        self._told: Crowd | None = None
        self._told_at = 0.0
        self._told_changes = -1
        self._heard_at: dict[str, float] = {}

    def tell_all_again(self) -> None:
        self._told = None

    def keep_up(self, now: float) -> None:
        """Speaks at least once a second, so that silence shows a node to be gone."""
        has_changed = self._told is None or self._core.presence.changes != self._told_changes
        if has_changed:
            self._tell_changes()
            self._told_at = now
        elif now - self._told_at >= SPEAK_SECONDS:
            self._tell(Whereabouts({}, {}))
            self._told_at = now

        for node, heard_at in list(self._heard_at.items()):
            if now - heard_at > SILENCE_SECONDS:
                self.hear(node, Whereabouts({}, {}, is_whole=True), now)
                del self._heard_at[node], self._core.presence.elsewhere[node]

    def hear(self, node: str, news: Whereabouts, now: float) -> None:
        elsewhere = self._core.presence.elsewhere
        if node not in elsewhere and not news.is_whole:
            self._tell(RollCall())
            return

        self._heard_at[node] = now
        crowd = elsewhere.setdefault(node, Crowd({}, {}))
        names, watchers = news.names, news.watchers
        if news.is_whole:
            names = dict.fromkeys(crowd.names) | names
            watchers = dict.fromkeys(crowd.watchers) | watchers

        for match in watchers:
            self._note_coming_or_going(match, crowd.watchers.get(match, set()))
        _apply(crowd.names, names)
        _apply(crowd.watchers, watchers)
        if names:
            self._core.bus.deliver(LobbyChanged())

    def _tell_changes(self) -> None:
        presence = self._core.presence
        here, before = presence.here(), self._told or Crowd({}, {})
        names = _difference(before.names, here.names)
        watchers = _difference(before.watchers, here.watchers)

        self._tell(Whereabouts(names, watchers, is_whole=self._told is None))
        self._told, self._told_changes = here, presence.changes

    def _note_coming_or_going(self, match: MatchId, were_there: set[PlayerId]) -> None:
        if room := self._core.hall.loaded(match):
            for player in were_there:
                room.note_seen(player)
            self._core.attendance.note_change(room)


def _difference(before: dict[Key, Value], after: dict[Key, Value]) -> dict[Key, Value | None]:
    changed = {key: value for key, value in after.items() if before.get(key) != value}
    return dict.fromkeys(before.keys() - after.keys()) | changed


def _apply(known: dict[Key, Value], changes: dict[Key, Value | None]) -> None:
    for key, value in changes.items():
        if value is None:
            known.pop(key, None)
        else:
            known[key] = value
