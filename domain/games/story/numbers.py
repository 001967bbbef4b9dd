"""The shape of story.toml. A save keeps the numbers that it runs on among its own events."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, field
from msgspec.structs import force_setattr

from domain.bots import Level
from domain.content import Percent, Section

Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]

Chances: TypeAlias = Annotated[tuple[Percent, ...], Meta(min_length=1)]

# A supply goes by the id of the game that earns it. These are the ones with a part in the plot.
SOAP, MEAT, ROPE = "tictactoe", "checkers", "senet"
USES = {
    "antidepressant": "klondike",
    "antidote": "minesweeper",
    "filter": "go",
    "battery": "oneohone",
}
OTHER_SUPPLIES = ("tonk", "durak", "nardy", "blackjack", "chess", "ur", "thousand", "poker")
SUPPLIES = frozenset([SOAP, MEAT, ROPE, *USES.values(), *OTHER_SUPPLIES])


class Supply(Section, frozen=True):
    game: str
    target: Positive
    seats: Annotated[int, Meta(ge=1, le=9)] = 2
    needs: Literal["win", "no-loss", "top-score"] = "win"
    rounds: Count = 0
    in_a_row: Positive = 1
    in_a_day: Positive = 1
    options: dict[Level, dict[str, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        force_setattr(self, "game", self.game.strip().lower())
        if self.in_a_row > 1 and self.in_a_day > 1:
            raise ValueError("give `in_a_row` or `in_a_day`, not both")

    @property
    def games_needed(self) -> int:
        return max(self.in_a_row, self.in_a_day)


class Onboarding(Section, frozen=True):
    soap_for_checkers: Count
    meat_for_camp: Count
    welcome_word_millis: Count


class Meters(Section, frozen=True):
    stress_floor: Percent
    antidepressant: Percent
    antidote: Percent
    effect_minutes: Positive


class Days(Section, frozen=True):
    release_chances: Chances
    knock_chances: Chances
    least_toxin: Percent
    most_toxin: Percent
    knock_stress: Percent
    poisonous_toxin: Percent
    poisoning: Percent

    def __post_init__(self) -> None:
        if self.least_toxin > self.most_toxin:
            raise ValueError("`least_toxin` is more than `most_toxin`")


class Escape(Section, frozen=True):
    soap: Count
    rope: Count
    stress: Percent


class Numbers(Section, frozen=True):
    starting_stock: Count
    grants_a_day: Positive
    onboarding: Onboarding
    meters: Meters
    days: Days
    escape: Escape
    supplies: tuple[Supply, ...]

    def __post_init__(self) -> None:
        listed = [supply.game for supply in self.supplies]
        for game in sorted(SUPPLIES.union(listed)):
            if game not in SUPPLIES:
                raise ValueError(f"`supplies` names the game {game!r}, which earns nothing")
            if listed.count(game) != 1:
                raise ValueError(f"`supplies` must name the game {game!r} exactly once")

    def supply(self, game: str) -> Supply:
        return next(supply for supply in self.supplies if supply.game == game)
