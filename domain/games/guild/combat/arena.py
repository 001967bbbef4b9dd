"""The field during a battle: who stands where, and the record of all that is done."""

from collections.abc import Callable

from domain.games.guild.combat.units import Unit
from domain.games.guild.grid import NEIGHBOURS, SPAN, STEPS
from domain.games.guild.run import Stroke, Troop
from domain.scene.fields import Deed

# Logs store a deed by its place here, so the order is for ever.
DEEDS: tuple[Deed, ...] = ("move", "hit", "shot", "heal", "guard", "cast", "stun", "fall", "appear")
MOVE, HIT, SHOT, HEAL, GUARD, CAST, STUN, FALL, APPEAR = range(len(DEEDS))


class Arena:
    def __init__(self, units: list[Unit], summon: Callable[[str, int], Unit]) -> None:
        self.tick = 0
        self.summon = summon
        self.units: list[Unit] = []
        self.troops: list[Troop] = []
        self.strokes: list[Stroke] = []
        self.occupied: set[int] = set()

        # Those who still stand, by `is_foe`.
        self.sides: tuple[list[Unit], list[Unit]] = ([], [])
        for unit in units:
            self.admit(unit)

    def admit(self, unit: Unit) -> None:
        unit.number = len(self.units)
        self.units.append(unit)
        self.sides[unit.is_foe].append(unit)
        self.occupied.add(unit.square)
        self.troops.append(Troop(unit.kind, unit.square, unit.most, is_late=self.tick > 0))

    def allies(self, unit: Unit) -> list[Unit]:
        return self.sides[unit.is_foe]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.sides[not unit.is_foe]

    def free_around(self, square: int) -> list[int]:
        return [each for each in NEIGHBOURS[square] if each not in self.occupied]

    def record(self, deed: int, who: Unit, whom_or_where: int = 0, amount: int = 0) -> None:
        self.strokes.append((self.tick, deed, who.number, whom_or_where, amount))

    def move(self, unit: Unit, square: int) -> None:
        self.occupied.remove(unit.square)
        self.occupied.add(square)
        unit.square = square
        self.record(MOVE, unit, square)

    def wound(self, unit: Unit, victim: Unit, damage: int, *, pierces: bool = False) -> int:
        """Armour takes its share first, and then the shield. Returns the health that was lost."""
        if not pierces:
            damage = max(damage - victim.armour, 1)
        absorbed = min(victim.shield, damage)
        lost = min(damage - absorbed, victim.health)

        victim.shield -= absorbed
        victim.health -= lost
        victim.taken += lost
        unit.dealt += lost

        deed = HIT if STEPS[unit.square][victim.square] == 1 else SHOT
        self.record(deed, unit, victim.number, lost)
        if not victim.health:
            self.sides[victim.is_foe].remove(victim)
            self.occupied.remove(victim.square)
            self.record(FALL, victim)
        return lost

    def heal(self, unit: Unit, patient: Unit, amount: int) -> None:
        amount = min(amount, patient.most - patient.health)
        if amount:
            patient.health += amount
            self.record(HEAL, unit, patient.number, amount)

    def guard(self, unit: Unit, ward: Unit, amount: int) -> None:
        ward.shield += amount
        self.record(GUARD, unit, ward.number, amount)


def within(square: int, radius: int, units: list[Unit]) -> list[Unit]:
    steps = STEPS[square]
    return [unit for unit in units if steps[unit.square] <= radius]


def nearest(square: int, units: list[Unit]) -> Unit:
    span, found = SPAN[square], units[0]
    for unit in units:
        if span[unit.square] < span[found.square]:
            found = unit
    return found
