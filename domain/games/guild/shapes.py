"""The shape of the content files. docs/guild.md explains each field."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from domain.content import Count, Percent, Positive, Section, Words
from domain.scene.fields import Arms

SLOTS = 4
TOP_RANK = 3
MOST_LANES = 4

# No digits, since an action spells a relic as its id and then its rank.
Id: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z]+(-[a-z]+)*\Z", max_length=24)]
Ticks: TypeAlias = Annotated[int, Meta(ge=2, le=600)]
Rank: TypeAlias = Annotated[int, Meta(ge=1, le=TOP_RANK)]
ByRank: TypeAlias = tuple[Count, Count, Count]

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Filter: TypeAlias = Literal["any", "ranged", "melee", "busy", "threats"]
Score: TypeAlias = Literal["nearest", "weakest", "toughest", "deadliest", "crowded"]
Stance: TypeAlias = Literal["advance", "charge", "hold", "guard", "escort", "kite", "wary"]
Effect: TypeAlias = Literal[
    "bulwark", "leap", "volley", "blast", "mend", "whirl", "rally", "slam", "summon"
]


class Entry(Section, frozen=True, kw_only=True):
    """A `retired` entry is never drawn again, but runs that hold it go on."""

    id: Id
    name: Words
    weight: Positive = 10
    retired: bool = False


class Stats(Section, frozen=True):
    """`swing` and `stride` are the ticks that a blow and a step take."""

    health: Positive
    damage: Positive
    swing: Ticks
    stride: Ticks = 5
    armour: Count = 0
    reach: Positive = 1


class Ability(Section, frozen=True):
    """`power` is a percentage of the caster's damage."""

    name: Words
    effect: Effect
    recharge: Ticks
    first: Count = 0
    power: Count = 0
    radius: Count = 1
    ticks: Count = 0
    count: Annotated[int, Meta(ge=1, le=6)] = 1
    summons: str = ""


class Tactics(Section, frozen=True):
    filter: Filter = "any"
    score: Score = "nearest"
    stance: Stance = "advance"


class Preset(Section, frozen=True):
    id: Id
    name: Words
    about: Words
    tactics: Tactics


class Kind(Entry, frozen=True, kw_only=True):
    """Something that fights."""

    about: Words
    stats: Stats
    arms: Arms = "none"
    ability: Ability | None = None


class RelicKind(Kind, frozen=True, kw_only=True):
    presets: Annotated[tuple[Preset, ...], Meta(min_length=2, max_length=3)]


class FoeKind(Kind, frozen=True, kw_only=True):
    tactics: Tactics = field(default_factory=Tactics)
    large: bool = False


class Encounter(Entry, frozen=True, kw_only=True):
    """`foes` gives each kind's squares. It is drawn for nodes of the kind `node` on `floors`."""

    foes: Annotated[dict[Id, Annotated[tuple[str, ...], Meta(min_length=1)]], Meta(min_length=1)]
    node: str = ""
    floors: tuple[Positive, Positive] = (1, 99)
    strength: Positive = 100


class Bonus(Section, frozen=True):
    """`health`, `armour`, `reach` and `thorns` are amounts, and the others percentages."""

    health: Count = 0
    damage: Count = 0
    speed: Count = 0
    focus: Count = 0
    armour: Count = 0
    reach: Count = 0
    leech: Percent = 0
    thorns: Count = 0
    gold: Count = 0


class Gear(Entry, frozen=True, kw_only=True):
    price: Positive
    bonus: Bonus


class Needs(Section, frozen=True):
    """Beside these, a choice needs whatever it would spend."""

    relic: str = ""
    cracks: bool = False


class Outcome(Section, frozen=True):
    """An `item` or a `banner` is an id, or "any". `cracks` go to so many vessels."""

    text: Words
    gold: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    relic: Rank | None = None
    item: str = ""
    banner: str = ""
    lose_relic: bool = False
    lose_item: bool = False
    cracks: Annotated[int, Meta(ge=0, le=SLOTS)] = 0
    mend: bool = False


class TaleChoice(Section, frozen=True):
    """With a `mishap`, the outcome comes only `luck` times in a hundred."""

    label: Words
    outcome: Outcome
    needs: Needs = field(default_factory=Needs)
    mishap: Outcome | None = None
    luck: Percent = 100


class Tale(Entry, frozen=True, kw_only=True):
    text: Words
    choices: Annotated[tuple[TaleChoice, ...], Meta(min_length=2, max_length=4)]


class Chapter(Section, frozen=True):
    """Any file but the main one."""

    relics: tuple[RelicKind, ...] = ()
    foes: tuple[FoeKind, ...] = ()
    encounters: tuple[Encounter, ...] = ()
    items: tuple[Gear, ...] = ()
    banners: tuple[Gear, ...] = ()
    tales: tuple[Tale, ...] = ()


class Lesson(Section, frozen=True):
    node: str
    hint: Words
    topic: str = ""


class Prologue(Section, frozen=True):
    name: Words
    lessons: Annotated[tuple[Lesson, ...], Meta(min_length=1)]


class Act(Section, frozen=True):
    """Each floor draws its nodes from its own bag. Foes gain `growth` percent with each floor."""

    name: Words
    growth: Count
    floors: Annotated[
        tuple[Annotated[tuple[str, ...], Meta(min_length=1)], ...], Meta(min_length=1)
    ]


class Spoils(Section, frozen=True):
    """`ranks` are the weights of a relic's ranks."""

    gold: tuple[Count, Count]
    ranks: ByRank


class Start(Section, frozen=True):
    """`picks` and `veteran_gold` stand in for the prologue of those who have done it."""

    relics: Annotated[tuple[str, ...], Meta(max_length=SLOTS)]
    squares: tuple[str, str, str, str]
    gold: Count
    capacity: Count
    picks: tuple[str, ...]
    veteran_gold: Count


class Vessels(Section, frozen=True):
    """`ranks` are percentages of health and damage; each crack costs `crack` percent of health."""

    clay: FoeKind
    ranks: tuple[Positive, Positive, Positive]
    most_items: Positive
    most_cracks: Count
    crack: Percent


class Shop(Section, frozen=True):
    relics: Count
    items: Count
    banners: Count
    ranks: ByRank
    relic_prices: ByRank
    room_price: Positive
    most_capacity: Count


class Strengths(Section, frozen=True):
    easy: Positive
    medium: Positive
    hard: Positive


class Numbers(Section, frozen=True):
    tries: Positive
    most_ticks: Annotated[int, Meta(ge=50, le=1200)]
    strength: Strengths
    start: Start
    vessels: Vessels
    spoils: dict[str, Spoils]
    shop: Shop
    prologue: Prologue
    act: Act
