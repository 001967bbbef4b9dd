"""The shapes of the content on a run and what lasts after it. Times are in seconds."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from domain.content import Count, Id, Line, Percent, Positive, Section, Words
from domain.games.synthesis.book.nature import Soil, Wastes

Perk: TypeAlias = Literal[
    "health", "capacity", "strike", "recovery", "pace", "calm", "steady", "warmth"
]
Deed: TypeAlias = Literal["gather", "observe", "alkali", "memory", "tame"]
Way: TypeAlias = Literal["chemistry", "force", "observation"]


class Gift(Section, frozen=True, kw_only=True):
    """Its perks add to the hero's own."""

    id: Id
    name: Words
    about: Words
    kit: dict[str, Positive] = field(default_factory=dict)
    perks: dict[Perk, Positive] = field(default_factory=dict)


class School(Gift, frozen=True):
    principle: Words


class Bonus(Gift, frozen=True):
    cost: Positive


class Plague(Section, frozen=True):
    """Each cure reacts with the gas. The first is the one that a player is led to."""

    gas: str
    omen: Words
    cures: Annotated[tuple[str, ...], Meta(min_length=1)]


class Errand(Section, frozen=True):
    """It is done by a `deed` or by a `reaction`, once for all lives unless it `repeats`."""

    id: Id
    aim: Words
    deed: Deed | None = None
    reaction: str = ""
    carry: str = ""
    at: str = ""
    repeats: bool = False


class Lore(Section, frozen=True):
    """A piece with no `way` comes with any win that has none of its own left to give."""

    id: Id
    text: Words
    way: Way | None = None


class Pacing(Section, frozen=True):
    awakening: Positive
    exploration: Positive
    escalation: Positive
    wishes: Count
    knock: Count
    instability: Percent


class Crisis(Section, frozen=True):
    """The air starts `outbreak` percent foul, and each open rift adds one in every `fouling`.

    A breath costs 1 health for each `choking` percent.
    """

    rifts: Annotated[int, Meta(ge=1, le=6)]
    outbreak: Percent
    fouling: Positive
    choking: Positive


class Mycelium(Section, frozen=True):
    nodes: Annotated[int, Meta(ge=1, le=12)]
    caches: Annotated[int, Meta(ge=0, le=12)]
    hoard: str
    memories: Annotated[int, Meta(ge=1, le=60)]
    visions: Percent


class Ouroboros(Section, frozen=True):
    """Warnings are in milliseconds. Each cycle takes `quickening` off them and adds `fury`."""

    health: Positive
    doses: Positive
    harm: Positive
    fury: Count
    warning: Positive
    quickening: Count
    least_warning: Positive
    deposits: Annotated[tuple[str, ...], Meta(max_length=6)]


class Spores(Section, frozen=True):
    reaction: Count
    element: Count
    sighting: Count
    wish: Count
    memory: Count
    cache: Count
    cure: Count
    victory: Count


class Numbers(Section, frozen=True):
    """`body` is a human's elements, in percent of its mass. `lettering` has rows of dots."""

    hero: dict[Perk, Positive]
    body: dict[str, float]
    pacing: Pacing
    crisis: Crisis
    mycelium: Mycelium
    ouroboros: Ouroboros
    spores: Spores
    soil: Soil
    wastes: Wastes
    lettering: dict[str, Line]
