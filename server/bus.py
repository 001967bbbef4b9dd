"""What one part of the server tells the others, on this node and on any that share its store."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct

from domain.units import MatchId, PlayerId
from domain.wire import ChatLine

Reason: TypeAlias = Literal["invited", "started", "your_turn", "finished"]


class Notice(Struct, frozen=True, tag=True):
    """A hint, never the only record of anything."""


class Moved(Notice, frozen=True):
    match: MatchId
    version: int


class ClockMoved(Notice, frozen=True):
    offset: int


class Wanted(Notice, frozen=True):
    player: PlayerId
    match: MatchId
    reason: Reason


class Said(Notice, frozen=True):
    match: MatchId | None
    line: ChatLine


class MuteChanged(Notice, frozen=True):
    player: PlayerId
    other: PlayerId
    muted: bool


class Renamed(Notice, frozen=True):
    player: PlayerId
    name: str


class LobbyChanged(Notice, frozen=True):
    pass


class MatchRated(Notice, frozen=True):
    match: MatchId


class Hurried(Notice, frozen=True):
    match: MatchId


NoticeT = TypeVar("NoticeT", bound=Notice)


class Bus:
    """The node that `leads` runs the bots, the deadlines and the ratings."""

    def __init__(self) -> None:
        self.is_shared = False
        self.leads = True
        self.forward: Callable[[Notice], None] | None = None
        self._handlers: dict[type[Notice], list[Callable[[Any], None]]] = {}

    def on(self, kind: type[NoticeT], handle: Callable[[NoticeT], None]) -> None:
        self._handlers.setdefault(kind, []).append(handle)

    def publish(self, notice: Notice) -> None:
        self.deliver(notice)
        if self.forward:
            self.forward(notice)

    def deliver(self, notice: Notice) -> None:
        for handle in self._handlers.get(type(notice), ()):
            handle(notice)
