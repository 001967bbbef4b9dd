"""Fighting units. They are built for one battle and thrown away."""

from dataclasses import dataclass

from msgspec.structs import astuple

from domain.games.guild.book import Book
from domain.games.guild.grid import STEPS
from domain.games.guild.run import Vessel
from domain.games.guild.shapes import Ability, Bonus, FoeKind, Kind, Tactics

QUICKEST = 2
NO_BONUS = Bonus()


@dataclass(slots=True, eq=False)
class Unit:
    """The fields that end in `_at` or `_until` are ticks."""

    kind: str
    is_foe: bool
    square: int
    most: int
    health: int
    damage: int
    armour: int
    reach: int
    swing: int
    stride: int
    leech: int
    thorns: int
    tactics: Tactics
    ability: Ability | None
    recharge: int
    ability_at: int

    number: int = 0
    ready_at: int = 0
    shield: int = 0
    hasted_until: int = 0
    taunted_until: int = 0
    target: "Unit | None" = None
    has_retreated: bool = False
    dealt: int = 0
    taken: int = 0

    @property
    def threat(self) -> int:
        """Damage in a hundred ticks."""
        return 100 * self.damage // self.swing

    def reaches(self, other: "Unit") -> bool:
        return STEPS[self.square][other.square] <= self.reach


def vessel_unit(book: Book, vessel: Vessel, banners: tuple[str, ...]) -> Unit:
    rules = book.numbers.vessels
    preset = book.preset(vessel.kind, vessel.preset)
    unit = _unit(
        kind=book.kind(vessel.kind),
        square=vessel.square,
        tactics=preset.tactics if preset else rules.clay.tactics,
        percent=rules.ranks[vessel.relic.rank - 1] if vessel.relic else 100,
        bonus=total_bonus(book, vessel.items + banners),
    )
    unit.most = unit.health = max(unit.most * (100 - vessel.cracks * rules.crack) // 100, 1)
    return unit


def foe_unit(book: Book, name: str, square: int, strength: int) -> Unit:
    kind: FoeKind = book.foes.get(name, book.numbers.vessels.clay)
    unit = _unit(kind, square, kind.tactics, strength, NO_BONUS)
    unit.is_foe = True
    return unit


def total_bonus(book: Book, names: tuple[str, ...]) -> Bonus:
    found = (book.items.get(name) or book.banners.get(name) for name in names)
    bonuses = [astuple(gear.bonus) for gear in found if gear]
    return Bonus(*map(sum, zip(*bonuses, strict=True)))


def _unit(kind: Kind, square: int, tactics: Tactics, percent: int, bonus: Bonus) -> Unit:
    stats, ability = kind.stats, kind.ability
    health = max(_rounded(stats.health * percent, 100), 1) + bonus.health
    return Unit(
        kind=kind.id,
        is_foe=False,
        square=square,
        most=health,
        health=health,
        damage=max(_rounded(stats.damage * percent * (100 + bonus.damage), 100 * 100), 1),
        armour=stats.armour + bonus.armour,
        reach=stats.reach + bonus.reach,
        swing=_hastened(stats.swing, bonus.speed),
        stride=_hastened(stats.stride, bonus.speed),
        leech=bonus.leech,
        thorns=bonus.thorns,
        tactics=tactics,
        ability=ability,
        recharge=_hastened(ability.recharge, bonus.focus) if ability else 0,
        ability_at=ability.first * 100 // (100 + bonus.focus) if ability else 0,
    )


def _hastened(ticks: int, percent: int) -> int:
    return max(_rounded(ticks * 100, 100 + percent), QUICKEST)


def _rounded(dividend: int, divisor: int) -> int:
    return (2 * dividend + divisor) // (2 * divisor)
