"""The replies that are more than a field or two. Paged ones end with a null `next`."""

from typing import Any

from msgspec import Struct

from domain.wire import (
    BestTime,
    ChatLine,
    DeviceInfo,
    KeyInfo,
    LogLine,
    MatchInfo,
    PlayerInfo,
    Rating,
    RatingPoint,
)
from domain.wire.worlds import SaveInfo, SaveSlot


class Matches(Struct):
    matches: list[MatchInfo]
    next: Any = None


class Players(Struct):
    players: list[PlayerInfo]
    total: int = 0
    next: Any = None


class Ratings(Struct):
    ratings: list[Rating]
    next: Any = None


class Timeline(Struct):
    log: list[LogLine]
    next: Any = None


class Lines(Struct):
    lines: list[ChatLine]
    more: bool


class Times(Struct):
    times: list[BestTime]


class Points(Struct):
    points: list[RatingPoint]


class Devices(Struct):
    devices: list[DeviceInfo]
    has_recovery_code: bool


class Keys(Struct):
    keys: list[KeyInfo]


class NewKey(Struct):
    key: str
    info: KeyInfo
    config: str


class Saves(Struct):
    saves: list[SaveInfo]


class Slots(Struct):
    slots: list[SaveSlot]


class Standing(Struct):
    player: str
    name: str
    online: bool
    muted: bool
    since: int
    ratings: list[Rating]
