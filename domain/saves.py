"""What a saved game adds to the contract: content files, and matches played on its behalf."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from domain.bots import Level
from domain.units import MatchId

ViewT = TypeVar("ViewT")

Pacing: TypeAlias = Mapping[str, Sequence[Mapping[str, str | int | float]]]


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

    `figures` are the columns that a simulation prints. `errands` are all the matches that the
    save could ask for, so that content which asks for an impossible one is refused at start.

    With `pacing`, a simulation prints that instead. It is given a seed, plays the game's own rules
    with a scripted player, and gives rows of figures by the title of their table.
    """

    figures: Callable[[ViewT], dict[str, int]]
    errands: Iterable[Errand] = ()
    pacing: Callable[[str], Pacing] | None = None
