"""All that a save holds. Maps are not in it: what has changed on them follows from the facts."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from domain.worlds.cutscenes import Playing
from domain.worlds.entities import Body, Cooldown, Entities, Mood
from domain.worlds.geometry import Cell, Point
from domain.worlds.simulation import World
from domain.worlds.walking import Walker

Page: TypeAlias = Literal["", "bag", "book", "shop", "restart"]

# Of the hero and of every foe.
RADIUS = 280


class Hero(Struct, kw_only=True, omit_defaults=True):
    body: Body
    hearts: int
    walker: Walker = field(default_factory=Walker)
    safety: Cooldown = field(default_factory=Cooldown)
    arm: Cooldown = field(default_factory=Cooldown)
    breath: Cooldown = field(default_factory=Cooldown)

    # A strike that was asked for a moment too soon.
    owes_strike: bool = False

    # When the resonance began to gather, and whether it sounds as soon as it can.
    charging_since: int | None = None
    lets_go: bool = False


class Foe(Struct, kw_only=True, omit_defaults=True):
    """`aim` is where it is going or looking. It sleeps `until` then, or for good if that is 0."""

    lair: str
    health: int
    mood: Mood
    aim: Point
    route: list[Cell] = []
    until: int = 0
    seen: int = 0
    has_fled: bool = False


class Spit(Struct, array_like=True):
    damage: int
    until: int


class Creatures(Entities):
    """Those of the present area. They are made anew whenever the hero comes."""

    foes: dict[int, Foe] = field(default_factory=dict)
    spits: dict[int, Spit] = field(default_factory=dict)


class Talk(Struct, array_like=True):
    name: str
    node: str


class Show(Struct, kw_only=True, omit_defaults=True):
    """A cutscene, with the things that it has moved. `length` tells whether it has been edited."""

    name: str
    length: int
    playing: Playing = field(default_factory=Playing)
    walker: Walker = field(default_factory=Walker)
    moved: dict[str, Body] = {}


class News(Struct, frozen=True, array_like=True):
    kind: Literal[
        "got", "healed", "quest", "done", "too-soon", "nothing", "no-way", "hunted", "woke"
    ]
    subject: str = ""
    count: int = 0


class Meadows(World, kw_only=True):
    """`facts` are the bag, the flags, and the keys of spent things, with none at 0.

    `clock` times all that can hurt. It stands while the player is reading.
    """

    area: str
    hero: Hero
    creatures: Creatures = field(default_factory=Creatures)
    facts: dict[str, int] = field(default_factory=dict)
    clock: int = 0
    entered: int = 0

    # The things under the hero's feet, which fire again only once they have been left.
    underfoot: list[str] = field(default_factory=list)

    talk: Talk | None = None
    show: Show | None = None
    page: Page = ""
    followed: str = ""
    news: list[News] = field(default_factory=list)
    news_until: int = 0

    @property
    def is_reading(self) -> bool:
        return bool(self.talk or self.show or self.page)
