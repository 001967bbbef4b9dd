"""Which hazards lie over a system, and what they add up to."""

from domain.games.wayfarer.environment.model import Effects, Hazard, Spell
from domain.games.wayfarer.galaxy.model import Patch
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Turn
from domain.games.wayfarer.world import World

RADII = {"storm": 6, "flare": 1}
CLEAR = Effects()


def patch_of(state: State, spell: Spell) -> Patch:
    centre = state.galaxy.systems[spell.system]
    return Patch(centre.x, centre.y, RADII[spell.kind])


def hazards_at(state: State, name: str) -> list[Hazard]:
    system = state.galaxy.systems[name]
    hazards: set[Hazard] = {
        spell.kind for spell in state.weather if patch_of(state, spell).covers(system)
    }
    if any(nebula.covers(system) for nebula in state.galaxy.nebulae):
        hazards.add("nebula")
    if system.has_belt:
        hazards.add("belt")
    return sorted(hazards)


def effects_at(world: World, state: State, name: str) -> Effects:
    numbers = world.numbers.environment
    present: list[Effects] = [getattr(numbers, hazard) for hazard in hazards_at(state, name)]
    if not present:
        return CLEAR

    return Effects(
        days=sum(each.days for each in present),
        fuel_percent=sum(each.fuel_percent for each in present),
        damage=sum(each.damage for each in present),
        blinds=any(each.blinds for each in present),
        drops_shields=any(each.drops_shields for each in present),
        cover=sum(each.cover for each in present),
        escape=sum(each.escape for each in present),
    )


def harmful_at(world: World, state: State, name: str) -> tuple[Hazard, ...]:
    numbers = world.numbers.environment
    return tuple(hazard for hazard in hazards_at(state, name) if getattr(numbers, hazard).damage)


def scanner_power(world: World, state: State) -> int:
    return 0 if effects_at(world, state, state.here).blinds else state.ship.fitted("scanner").power


def weather_on(turn: Turn, day: int) -> tuple[Spell, ...]:
    numbers, random = turn.world.numbers.environment, turn.random
    spells = [spell for spell in turn.state.weather if spell.until > day]

    while len(spells) < numbers.spells:
        taken = {spell.system for spell in spells}
        system = random.choice(sorted(turn.state.galaxy.systems.keys() - taken))
        until = day + random.between(numbers.spell_days, 2 * numbers.spell_days)
        spells.append(Spell("storm" if random.chance(50) else "flare", system, until))
    return tuple(spells)
