"""Abilities. Each effect finds whom it would touch, and is cast only if there is anyone."""

from collections.abc import Callable
from typing import NamedTuple

from domain.games.guild.combat.arena import APPEAR, CAST, STUN, Arena, within
from domain.games.guild.combat.units import Unit
from domain.games.guild.grid import SPAN, STEPS
from domain.games.guild.shapes import Ability, Effect

# Summons end here, which bounds a battle's work and its record.
MOST_UNITS = 22


class Spell(NamedTuple):
    aim: Callable[[Arena, Unit, Unit, Ability], list[Unit]]
    land: Callable[[Arena, Unit, list[Unit], Ability], None]


def cast(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> bool:
    spell = SPELLS[ability.effect]
    touched = spell.aim(arena, unit, target, ability)
    if touched:
        arena.record(CAST, unit)
        spell.land(arena, unit, touched, ability)
    return bool(touched)


def power(unit: Unit, ability: Ability) -> int:
    return max(unit.damage * ability.power // 100, 1)


def _enemies_around(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> list[Unit]:
    return within(unit.square, ability.radius, arena.enemies(unit))


def _bulwark(arena: Arena, unit: Unit, enemies: list[Unit], ability: Ability) -> None:
    arena.guard(unit, unit, power(unit, ability))
    for enemy in enemies:
        enemy.target = unit
        enemy.taunted_until = arena.tick + ability.ticks


def _aim_leap(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> list[Unit]:
    steps = STEPS[unit.square][target.square]
    can_land = steps == 1 or (steps <= ability.radius and arena.free_around(target.square))
    return [target] if can_land else []


def _leap(arena: Arena, unit: Unit, touched: list[Unit], ability: Ability) -> None:
    (target,) = touched
    if STEPS[unit.square][target.square] > 1:
        behind = max(arena.free_around(target.square), key=SPAN[unit.square].__getitem__)
        arena.move(unit, behind)
    arena.wound(unit, target, power(unit, ability), pierces=True)


def _aim_volley(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> list[Unit]:
    enemies = within(unit.square, unit.reach, arena.enemies(unit))
    enemies.sort(key=lambda enemy: SPAN[target.square][enemy.square])
    return enemies[: ability.count]


def _volley(arena: Arena, unit: Unit, enemies: list[Unit], ability: Ability) -> None:
    for enemy in enemies:
        arena.wound(unit, enemy, power(unit, ability))


def _aim_blast(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> list[Unit]:
    """It carries a square further than a blow does."""
    if STEPS[unit.square][target.square] > unit.reach + 1:
        return []
    return within(target.square, ability.radius, arena.enemies(unit))


def _blast(arena: Arena, unit: Unit, enemies: list[Unit], ability: Ability) -> None:
    for enemy in enemies:
        arena.wound(unit, enemy, power(unit, ability), pierces=True)


def _aim_mend(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> list[Unit]:
    worth = power(unit, ability) // 2
    near = within(unit.square, ability.radius, arena.allies(unit))
    hurt = [ally for ally in near if ally.most - ally.health > worth]
    return sorted(hurt, key=lambda ally: 100 * ally.health // ally.most)[: ability.count]


def _mend(arena: Arena, unit: Unit, allies: list[Unit], ability: Ability) -> None:
    for ally in allies:
        arena.heal(unit, ally, power(unit, ability))


def _whirl(arena: Arena, unit: Unit, enemies: list[Unit], ability: Ability) -> None:
    drawn = sum(arena.wound(unit, enemy, power(unit, ability)) for enemy in enemies)
    arena.heal(unit, unit, drawn // 2)


def _aim_rally(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> list[Unit]:
    """The horn waits until the fight is near."""
    if not _enemies_around(arena, unit, target, ability):
        return []
    return within(unit.square, ability.radius, arena.allies(unit))


def _rally(arena: Arena, unit: Unit, allies: list[Unit], ability: Ability) -> None:
    for ally in allies:
        ally.hasted_until = arena.tick + ability.ticks
        arena.guard(unit, ally, power(unit, ability))


def _slam(arena: Arena, unit: Unit, enemies: list[Unit], ability: Ability) -> None:
    for enemy in enemies:
        arena.wound(unit, enemy, power(unit, ability))
        if enemy.health:
            enemy.ready_at = max(enemy.ready_at, arena.tick + ability.ticks)
            arena.record(STUN, unit, enemy.number, ability.ticks)


def _aim_summon(arena: Arena, unit: Unit, target: Unit, ability: Ability) -> list[Unit]:
    has_room = len(arena.units) + ability.count <= MOST_UNITS and arena.free_around(unit.square)
    return [target] if has_room else []


def _summon(arena: Arena, unit: Unit, touched: list[Unit], ability: Ability) -> None:
    squares = sorted(arena.free_around(unit.square), key=SPAN[touched[0].square].__getitem__)
    for square in squares[: ability.count]:
        minion = arena.summon(ability.summons, square)
        minion.is_foe = unit.is_foe
        minion.ready_at = arena.tick + minion.stride
        arena.admit(minion)
        arena.record(APPEAR, minion, square)


SPELLS: dict[Effect, Spell] = {
    "bulwark": Spell(_enemies_around, _bulwark),
    "leap": Spell(_aim_leap, _leap),
    "volley": Spell(_aim_volley, _volley),
    "blast": Spell(_aim_blast, _blast),
    "mend": Spell(_aim_mend, _mend),
    "whirl": Spell(_enemies_around, _whirl),
    "rally": Spell(_aim_rally, _rally),
    "slam": Spell(_enemies_around, _slam),
    "summon": Spell(_aim_summon, _summon),
}
