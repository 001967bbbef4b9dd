"""Goods, markets and news."""

from typing import Annotated

from msgspec import Meta, Struct

from domain.content import Id, Section, Words
from domain.games.wayfarer.entries import Count, Entry, Positive, Share


class Good(Entry, frozen=True):
    price: Positive


class NewsKind(Entry, frozen=True):
    """`prices` are percentages of the usual ones."""

    prices: dict[Id, Positive]
    report: Words


class MarketNumbers(Section, frozen=True):
    made_percent: Positive
    wanted_percent: Positive
    banned_percent: Positive
    local_percent: Share
    spread_percent: Share
    per_mille_a_tonne: Positive
    recovery_percent: Share
    stories: Annotated[int, Meta(ge=0, le=8)]
    story_days: Positive


class BankNumbers(Section, frozen=True):
    per_mille_a_day: Positive
    most_debt: Count
    seized_percent: Share


class Market(Struct, frozen=True, omit_defaults=True):
    """A port as last seen. `bought` is the tonnes bought less those sold, which move `prices`."""

    day: int = 0
    prices: dict[str, int] = {}
    bought: dict[str, int] = {}
    dug: int = 0


class Story(Struct, frozen=True):
    kind: str
    system: str
    until: int
