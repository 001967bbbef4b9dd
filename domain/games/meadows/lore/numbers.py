"""The shape of meadows.toml, which explains each field."""

from typing import Annotated, Literal

from msgspec import Meta, field

from domain.content import Count, Id, Percent, Positive, Section, Words

Pace = Annotated[int, Meta(ge=1, le=500)]
Length = Annotated[int, Meta(ge=0, le=20_000)]


class Beginning(Section, frozen=True):
    at: str
    talk: Id
    fainting: Id
    bed: str
    farewell: Words


class HeroNumbers(Section, frozen=True):
    hearts: Annotated[int, Meta(ge=1, le=20)]
    pace: Pace
    safe: Count
    knockback: Length
    footfall: Length


class StrikeNumbers(Section, frozen=True):
    reach: Annotated[int, Meta(ge=800, le=20_000)]
    arc: Annotated[int, Meta(ge=1, le=360)]
    turn: Annotated[int, Meta(ge=0, le=180)]
    damage: Positive
    cooldown: Count
    noise: Length


class ResonanceNumbers(Section, frozen=True):
    hold: Count
    reach: Length
    sleep: Count
    cooldown: Count


class Surge(Section, frozen=True):
    calm: Positive
    warning: Count
    length: Positive
    fog: Percent


class Breed(Section, frozen=True):
    health: Positive
    pace: Pace
    sight: Length
    attack: Literal["bite", "spit", "slam"]
    reach: Annotated[int, Meta(ge=700, le=20_000)]
    windup: Positive
    recovery: Count
    damage: Positive = 1
    area: Length = 0
    keeps: Length = 0
    calls: Length = 0
    flees_at: Count = 0
    is_steady: bool = False
    rides_surge: bool = False
    drops: dict[Id, Positive] = field(default_factory=dict)


class Item(Section, frozen=True):
    name: Words
    about: Words
    heals: Count = 0
    pace: Annotated[int, Meta(ge=0, le=100)] = 0
    clears: Percent = 0
    in_prices: Words | None = None
    is_journal: bool = False
    muffles: bool = False


class Ware(Section, frozen=True):
    price: Annotated[dict[Id, Positive], Meta(min_length=1)]
    count: Positive = 1
    most: Positive = 999


class Numbers(Section, frozen=True):
    flags: tuple[Id, ...]
    beginning: Beginning
    hero: HeroNumbers
    strike: StrikeNumbers
    resonance: ResonanceNumbers
    surge: Surge
    foes: dict[Id, Breed]
    items: dict[Id, Item]
    wares: dict[Id, Ware]
