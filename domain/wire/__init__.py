"""What the server sends. docs/protocol.md describes every field."""

from domain.wire.lobby import MatchInfo, Sitter
from domain.wire.people import (
    BestTime,
    ChatLine,
    DeviceInfo,
    KeyInfo,
    PlayerInfo,
    Rating,
    RatingPoint,
    SeatNews,
    TableNews,
)
from domain.wire.playing import (
    PROTOCOL,
    ClockFace,
    GameInfo,
    LogLine,
    Offer,
    OfferKind,
    SeatInfo,
    SeenEvent,
    Status,
    TimeControl,
    Update,
)

__all__ = [
    "PROTOCOL",
    "BestTime",
    "ChatLine",
    "ClockFace",
    "DeviceInfo",
    "GameInfo",
    "KeyInfo",
    "LogLine",
    "MatchInfo",
    "Offer",
    "OfferKind",
    "PlayerInfo",
    "Rating",
    "RatingPoint",
    "SeatInfo",
    "SeatNews",
    "SeenEvent",
    "Sitter",
    "Status",
    "TableNews",
    "TimeControl",
    "Update",
]
