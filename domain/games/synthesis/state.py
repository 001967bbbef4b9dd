"""All that a checkpoint holds: the present run, and what lasts between runs.

Times are on the run's `clock`, which stands while a page is open.
"""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from domain.games.synthesis.book.nature import Phase
from domain.games.synthesis.wastes.tiles import SOLID
from domain.worlds.entities import Body, Cooldown, Entities, Mood
from domain.worlds.geometry import Point
from domain.worlds.grid import Grid
from domain.worlds.simulation import World
from domain.worlds.walking import Walker

HERO = 1
SLOTS = 4

Fate: TypeAlias = Literal["slain", "choked", "dissolved", "victory"]
Page: TypeAlias = Literal[
    "field",
    "cradle",
    "bench",
    "bag",
    "codex",
    "node",
    "gate",
    "riddle",
    "dissolve",
    "erase",
    "card",
    "dying",
]


class Notice(Struct, frozen=True, omit_defaults=True):
    """A message's key, and what it is about. `subject` is a species, a piece of lore or a fate."""

    key: str
    substance: str = ""
    reaction: str = ""
    subject: str = ""
    count: int = 0


class Creature(Struct, array_like=True):
    """It takes a turn when it is `due`. Its body is already on the tile that it is stepping to.

    `stride` is how long that step takes. It flees, attacks or lies dazed `until` some time.
    """

    species: str
    mood: Mood
    born: int
    starves: int
    health: int
    due: int
    stride: int = 0
    lays: int = 0
    until: int = 0
    foe: int = 0
    twin: int = 0
    is_tame: bool = False


class Deposit(Struct, array_like=True):
    substance: str
    full_at: int = 0


class Node(Struct, array_like=True):
    """`memory` is a reaction that an earlier life left, until it has been met."""

    memory: str = ""
    is_fed: bool = False


class Missile(Struct, array_like=True):
    """Its body is where it will land."""

    substance: str
    start: Point
    thrown: int
    lands: int


class Burst(Struct, array_like=True):
    """Harm that comes after a warning. A bite has an `owner`, and hurts only the hero."""

    at: int
    radius: int
    harm: int
    owner: int = 0


class Things(Entities):
    creatures: dict[int, Creature] = field(default_factory=dict)
    deposits: dict[int, Deposit] = field(default_factory=dict)
    fixtures: dict[int, str] = field(default_factory=dict)
    nodes: dict[int, Node] = field(default_factory=dict)
    missiles: dict[int, Missile] = field(default_factory=dict)
    bursts: dict[int, Burst] = field(default_factory=dict)
    burns_until: dict[int, int] = field(default_factory=dict)


class Serpent(Struct, kw_only=True):
    """It is at `loop[place]`, first warning and then spent, `until` the next change."""

    loop: list[str]
    health: int
    until: int
    place: int = -1
    cycle: int = 1
    is_warning: bool = False
    doses: int = 0
    seen: list[str] = []
    named: list[str] = []

    @property
    def move(self) -> str:
        return self.loop[self.place] if self.is_warning else ""


class Run(Struct, kw_only=True, omit_defaults=True):
    """`rift_sites` are where the Plague will break out. `ended` is on the world's own ticks."""

    rows: list[str]
    things: Things
    gas: str
    wishes: list[str]
    rift_sites: list[Point]
    clock: int = 0
    phase: Phase = "awakening"
    phase_began: int = 0

    school: str = ""
    bonuses: list[str] = []
    health: int = 1
    bag: dict[str, int] = {}
    slots: list[str] = field(default_factory=lambda: [""] * SLOTS)
    boons: dict[str, int] = {}
    walker: Walker = field(default_factory=Walker)
    arm: Cooldown = field(default_factory=Cooldown)
    safety: Cooldown = field(default_factory=Cooldown)
    mycosis: int = 0
    poison: int = 0

    made: list[str] = []
    deeds: list[str] = []
    tracked: str = ""
    earned: int = 0
    serpent: Serpent | None = None
    fate: Fate | None = None
    ended: int = 0

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, SOLID)

    @property
    def hero(self) -> Body:
        return self.things.bodies[HERO]


class Memory(Struct, omit_defaults=True):
    """A knot of the Mycelium. It `links` to the memories that share a substance with it."""

    life: int
    strength: int = 1
    links: list[str] = []


class Legacy(Struct, kw_only=True, omit_defaults=True):
    """It keeps ids that today's content lacks. `memories` are by reaction, the newest last."""

    life: int = 1
    spores: int = 0
    substances: list[str] = []
    reactions: list[str] = []
    sightings: list[str] = []
    deeds: list[str] = []
    lore: list[str] = []
    victories: dict[str, int] = {}
    memories: dict[str, Memory] = {}


class Synthesis(World, kw_only=True):
    """`cards` lie over any page, and are read one by one. `fills` counts the ideas tried."""

    run: Run
    legacy: Legacy = field(default_factory=Legacy)
    opened: Page = "field"
    cards: list[Notice] = field(default_factory=list)
    notice: Notice | None = None
    noticed: int = 0
    flask: dict[str, int] = field(default_factory=dict)
    fills: int = 0

    @property
    def page(self) -> Page:
        if self.cards:
            return "card"
        if self.run.fate:
            return "dying"
        return "cradle" if self.opened == "field" and not self.run.school else self.opened

    def open(self, page: Page) -> None:
        self.opened = page
        if page != "field":
            self.notice = None
        self.run.walker.stop()

    def show(self, card: Notice) -> None:
        self.cards.append(card)
        self.run.walker.stop()

    def tell(self, notice: Notice) -> None:
        self.notice, self.noticed = notice, self.run.clock
