"""A preset's three parts: which enemies to consider, which of them to pick, and where to stand."""

from collections.abc import Callable
from typing import TypeAlias

from domain.games.guild.combat.arena import Arena, nearest, within
from domain.games.guild.combat.units import Unit
from domain.games.guild.grid import SPAN, STEPS
from domain.games.guild.shapes import Filter, Score, Stance

# So long a unit that holds its ground waits for the enemy to come.
PATIENCE = 45

# A guard takes on what comes this near to its ward, and a wary unit flees what comes this near.
NEAR = 2
WARY_PERCENT = 60

Step: TypeAlias = int | None


def choose_target(arena: Arena, unit: Unit) -> Unit:
    """One that goes for the nearest stays on them while it can, so who stands in front matters."""
    last = unit.target
    if last and last.health:
        is_engaged = unit.tactics.score == "nearest" and unit.reaches(last)
        if unit.taunted_until > arena.tick or (is_engaged and unit.tactics.filter == "any"):
            return last
    return best_of(arena, unit, arena.enemies(unit))


def best_of(arena: Arena, unit: Unit, enemies: list[Unit]) -> Unit:
    """A filter that nobody passes is set aside."""
    tactics = unit.tactics
    if tactics.filter != "any":
        enemies = FILTERS[tactics.filter](arena, unit, enemies) or enemies
    if tactics.score == "nearest":
        return nearest(unit.square, enemies)

    score, span = SCORES[tactics.score], SPAN[unit.square]
    return max(enemies, key=lambda enemy: (score(arena, enemy), -span[enemy.square]))


def choose_step(arena: Arena, unit: Unit, target: Unit) -> Step:
    """None to stay, and strike if anyone is in reach."""
    stance = "charge" if unit.taunted_until > arena.tick else unit.tactics.stance
    return STANCES[stance](arena, unit, target)


def _carry(arena: Arena, unit: Unit) -> Unit | None:
    """The ally most worth protecting: one who fights from afar, and hits hardest."""
    wards = _wards(arena, unit)
    return max(wards, key=lambda ally: (ally.reach > NEAR, ally.threat), default=None)


def _wards(arena: Arena, unit: Unit) -> list[Unit]:
    """Followers do not follow each other, or nobody would lead."""
    allies = arena.allies(unit)
    return [ally for ally in allies if ally.tactics.stance not in ("guard", "escort")]


def _threats(arena: Arena, unit: Unit, enemies: list[Unit]) -> list[Unit]:
    carry = _carry(arena, unit)
    return within(carry.square, NEAR, enemies) if carry else []


FILTERS: dict[Filter, Callable[[Arena, Unit, list[Unit]], list[Unit]]] = {
    "ranged": lambda arena, unit, enemies: [each for each in enemies if each.reach > 1],
    "melee": lambda arena, unit, enemies: [each for each in enemies if each.reach == 1],
    "busy": lambda arena, unit, enemies: [each for each in enemies if each.target is not unit],
    "threats": _threats,
}

SCORES: dict[Score, Callable[[Arena, Unit], int]] = {
    "weakest": lambda arena, enemy: -enemy.health,
    "toughest": lambda arena, enemy: enemy.most,
    "deadliest": lambda arena, enemy: enemy.threat,
    "crowded": lambda arena, enemy: len(within(enemy.square, 1, arena.allies(enemy))),
}


def _towards(arena: Arena, unit: Unit, goal: int) -> Step:
    """It may sidestep what is in its way, but never backs off."""
    free = arena.free_around(unit.square)
    best = min(free, key=SPAN[goal].__getitem__, default=None)
    if best is None or STEPS[goal][best] > STEPS[goal][unit.square]:
        return None
    return best


def _away(arena: Arena, unit: Unit, danger: int) -> Step:
    free = arena.free_around(unit.square)
    best = max(free, key=SPAN[danger].__getitem__, default=None)
    if best is None or STEPS[danger][best] <= STEPS[danger][unit.square]:
        return None
    return best


def _charge(arena: Arena, unit: Unit, target: Unit) -> Step:
    """Past everyone else, unless there is no room beside the target."""
    if unit.reaches(target):
        return None
    if unit.reach == 1 and not arena.free_around(target.square):
        return _advance(arena, unit, target)
    return _towards(arena, unit, target.square)


def _advance(arena: Arena, unit: Unit, target: Unit) -> Step:
    """Stops for the first enemy that comes in reach."""
    if within(unit.square, unit.reach, arena.enemies(unit)):
        return None
    return _towards(arena, unit, target.square)


def _hold(arena: Arena, unit: Unit, target: Unit) -> Step:
    if arena.tick < PATIENCE and not unit.taken:
        return None
    return _advance(arena, unit, target)


def _guard(arena: Arena, unit: Unit, target: Unit) -> Step:
    carry = _carry(arena, unit)
    if carry is None:
        return _advance(arena, unit, target)
    if STEPS[carry.square][target.square] <= NEAR:
        return _charge(arena, unit, target)
    if within(unit.square, unit.reach, arena.enemies(unit)):
        return None

    # Its post is between the carry and the enemy.
    posts = arena.free_around(carry.square)
    if STEPS[unit.square][carry.square] == 1:
        posts.append(unit.square)
    post = min(posts, key=SPAN[target.square].__getitem__, default=unit.square)
    return None if post == unit.square else _towards(arena, unit, post)


def _escort(arena: Arena, unit: Unit, target: Unit) -> Step:
    leader = max(_wards(arena, unit), key=lambda ally: ally.most, default=None)
    if leader is None:
        return _advance(arena, unit, target)
    if STEPS[unit.square][leader.square] > NEAR:
        return _towards(arena, unit, leader.square)
    return None


def _kite(arena: Arena, unit: Unit, target: Unit) -> Step:
    """A step back after each blow, while an enemy is at its heels."""
    pursuers = within(unit.square, 1, arena.enemies(unit))
    if pursuers and not unit.has_retreated:
        unit.has_retreated = True
        return _away(arena, unit, pursuers[0].square)

    unit.has_retreated = False
    return _advance(arena, unit, target)


def _wary(arena: Arena, unit: Unit, target: Unit) -> Step:
    """When hurt it leaves its pursuers to the others, as long as there are any."""
    if 100 * unit.health < WARY_PERCENT * unit.most and len(arena.allies(unit)) > 1:
        for enemy in within(unit.square, 1, arena.enemies(unit)):
            if enemy.target is unit:
                return _away(arena, unit, enemy.square)
    return _charge(arena, unit, target)


STANCES: dict[Stance, Callable[[Arena, Unit, Unit], Step]] = {
    "advance": _advance,
    "charge": _charge,
    "hold": _hold,
    "guard": _guard,
    "escort": _escort,
    "kite": _kite,
    "wary": _wary,
}
