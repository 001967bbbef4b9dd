"""A round: the captain acts, and then the foe."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from msgspec.structs import replace

from domain.games.wayfarer.combat import odds
from domain.games.wayfarer.combat.aftermath import finish
from domain.games.wayfarer.combat.model import FARTHEST, NEAREST, Fight, Target
from domain.games.wayfarer.events import Acted, FoeActed
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn, first_obstacle, unaffordable
from domain.games.wayfarer.world import World
from domain.messages import Message

# How often a foe at the wrong range moves rather than fires.
MANOEUVRE_PERCENT = 50


def deeds(world: World, state: State, fight: Fight) -> Iterator[Deed]:
    yield Deed("fire", partial(_shoot, fight, None))
    for target in get_args(Target):
        obstacle = Message("already-crippled") if target in fight.crippled else None
        yield Deed(f"aim {target}", partial(_shoot, fight, target), obstacle)

    for action, step, limit in (("close", -1, NEAREST), ("back", 1, FARTHEST)):
        obstacle = Message("no-further") if fight.range == limit else None
        yield Deed(action, partial(_move, fight, step), obstacle)

    yield Deed("evade", partial(_evade, fight))
    yield Deed("flee", partial(_flee, fight))

    refuses = not fight.bribe and Message("takes-no-bribes")
    obstacle = first_obstacle(refuses, unaffordable(state, fight.bribe))
    yield Deed("bribe", partial(finish, fight, "bribed"), obstacle)
    yield Deed("surrender", partial(finish, fight, "surrendered"))


def wants_to_run(world: World, fight: Fight) -> bool:
    """A tale that goes on after the fight tells of a foe who stayed to the end."""
    is_beaten = fight.plating * 100 < fight.most_plating * world.numbers.combat.foe_flees_below
    return is_beaten and "engines" not in fight.crippled and not fight.won


def _shoot(fight: Fight, target: Target | None, turn: Turn) -> None:
    chance = odds.to_hit(turn.world, turn.state, fight, is_aimed=target is not None)
    fight = replace(fight, is_lined_up=False)
    if not turn.random.chance(chance):
        turn.add(Acted("miss", fight))
        _answer(fight, turn)
        return

    damage = _damage(turn, turn.state.ship.fitted("weapon").power)
    if target:
        damage //= 2
        fight = replace(fight, crippled=(*fight.crippled, target))

    absorbed = min(damage, fight.foe_shield)
    plating = max(fight.plating - (damage - absorbed), 0)
    fight = replace(fight, foe_shield=fight.foe_shield - absorbed, plating=plating)
    turn.add(Acted(target or "hit", fight, damage))

    if plating:
        _answer(fight, turn)
    else:
        finish(fight, "won", turn)


def _move(fight: Fight, step: int, turn: Turn) -> None:
    fight = replace(fight, range=fight.range + step)
    turn.add(Acted("back" if step > 0 else "close", fight))
    _answer(fight, turn)


def _evade(fight: Fight, turn: Turn) -> None:
    shield = min(fight.shield + fight.most_shield // 4, fight.most_shield)
    fight = replace(fight, shield=shield, is_lined_up=True)
    turn.add(Acted("evade", fight))
    _answer(fight, turn, is_evading=True)


def _flee(fight: Fight, turn: Turn) -> None:
    if turn.random.chance(odds.to_flee(turn.world, turn.state, fight)):
        finish(fight, "fled", turn)
    else:
        turn.add(Acted("stall", fight))
        _answer(fight, turn)


def _answer(fight: Fight, turn: Turn, *, is_evading: bool = False) -> None:
    numbers, random = turn.world.numbers.combat, turn.random
    can_move = "engines" not in fight.crippled

    if wants_to_run(turn.world, fight) and random.chance(numbers.foe_flees):
        finish(fight, "escaped", turn)
    elif can_move and fight.range != fight.best_range and random.chance(MANOEUVRE_PERCENT):
        step = 1 if fight.best_range > fight.range else -1
        turn.add(
            FoeActed("back" if step > 0 else "close", replace(fight, range=fight.range + step))
        )
    elif random.chance(odds.to_be_hit(turn.world, turn.state, fight, is_evading=is_evading)):
        _take_hit(fight, turn)
    else:
        turn.add(FoeActed("miss", fight))


def _take_hit(fight: Fight, turn: Turn) -> None:
    damage = _damage(turn, foe_power(fight))
    absorbed = min(damage, fight.shield)
    fight = replace(fight, shield=fight.shield - absorbed)
    turn.add(FoeActed("hit", fight, damage, min(damage - absorbed, turn.state.ship.plating)))

    if not turn.state.ship.plating:
        finish(fight, "lost", turn)


def foe_power(fight: Fight) -> int:
    return fight.power // 2 if "guns" in fight.crippled else fight.power


def damage_range(power: int) -> tuple[int, int]:
    return power - power // 4, power + power // 4


def _damage(turn: Turn, power: int) -> int:
    return max(turn.random.between(*damage_range(power)), 1)
