"""A match's past, for the viewer and the inspector."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from domain.units import MatchId, Millis, Seat
from domain.wire.playing import Update


class Frame(Struct, frozen=True):
    """One moment of the viewer. `seats` are those that the asker may look from."""

    update: Update
    at: Millis
    first: int
    last: int
    seats: list[Seat]
    may_fork: bool
    may_inspect: bool
    tick: int | None = None
    last_tick: int | None = None


class FieldChange(Struct, frozen=True):
    """`path` is like `state.hands.0`. A field that is new or gone lacks one of its sides."""

    path: str
    before: Any | UnsetType = UNSET
    after: Any | UnsetType = UNSET


class SeatView(Struct, frozen=True):
    """`text` is the seat's scene as plain text."""

    seat: Seat | None
    name: str
    view: Any
    legal: list[str]
    text: str


class Link(Struct, frozen=True):
    match: MatchId
    label: str


class Inspection(Struct, frozen=True):
    """`action` is the one that the event belongs to, and `by` names whoever sent it."""

    version: int
    at: Millis
    by: str
    action: str
    event: dict[str, Any]
    state: dict[str, Any]
    changes: list[FieldChange]
    views: list[SeatView]
    links: list[Link]
    types: list[str]
