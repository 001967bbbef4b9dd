"""The events of the match around a game. They name players by id, never by name."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from domain.game import Event
from domain.result import Result
from domain.units import MatchId, Millis, PlayerId, Seat
from domain.wire import OfferKind, TimeControl

LeavingCause: TypeAlias = Literal["choice", "time", "absence"]


class ForkPoint(Struct, frozen=True):
    match: MatchId
    version: int


class Created(Event, frozen=True, tag="match.created.v1"):
    """`options` holds every option, so that a later change of default rewrites nothing."""

    game: str
    seats: int
    options: dict[str, Any]
    seed: str
    host: PlayerId | None = None
    setup: dict[str, Any] | None = None
    from_record: bool = False
    parent: MatchId | None = None  # The save that this match is an errand of.
    clock: TimeControl | None = None
    rated: bool = False
    public: bool = False
    expires: Millis | None = None  # When the table closes, unless it has started.
    fork: ForkPoint | None = None


class Announced(Event, frozen=True, tag="match.announced.v1"):
    """Created, as anyone may see it."""

    game: str
    seats: int
    options: dict[str, Any]
    seed_hash: str


class Seated(Event, frozen=True, tag="match.seated.v1"):
    seat: Seat
    player: PlayerId


class BotSeated(Event, frozen=True, tag="match.bot-seated.v1"):
    seat: Seat
    level: str


class Reserved(Event, frozen=True, tag="match.reserved.v1"):
    seat: Seat
    player: PlayerId


class Vacated(Event, frozen=True, tag="match.vacated.v1"):
    seat: Seat


class Known(Event, frozen=True, tag="match.known.v1"):
    """The marks that each seat's player had earned in earlier matches of this game."""

    marks: tuple[tuple[str, ...], ...]


class Started(Event, frozen=True, tag="match.started.v1"):
    pass


class Left(Event, frozen=True, tag="match.left.v1"):
    seat: Seat
    resigned: bool
    cause: LeavingCause = "choice"


class StoodIn(Event, frozen=True, tag="match.stood-in.v1"):
    """A bot holds an absent player's seat."""

    seat: Seat
    level: str


class CameBack(Event, frozen=True, tag="match.came-back.v1"):
    seat: Seat


class EngineFailed(Event, frozen=True, tag="match.engine-failed.v1"):
    """The hard bot plays this seat from here on."""

    seat: Seat


class ClocksSet(Event, frozen=True, tag="match.clocks-set.v1"):
    """What each seat had `left` at that time, and whose clocks run from then on."""

    at: Millis
    left: tuple[int, ...]
    running: tuple[Seat, ...]


class TimeReturned(Event, frozen=True, tag="match.time-returned.v1"):
    """The server was down for so long while clocks ran."""

    millis: int


class Offered(Event, frozen=True, tag="match.offered.v1"):
    """A take-back would undo the events from the version `back_to` on."""

    seat: Seat
    kind: OfferKind
    waiting: tuple[Seat, ...]
    back_to: int | None = None


class OfferAccepted(Event, frozen=True, tag="match.offer-accepted.v1"):
    seat: Seat
    offer: int


class OfferDeclined(Event, frozen=True, tag="match.offer-declined.v1"):
    seat: Seat
    offer: int
    withdrawn: bool = False


class TakenBack(Event, frozen=True, tag="match.taken-back.v1"):
    """The game is as it was just before the event at `back_to`."""

    seat: Seat
    back_to: int


class ErrandEnded(Event, frozen=True, tag="match.errand-ended.v1"):
    """Names the cause of what a save gains next. An errand that was given up has no result."""

    match: MatchId
    result: Result | None


class Finished(Event, frozen=True, tag="match.finished.v1"):
    result: Result


class Continued(Event, frozen=True, tag="match.continued.v1"):
    """A player has set up the same table again."""

    seat: Seat
    match: MatchId


SeatEvent: TypeAlias = (
    Seated | BotSeated | Reserved | Vacated | Left | StoodIn | CameBack | EngineFailed
)
OfferEvent: TypeAlias = Offered | OfferAccepted | OfferDeclined | TakenBack
CourseEvent: TypeAlias = (
    Created | Known | Started | ClocksSet | TimeReturned | ErrandEnded | Finished | Continued
)
MatchEvent: TypeAlias = SeatEvent | OfferEvent | CourseEvent
