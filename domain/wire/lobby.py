"""Matches as lists show them."""

from typing import Any, Literal

from msgspec import Struct

from domain.result import Outcome
from domain.units import MatchId, Millis, PlayerId
from domain.wire.playing import Status, TimeControl


class Sitter(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: Literal["person", "bot", "open"]
    level: str | None = None
    player: PlayerId | None = None
    online: bool = False
    rating: int | None = None
    outcome: Outcome | None = None


class MatchInfo(Struct, frozen=True):
    """`others`, `your_turn` and `invited` are as the asker sees it. `reason` is a sentence."""

    match: MatchId
    game: str
    status: Status
    others: list[str]
    your_turn: bool
    updated: Millis
    invited: bool = False
    seats: list[Sitter] = []
    options: dict[str, Any] = {}
    clock: TimeControl | None = None
    rated: bool = False
    public: bool = False
    reason: str = ""
