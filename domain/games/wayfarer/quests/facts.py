"""What a script can read and change outside itself."""

from collections.abc import Iterable

from domain.games.wayfarer import days
from domain.games.wayfarer.economy.prices import contraband
from domain.games.wayfarer.environment.conditions import hazards_at, scanner_power
from domain.games.wayfarer.events import Fuelled
from domain.games.wayfarer.quests.script import Script
from domain.games.wayfarer.quests.terms import Condition, Effect
from domain.games.wayfarer.ship.model import SLOTS
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Turn
from domain.games.wayfarer.world import World


def facts(world: World, state: State) -> dict[str, int]:
    """Whatever is absent is zero."""
    ship = state.ship
    return {
        **state.cargo,
        **state.standing,
        **dict.fromkeys(hazards_at(state, state.here), 1),
        **{slot: ship.fitted(slot).grade for slot in SLOTS},
        "scanner": scanner_power(world, state),
        "credits": state.credits,
        "fuel": ship.fuel,
        "hull": ship.plating,
        "days": state.day,
        "room": state.room,
        "cargo": sum(state.cargo.values()),
        "contraband": sum(contraband(world, state).values()),
        "rank": world.rank_number(state.rank),
        "danger": state.system.danger,
        "local": state.standing.get(state.system.faction, 0),
    }


def unmet(world: World, state: State, needs: tuple[Condition, ...]) -> list[Condition]:
    known = facts(world, state) if needs else {}
    return [need for need in needs if not need.holds(known.get(need.name, 0))]


def is_open(world: World, state: State, script: Script) -> bool:
    return not script.retired and not unmet(world, state, script.needs)


def apply(turn: Turn, effects: Iterable[Effect]) -> None:
    goods = {good.id for good in turn.world.numbers.goods}
    factions = {faction.id for faction in turn.world.numbers.factions}

    for effect in effects:
        if effect.name in goods:
            turn.stow(effect.name, effect.amount)
        elif effect.name in factions:
            turn.esteem(effect.name, effect.amount)
        else:
            _change(turn, effect.name, effect.amount)


def _change(turn: Turn, name: str, amount: int) -> None:
    state, ship = turn.state, turn.state.ship
    match name:
        case "credits":
            turn.pay("tale", amount)
        case "hull":
            turn.mend(amount)
        case "days":
            days.pass_days(turn, amount)
        case "local":
            turn.esteem(state.system.faction, amount)
        case "fuel":
            if units := min(max(amount, -ship.fuel), ship.tank - ship.fuel):
                turn.add(Fuelled(units))
        case "contraband":
            for good in sorted(contraband(turn.world, state)):
                turn.stow(good, amount)
