"""The frames that a server sends unasked."""

from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from domain.wire import ChatLine, TableNews, Update
from domain.wire.worlds import Tick


class LobbyNews(Struct, frozen=True):
    pass


class MatchNews(Struct, frozen=True):
    """One of the player's matches wants them."""

    match: str
    reason: str


class ChatNews(Struct, frozen=True):
    match: str | None
    line: ChatLine


News: TypeAlias = Update | Tick | TableNews | LobbyNews | MatchNews | ChatNews

KINDS: dict[str, type[News]] = {
    "update": Update,
    "tick": Tick,
    "table": TableNews,
    "lobby": LobbyNews,
    "mine": MatchNews,
    "chat": ChatNews,
}


def read_news(frame: dict[str, Any]) -> News | None:
    """None for a reply, and for whatever a later server may add."""
    kind = KINDS.get(frame["op"])
    news: News | None = msgspec.convert(frame, kind) if kind else None
    return news
