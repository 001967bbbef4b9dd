"""What each kind of space does to a ship in it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from domain.content import Percent, Section
from domain.games.wayfarer.entries import Count, Positive

Hazard: TypeAlias = Literal["nebula", "storm", "belt", "flare"]

# Even all four together leave the longest lane within a reserve tank.
ExtraFuel: TypeAlias = Annotated[int, Meta(ge=0, le=25)]


class Effects(Section, frozen=True):
    days: Count = 0
    fuel_percent: ExtraFuel = 0
    damage: Count = 0
    blinds: bool = False
    drops_shields: bool = False
    cover: Percent = 0
    escape: Percent = 0


class MiningNumbers(Section, frozen=True):
    good: str
    rare_good: str
    rare_percent: Percent
    least: Positive
    most: Positive
    digs: Positive
    fuel: Positive
    days_to_recover: Positive

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("`least` is more than `most`")


class EnvironmentNumbers(Section, frozen=True):
    spells: Annotated[int, Meta(ge=0, le=20)]
    spell_days: Positive
    nebula: Effects
    storm: Effects
    belt: Effects
    flare: Effects
    mining: MiningNumbers


class Spell(Struct, frozen=True):
    """A flare takes one system; a storm takes its neighbours too."""

    kind: Literal["storm", "flare"]
    system: str
    until: int
