"""Games and the updates of their matches."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from domain.icons import Icon
from domain.result import Result
from domain.scene import Scene
from domain.units import MatchId, Millis, PlayerId, Seat

PROTOCOL = 1

Status: TypeAlias = Literal["waiting", "playing", "finished"]
OfferKind: TypeAlias = Literal["draw", "takeback"]


class TimeControl(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`seconds` for the game and an `increment` for each turn, or else `days` for each turn."""

    seconds: Annotated[int, Meta(ge=0, le=3 * 3600)] = 0
    increment: Annotated[int, Meta(ge=0, le=180)] = 0
    days: Annotated[int, Meta(ge=0, le=14)] = 0


class ClockFace(Struct, frozen=True):
    """A seat's time as of the update."""

    millis: int
    running: bool


class Offer(Struct, frozen=True):
    """Its id is the version at which it was made. It stands once nobody is left `waiting`."""

    id: int
    kind: OfferKind
    seat: Seat
    waiting: tuple[Seat, ...]


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    """A person's seat has a `level` while a bot holds it. An open one may be kept for a player."""

    name: str
    kind: Literal["person", "bot", "open"]
    level: str | None = None
    player: PlayerId | None = None


class SeenEvent(Struct, frozen=True):
    version: int
    at: Millis
    event: Any


class LogLine(Struct, frozen=True):
    version: int
    text: str


class Play(Struct, frozen=True, omit_defaults=True, tag_field="op", tag="update"):
    """The part of an update that differs from move to move, and from seat to seat."""

    match: MatchId
    version: int
    seat: Seat | None
    events: list[SeenEvent]
    view: Any
    legal: list[str]
    hints: bool = False
    clocks: tuple[ClockFace | None, ...] | None = None
    offer: Offer | None = None
    may_offer: tuple[OfferKind, ...] = ()
    scene: Scene | None = None
    log: list[LogLine] | None = None


class Update(Play, frozen=True, kw_only=True):
    result: Result | None
    game: str
    status: Status
    seats: tuple[SeatInfo, ...]
    seed_hash: str
    seed: str | None = None
    next_match: MatchId | None = None
    parent: MatchId | None = None
    host: PlayerId | None = None
    rated: bool = False
    public: bool = False
    clock: TimeControl | None = None


class GameInfo(Struct, frozen=True):
    id: str
    title: str
    blurb: str
    group: str
    seats: tuple[int, int]
    sides: list[str]
    options: dict[str, Any]
    bots: list[str]
    downloads: list[str]
    cashes_out: bool
    saved: bool
    icon: Icon | None
    cooperative: bool = False
    for_agents: bool = False
    realtime: bool = False
