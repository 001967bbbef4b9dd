"""The loop: at each tick every unit that is ready casts, steps or strikes."""

from domain.games.guild.book import Book
from domain.games.guild.combat import abilities, tactics
from domain.games.guild.combat.arena import Arena, within
from domain.games.guild.combat.units import Unit, foe_unit, vessel_unit
from domain.games.guild.grid import STEPS
from domain.games.guild.run import Battle, Run

TICK_MILLIS = 150
CAST_TICKS = 5
IDLE_TICKS = 3
HASTE_PERCENT = 150


def units_of(book: Book, run: Run) -> list[Unit]:
    """The vessels by slot, and then the foes that the party has halted before."""
    halt = run.halt
    vessels = [vessel_unit(book, vessel, run.banners) for vessel in run.vessels]
    return vessels + [foe_unit(book, foe.kind, foe.square, halt.strength) for foe in halt.foes]


def fight(book: Book, run: Run) -> Battle:
    def summon(kind: str, square: int) -> Unit:
        return foe_unit(book, kind, square, run.halt.strength)

    arena = Arena(units_of(book, run), summon)
    vessels = arena.units[: len(run.vessels)]
    ours, theirs = arena.sides

    while ours and theirs and arena.tick < book.numbers.most_ticks:
        tick = arena.tick = arena.tick + 1
        for unit in arena.units:
            if unit.ready_at <= tick and unit.health and ours and theirs:
                unit.ready_at = tick + _act(arena, unit)

    return Battle(
        troops=tuple(arena.troops),
        strokes=tuple(arena.strokes),
        ticks=arena.tick,
        outcome="lost" if not ours else "timeout" if theirs else "won",
        fallen=tuple(unit.number for unit in vessels if not unit.health),
        dealt=tuple(unit.dealt for unit in vessels),
        taken=tuple(unit.taken for unit in vessels),
    )


def _act(arena: Arena, unit: Unit) -> int:
    """Returns the ticks that the deed takes."""
    target = unit.target = tactics.choose_target(arena, unit)

    ability = unit.ability
    if ability and unit.ability_at <= arena.tick and abilities.cast(arena, unit, target, ability):
        unit.ability_at = arena.tick + unit.recharge
        return CAST_TICKS

    square = tactics.choose_step(arena, unit, target)
    if square is not None:
        arena.move(unit, square)
        return unit.stride

    if not unit.reaches(target):
        in_reach = within(unit.square, unit.reach, arena.enemies(unit))
        if not in_reach:
            return IDLE_TICKS
        target = unit.target = tactics.best_of(arena, unit, in_reach)

    _strike(arena, unit, target)
    return unit.swing * 100 // HASTE_PERCENT if unit.hasted_until > arena.tick else unit.swing


def _strike(arena: Arena, unit: Unit, victim: Unit) -> None:
    lost = arena.wound(unit, victim, unit.damage)
    if unit.leech:
        arena.heal(unit, unit, lost * unit.leech // 100)
    if victim.thorns and victim.health and STEPS[unit.square][victim.square] == 1:
        arena.wound(victim, unit, victim.thorns, pierces=True)
