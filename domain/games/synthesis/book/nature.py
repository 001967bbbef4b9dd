"""The shapes of the content on the Wastes and what lives there. Times are in seconds."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from domain.content import Count, Id, Percent, Positive, Section, Words
from domain.games.synthesis.book.matter import Thrown

Side: TypeAlias = Annotated[int, Meta(ge=40, le=120)]
Phase: TypeAlias = Literal["awakening", "exploration", "escalation", "crisis", "resolution"]


class Biome(Section, frozen=True):
    """`bands` run from the heart outwards, each a tile and its percentage of the whole map."""

    id: Id
    grain: Annotated[int, Meta(ge=4, le=40)]
    roughness: Percent
    bands: tuple[tuple[str, Percent], ...]
    deposits: dict[str, Positive]
    fixtures: dict[Literal["geyser", "spire"], Positive] = field(default_factory=dict)


class Wastes(Section, frozen=True):
    """What no biome takes is scorched ground, with `deposits` of its own."""

    width: Side
    height: Side
    crust: Percent
    deposits: dict[str, Positive]
    in_cradle: Annotated[tuple[str, ...], Meta(max_length=5)]
    stock: Positive
    restock: Positive
    biomes: tuple[Biome, ...]


class Soil(Section, frozen=True):
    """Each tick stirs `probes` tiles at random. `seep` is in thousandths."""

    probes: Positive
    seep: Count
    drying: Percent


class Diet(Section, frozen=True):
    """`food` is a tile or a species. `luck` is the chance to leave a `trace`, or to catch prey.

    A hunter notices prey only if there is a `herd` of so many within its `sight`.
    """

    food: str
    meal: Positive
    chewing: Positive
    full: Positive
    luck: Percent
    trace: str = "bare"
    sight: Positive = 2
    herd: Positive = 1


class Brood(Section, frozen=True):
    """An egg ripens for `ripening` and up to `spread` more, then `keeps` until food is near."""

    cost: Positive
    rest: Positive
    ripening: Positive
    spread: Positive
    keeps: Positive


class Temper(Section, frozen=True):
    """`boldness` is how near, in tiles, it must be to attack unprovoked."""

    health: Positive
    bite: Positive
    is_timid: bool = False
    burst: Count = 0
    boldness: dict[Phase, Positive] = field(default_factory=dict)
    suffers: dict[Thrown | Literal["strike"], Count] = field(default_factory=dict)


class Species(Section, frozen=True):
    """`stride` is in ticks for a tile."""

    id: Id
    name: Words
    egg: Words
    about: Words
    founders: Positive
    stride: Annotated[int, Meta(ge=4, le=60)]
    youth: Positive
    lifespan: Positive
    diet: Diet
    brood: Brood
    temper: Temper
    treat: str
    yields: str
    swims: bool = False
    is_paired: bool = False
