"""The shape of the content files. docs/corpsestarch.md explains each field."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from domain.content import Count, Id, Percent, Positive, Section, Words

Seconds: TypeAlias = Annotated[int, Meta(ge=10, le=86_400)]

Currency: TypeAlias = Literal["bars", "favour"]
Path: TypeAlias = Literal["loyal", "chaos"]
Slot: TypeAlias = Literal["hand", "body", "belt"]
Stat: TypeAlias = Literal["might", "stealth", "grit"]

Yield: TypeAlias = Literal["output", "devotion", "night", "fed", "press", "leverage", "prayer"]
Easing: TypeAlias = Literal["discount", "quota", "heat", "meal", "haste", "loot", "bribes"]
BonusKind: TypeAlias = Yield | Easing | Stat

# What the rules count, besides producers. Needs and bonuses may name any of them.
TALLIES = ("presses", "meals", "quotas", "whispers", "trips", "purges", "suspicion")

# The mark of a player who has turned, and the caller who comes at full suspicion.
CHAOS, ARREST = "chaos", "arrest"


class Needs(Section, frozen=True):
    made: Count = 0
    minute: Count = 0
    has: tuple[Id, ...] = ()
    lacks: tuple[Id, ...] = ()
    count: dict[Id, Positive] = field(default_factory=dict)


class Bonus(Section, frozen=True):
    """With `per`, the amount counts once for `every` so many of that producer or tally."""

    kind: BonusKind
    amount: int
    of: str = ""
    per: str = ""
    every: Positive = 1

    def __post_init__(self) -> None:
        if self.of and self.kind != "output":
            raise ValueError("`of` goes only with the kind `output`")


class Entry(Section, frozen=True, kw_only=True):
    """A retired entry no longer appears, but goes on working for those who have it."""

    id: Id
    name: Words
    text: Words
    needs: Needs = Needs()
    retired: bool = False


class Feature(Entry, frozen=True, kw_only=True):
    pass


class Producer(Entry, frozen=True, kw_only=True):
    price: Positive
    rate: Annotated[float, Meta(ge=0.001, le=1e15)]
    currency: Currency = "bars"
    makes: Currency = "bars"
    bonuses: tuple[Bonus, ...] = ()


class Upgrade(Entry, frozen=True, kw_only=True):
    """With a `slot` it is gear, and counts only while worn."""

    price: Count = 0
    currency: Currency = "bars"
    source: Literal["works", "trader", "found"] = "works"
    slot: Slot | None = None
    suspicion: int = 0
    summons: str = ""
    bonuses: tuple[Bonus, ...] = ()


class Outcome(Section, frozen=True):
    """`bars` and `favour` are in seconds of output, so that they matter all game."""

    text: Words
    bars: Count = 0
    favour: Count = 0
    suspicion: int = 0
    count: dict[Id, int] = field(default_factory=dict)
    grants: tuple[Id, ...] = ()
    seized: Percent = 0
    wrecked: Percent = 0
    hurt: Count = 0
    summons: str = ""
    ending: Path | None = None


class Choice(Section, frozen=True):
    label: Words
    win: Outcome
    lose: Outcome | None = None
    test: Stat | Literal["papers"] | None = None
    against: Count = 0
    cost: Count = 0
    currency: Currency = "bars"
    path: Path | None = None

    def __post_init__(self) -> None:
        if (self.test is None) != (self.lose is None):
            raise ValueError("give both `test` and `lose`, or neither")


class Caller(Entry, frozen=True, kw_only=True):
    """Comes once when its needs are met, in turn with its `deck`, or only if `summoned`."""

    choices: Annotated[tuple[Choice, ...], Meta(min_length=1, max_length=4)]
    deck: str = ""
    summoned: bool = False
    official: bool = False

    def __post_init__(self) -> None:
        if all(choice.cost for choice in self.choices):
            raise ValueError("one of the `choices` must have no `cost`")


class Expedition(Caller, frozen=True, kw_only=True):
    """Its text and choices are what waits at the far end."""

    seconds: Seconds
    rumour: Words


class Deck(Section, frozen=True):
    """After a failed test, the next caller comes in `retry` seconds instead."""

    id: Id
    seconds: Seconds
    retry: Seconds | None = None
    needs: Needs = Needs()


class Chapter(Section, frozen=True):
    """Any file of the content folder."""

    producers: tuple[Producer, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()
    expeditions: tuple[Expedition, ...] = ()
    callers: tuple[Caller, ...] = ()
    decks: tuple[Deck, ...] = ()


class Pressing(Section, frozen=True):
    per_second: Annotated[int, Meta(ge=1, le=100)]
    burst: Annotated[int, Meta(ge=1, le=1000)]


class Meal(Section, frozen=True):
    cost: Positive
    seconds: Seconds
    output: Count
    suspicion: Percent


class Quota(Section, frozen=True):
    cost: Positive
    seconds: Seconds
    met: Percent
    early: Percent
    missed: Percent


class Odds(Section, frozen=True):
    even: Percent
    per_point: Percent
    least: Percent
    most: Percent
    suspicion_per_point: Positive


class Numbers(Section, frozen=True):
    """corpsestarch.toml."""

    shift_seconds: Seconds
    price_growth: Annotated[int, Meta(ge=105, le=1000)]
    pressing: Pressing
    meal: Meal
    quota: Quota
    odds: Odds
    features: tuple[Feature, ...]
