"""Players: their devices, talk, presence and standing."""

from typing import Literal

from msgspec import Struct

from domain.units import MatchId, Millis, PlayerId


class PlayerInfo(Struct, frozen=True):
    player: PlayerId
    name: str
    online: bool = False
    muted: bool = False


class DeviceInfo(Struct, frozen=True):
    device: str
    label: str
    created: Millis
    seen: Millis
    current: bool


class KeyInfo(Struct, frozen=True):
    """An agent's key. `prefix` is how it begins, which is all that the server remembers of it."""

    key_id: str
    label: str
    scope: Literal["read", "play"]
    prefix: str
    created: Millis
    seen: Millis


class ChatLine(Struct, frozen=True, omit_defaults=True):
    """Ids rise within one chat. A line from the `gallery` is kept from the players till the end."""

    id: int
    at: Millis
    player: PlayerId
    name: str
    text: str
    gallery: bool = False


class SeatNews(Struct, frozen=True, omit_defaults=True):
    """`claim_in` is the rest of an absent player's grace, and None where nobody may claim."""

    away: bool = False
    claim_in: int | None = None
    rating: int | None = None
    rating_change: int | None = None


class TableNews(Struct, frozen=True, tag_field="op", tag="table"):
    """What is known of a table besides its events."""

    match: MatchId
    seats: list[SeatNews]
    spectators: int


class Rating(Struct, frozen=True):
    game: str
    player: PlayerId
    name: str
    rating: int
    games: int
    provisional: bool


class RatingPoint(Struct, frozen=True):
    at: Millis
    rating: int
    match: MatchId | None


class BestTime(Struct, frozen=True):
    category: str
    title: str
    millis: Millis
    match: MatchId
    player: PlayerId = PlayerId("")
    name: str = ""
