"""Contracts, and how far a tale has come."""

from typing import Literal, TypeAlias

from msgspec import Struct

from domain.content import Section
from domain.games.wayfarer.entries import Count, Positive

Kind: TypeAlias = Literal["delivery", "passenger", "bounty"]
Closing: TypeAlias = Literal["done", "late", "dropped", "lost"]

# Tales are quests and encounters. An encounter's id begins with this.
ENCOUNTER = "encounters/"


class ContractNumbers(Section, frozen=True):
    on_board: Positive
    at_once: Positive
    nearest: Positive
    spare_days: Positive
    fee: Count
    per_light_year: Count
    per_tonne: Count
    per_passenger: Count
    per_danger_percent: Count
    bounty_percent: Count
    standing: Count
    disgrace: Count


class Contract(Struct, frozen=True):
    """`subject` is a parcel, a traveller or a foe; `size` is tonnes or heads."""

    number: int
    kind: Kind
    subject: str
    size: int
    to: str
    due: int
    pay: int
    faction: str


class Progress(Struct, frozen=True, omit_defaults=True):
    """With `at`, the tale waits for the ship in that system."""

    node: str
    variables: dict[str, int] = {}
    at: str = ""
    is_over: bool = False
