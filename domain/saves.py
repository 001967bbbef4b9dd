"""What a saved game adds to the contract: content files, and matches played on its behalf."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from domain.agents import Toolkit
from domain.bots import Level
from domain.messages import Speaker
from domain.units import MatchId, Millis, Seat

ViewT = TypeVar("ViewT")

OWNER = Seat(0)


class Errand(Struct, frozen=True):
    """A match that a save sends its player to. The player has seat 0, and bots have the rest."""

    match: MatchId
    game: str
    seats: int
    level: Level
    options: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Save(Generic[ViewT]):
    """One private stream for each player, which never ends and cannot be resigned.

    `figures` are the columns that a simulation prints, if the game has no study of its own.
    `errands` are all the matches that the save could ask for, so that content which asks for an
    impossible one is refused at start. A player has one save for each number that `slot` can
    give for the options, and `summary` is the line by which they choose among them.

    Where time alone changes the view, `refresh` gives the first such moment after a time, and
    watchers are then sent the view again.
    """

    figures: Callable[[ViewT], dict[str, int]] | None = None
    errands: Iterable[Errand] = ()
    toolkit: Toolkit[ViewT] | None = None
    refresh: Callable[[Any, Millis], Millis | None] | None = None
    slot: Callable[[Any], int] = lambda options: 0
    summary: Callable[[ViewT, Speaker], str] | None = None
