"""The shape of the content files. docs/idle.md explains each field."""

from math import isqrt
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, field

from domain.content import Count, Id, Positive, Section, Words

Amounts: TypeAlias = dict[Id, Positive]

Kind: TypeAlias = Literal["gather", "craft", "fight"]
WorkBonusKind: TypeAlias = Literal["speed", "yield", "xp", "armour"]
BonusKind: TypeAlias = WorkBonusKind | Literal["health", "pack", "price", "depth", "porter"]

COMBAT = "combat"
WORK_BONUSES: tuple[str, ...] = get_args(WorkBonusKind)


class Bonus(Section, frozen=True, omit_defaults=True):
    """With no `skill` it helps them all."""

    kind: BonusKind
    amount: Annotated[int, Meta(ge=1, le=100_000)]
    skill: str = ""


class Entry(Section, frozen=True, kw_only=True):
    """A `retired` one is no longer offered, and goes on working for those who have it."""

    id: Id
    name: Words
    retired: bool = False


class Zone(Entry, frozen=True, kw_only=True):
    text: Words
    after: str = ""
    bonuses: tuple[Bonus, ...] = ()


class Item(Entry, frozen=True, kw_only=True):
    """The market sells it once the zone where it is `stocked` is open."""

    price: Positive
    stocked: str = ""
    heals: Count = 0
    boost: Bonus | None = None
    minutes: Positive = 5


class Product(Item, frozen=True, kw_only=True):
    """An item together with the work that makes it."""

    skill: Id
    level: Positive
    seconds: Positive
    xp: Count


class Material(Product, frozen=True, kw_only=True):
    """Each of `drops` comes once in so many cycles."""

    zone: Id
    drops: Amounts = field(default_factory=dict)


class Recipe(Product, frozen=True, kw_only=True):
    inputs: Annotated[Amounts, Meta(min_length=1)]


class Monster(Entry, frozen=True, kw_only=True):
    """`damage` is what a whole fight costs at plain speed."""

    zone: Id
    level: Positive
    seconds: Positive
    xp: Count
    damage: Count
    coins: Count
    drops: Amounts = field(default_factory=dict)


class Upgrade(Entry, frozen=True, kw_only=True):
    bonuses: Annotated[tuple[Bonus, ...], Meta(min_length=1)]
    levels: Amounts = field(default_factory=dict)
    after: str = ""


class Perk(Entry, frozen=True, kw_only=True):
    """Each rank costs `embers` more than the one before, and gives the `bonuses` again."""

    bonuses: tuple[Bonus, ...]
    embers: Positive
    ranks: Positive


class Quest(Entry, frozen=True, kw_only=True):
    text: Words
    ending: Words
    after: tuple[Id, ...] = ()
    deeds: Amounts = field(default_factory=dict)
    deliver: Amounts = field(default_factory=dict)
    coins: Count = 0
    items: Amounts = field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()


class Chapter(Section, frozen=True):
    zones: tuple[Zone, ...] = ()
    materials: tuple[Material, ...] = ()
    finds: tuple[Item, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    monsters: tuple[Monster, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()
    perks: tuple[Perk, ...] = ()
    quests: tuple[Quest, ...] = ()


class Keeper(Section, frozen=True):
    zone: Id
    pack: Positive
    health: Positive
    health_a_level: Count
    speed_a_level: Count
    top_level: Annotated[int, Meta(ge=1, le=200)]
    rest_seconds: Positive


class Market(Section, frozen=True):
    drift: Annotated[int, Meta(ge=0, le=90)]
    drift_minutes: Positive
    depth: Positive
    floor: Annotated[int, Meta(ge=1, le=100)]
    recovery_minutes: Positive
    markup: Annotated[int, Meta(ge=100, le=1000)]
    least_markup: Annotated[int, Meta(ge=100, le=1000)]


class Prestige(Section, frozen=True):
    """`bonuses` are for each ember ever won, spent or not."""

    after: Id
    embers: Count
    coins: Positive
    bonuses: tuple[Bonus, ...]

    def embers_for(self, earned: int) -> int:
        return self.embers + isqrt(max(earned, 0) // self.coins)

    def earnings_for(self, embers: int) -> int:
        return (embers - self.embers) ** 2 * self.coins


class Rules(Section, frozen=True):
    keeper: Keeper
    market: Market
    prestige: Prestige
    skills: tuple[Entry, ...]


class Curve(Section, frozen=True):
    """Experience for each level. `growth` is in hundredths."""

    first: Positive
    growth: Count

    def to_leave(self, level: int) -> int:
        return self.first + self.growth * (level - 1) ** 2 // 100


class Balance(Section, frozen=True):
    curve: Curve
    prices: Amounts
