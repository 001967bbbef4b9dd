"""Systems and the lanes between them."""

from typing import Annotated

from msgspec import Meta, Struct

from domain.content import Id, Percent
from domain.games.wayfarer.entries import Entry

COLUMNS, ROWS, CELL = 9, 5, 6
WIDTH, HEIGHT = COLUMNS * CELL, ROWS * CELL
MOST_TECH, MOST_DANGER = 5, 4


class Economy(Entry, frozen=True):
    tech: Annotated[int, Meta(ge=1, le=MOST_TECH)]
    makes: tuple[Id, ...]
    wants: tuple[Id, ...]


class Government(Entry, frozen=True):
    """`searches` adds to the chance of an encounter for a ship that carries what it `bans`."""

    faction: Id
    danger: Annotated[int, Meta(ge=0, le=MOST_DANGER)]
    searches: Percent
    bans: tuple[Id, ...] = ()


class System(Struct, frozen=True):
    """`lanes` gives the light years to each neighbour."""

    x: int = 0
    y: int = 0
    economy: str = ""
    government: str = ""
    faction: str = ""
    tech: int = 1
    danger: int = 0
    station: str = ""
    planets: tuple[str, ...] = ()
    has_belt: bool = False
    lanes: dict[str, int] = {}


class Patch(Struct, frozen=True):
    x: int
    y: int
    radius: int

    def covers(self, system: System) -> bool:
        return (system.x - self.x) ** 2 + (system.y - self.y) ** 2 <= self.radius**2


class Galaxy(Struct, frozen=True):
    """`key` fixes what is worked out rather than stored: local prices and where quests begin."""

    key: str = ""
    home: str = ""
    systems: dict[str, System] = {}
    nebulae: tuple[Patch, ...] = ()
