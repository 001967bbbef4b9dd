"""The chances in a fight, in percent. The screen shows the same figures that are rolled."""

from domain.games.wayfarer.combat.model import Fight, Foe, Threat
from domain.games.wayfarer.environment.conditions import effects_at, scanner_power
from domain.games.wayfarer.ship.model import Ship
from domain.games.wayfarer.state import State
from domain.games.wayfarer.world import World

LEAST, MOST = 5, 95


def to_hit(world: World, state: State, fight: Fight, *, is_aimed: bool = False) -> int:
    numbers = world.numbers.combat
    chance = numbers.accuracy + numbers.per_scanner * scanner_power(world, state)
    chance -= numbers.off_range * abs(fight.range - state.ship.fitted("weapon").best_range)
    chance += numbers.lined_up * fight.is_lined_up - numbers.aiming * is_aimed
    return _bounded(chance - effects_at(world, state, state.here).cover)


def to_be_hit(world: World, state: State, fight: Fight, *, is_evading: bool = False) -> int:
    numbers = world.numbers.combat
    chance = numbers.foe_accuracy - numbers.off_range * abs(fight.range - fight.best_range)
    chance -= numbers.evading * is_evading
    return _bounded(chance - effects_at(world, state, state.here).cover)


def to_flee(world: World, state: State, fight: Fight) -> int:
    if "engines" in fight.crippled:
        return MOST

    numbers = world.numbers.combat
    steps = fight.range + state.ship.speed - fight.speed
    chance = numbers.fleeing + numbers.fleeing_per_step * steps
    return _bounded(chance + effects_at(world, state, state.here).escape)


def threat(ship: Ship, foe: Foe) -> Threat:
    """Compares what each side can take, times what it can give."""
    ours = (ship.plating + ship.fitted("shield").power) * ship.fitted("weapon").power
    theirs = (foe.plating + foe.shield) * foe.power
    if ours >= 2 * theirs:
        return "easy"
    return "even" if ours >= theirs else "deadly"


def _bounded(chance: int) -> int:
    return min(max(chance, LEAST), MOST)
