"""Foes and fights."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from domain.content import Id, Percent, Section
from domain.games.wayfarer.entries import Count, Entry, Positive
from domain.games.wayfarer.ship.model import Distance

NEAREST, FARTHEST = 1, 3

Target: TypeAlias = Literal["guns", "engines"]
Threat: TypeAlias = Literal["easy", "even", "deadly"]
Ending: TypeAlias = Literal["won", "fled", "escaped", "bribed", "surrendered", "lost"]
Act: TypeAlias = Literal["hit", "miss", "guns", "engines", "close", "back", "evade", "stall"]


class Foe(Entry, frozen=True):
    """An outlaw has a `bounty`, and is hunted where the danger is its `danger` or so.

    One with no `bribe` cannot be bought off.
    """

    plating: Positive
    shield: Count
    power: Positive
    best_range: Distance
    speed: Positive
    danger: Count = 0
    bounty: Count = 0
    bribe: Count = 0
    loot: dict[Id, Positive] = field(default_factory=dict)
    standing: dict[Id, int] = field(default_factory=dict)


class CombatNumbers(Section, frozen=True):
    accuracy: Percent
    foe_accuracy: Percent
    off_range: Percent
    per_scanner: Percent
    aiming: Percent
    evading: Percent
    lined_up: Percent
    fleeing: Percent
    fleeing_per_step: Percent
    foe_flees_below: Percent
    foe_flees: Percent
    ransom_percent: Percent


class Fight(Struct, frozen=True):
    """`contract` is the bounty at stake. `won` and `lost` are the nodes where a tale goes on."""

    foe: str
    plating: int
    most_plating: int
    foe_shield: int
    power: int
    best_range: int
    speed: int
    bribe: int
    shield: int
    most_shield: int
    range: int = FARTHEST
    crippled: tuple[Target, ...] = ()
    is_lined_up: bool = False
    contract: int | None = None
    won: str = ""
    lost: str = ""
