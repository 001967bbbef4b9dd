"""A ship carries its own figures, so it flies the same whatever becomes of the content."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from domain.content import Section
from domain.games.wayfarer.entries import Count, Entry, Positive, Share

Slot: TypeAlias = Literal["weapon", "shield", "engine", "scanner"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
Distance: TypeAlias = Annotated[int, Meta(ge=1, le=3)]

# Enough for the longest lane in the worst weather.
RESERVE_FUEL = 20


class Hull(Entry, frozen=True):
    """`mounts` is the highest grade of gear that fits."""

    price: Positive
    tech: Count
    hold: Positive
    berths: Count
    tank: Annotated[int, Meta(ge=RESERVE_FUEL, le=1000)]
    plating: Positive
    speed: Positive
    mounts: Positive


class Gear(Entry, frozen=True):
    slot: Slot
    grade: Positive
    price: Count
    power: Count
    best_range: Distance = 2


class YardNumbers(Section, frozen=True):
    fuel_price: Positive
    repair_price: Positive
    trade_in_percent: Share
    insurance_percent: Share
    work_days: Positive
    rescue_days: Positive


class Fitting(Struct, frozen=True):
    id: str = ""
    power: int = 0
    price: int = 0
    grade: int = 0
    best_range: int = 2


class Ship(Struct, frozen=True):
    hull: str = ""
    price: int = 0
    hold: int = 0
    berths: int = 0
    tank: int = 0
    most_plating: int = 0
    hull_speed: int = 1
    mounts: int = 0
    fuel: int = 0
    plating: int = 0
    gear: dict[Slot, Fitting] = {}

    def fitted(self, slot: Slot) -> Fitting:
        return self.gear.get(slot, Fitting())

    @property
    def speed(self) -> int:
        return self.hull_speed + self.fitted("engine").power

    @property
    def damage(self) -> int:
        return self.most_plating - self.plating


def fitting_of(gear: Gear) -> Fitting:
    return Fitting(gear.id, gear.power, gear.price, gear.grade, gear.best_range)


def built(hull: Hull, gear: dict[Slot, Fitting], fuel: int) -> Ship:
    return Ship(
        hull=hull.id,
        price=hull.price,
        hold=hull.hold,
        berths=hull.berths,
        tank=hull.tank,
        most_plating=hull.plating,
        hull_speed=hull.speed,
        mounts=hull.mounts,
        fuel=min(fuel, hull.tank),
        plating=hull.plating,
        gear=gear,
    )
