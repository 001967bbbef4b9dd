"""The start of a fight."""

from domain.games.wayfarer.combat.model import Fight, Foe
from domain.games.wayfarer.environment.conditions import effects_at
from domain.games.wayfarer.events import Engaged
from domain.games.wayfarer.turn import Turn


def engage(
    turn: Turn, foe: Foe, *, contract: int | None = None, won: str = "", lost: str = ""
) -> None:
    state = turn.state
    has_shields = not effects_at(turn.world, state, state.here).drops_shields
    shield = state.ship.fitted("shield").power * has_shields

    fight = Fight(
        foe=foe.id,
        plating=foe.plating,
        most_plating=foe.plating,
        foe_shield=foe.shield * has_shields,
        power=foe.power,
        best_range=foe.best_range,
        speed=foe.speed,
        bribe=foe.bribe,
        shield=shield,
        most_shield=shield,
        contract=contract,
        won=won,
        lost=lost,
    )
    turn.add(Engaged(fight))
