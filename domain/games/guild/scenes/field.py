"""The battlefield: before a battle, and with the battle to play back."""

from domain.games.guild import grid
from domain.games.guild.combat.arena import DEEDS
from domain.games.guild.combat.simulation import TICK_MILLIS, units_of
from domain.games.guild.combat.units import Unit
from domain.games.guild.run import Battle, Stroke, Troop
from domain.games.guild.scenes import wording
from domain.games.guild.shapes import SLOTS, FoeKind
from domain.games.guild.steps import Sight
from domain.scene import Beat, Column, Field, Fight, Fighter, Part, Square, Text
from domain.scene.notation import dotted

HOME_SQUARES = tuple(
    Square(grid.NAMES[square], grid.column(square), grid.row(square)) for square in grid.HOME
)


def fighter_id(number: int) -> str:
    return f"fighter-{number + 1}"


def preparing(sight: Sight) -> Part:
    units = units_of(sight.book, sight.run)
    fighters = tuple(
        _fighter(sight, number, Troop(unit.kind, unit.square, unit.most), unit)
        for number, unit in enumerate(units)
    )

    taken = {grid.NAMES[unit.square] for unit in units}
    free = tuple(square for square in HOME_SQUARES if square.id not in taken)
    return Column((_title(sight), Field(grid.WIDTH, grid.HEIGHT, fighters, free)))


def watching(sight: Sight) -> Part:
    run, battle = sight.run, sight.run.halt.battle
    assert battle is not None

    fight = Fight(
        id="-".join([run.act, *run.trail[-1:], str(run.halt.count)]),
        ticks=battle.ticks,
        tick_millis=TICK_MILLIS,
        beats=tuple(map(_beat, battle.strokes)),
        ending=_ending(sight, battle),
        names=tuple(_ability_name(sight, troop) for troop in battle.troops),
    )
    fighters = tuple(_fighter(sight, *each) for each in enumerate(battle.troops))
    return Column((_title(sight), Field(grid.WIDTH, grid.HEIGHT, fighters, fight=fight)))


def _title(sight: Sight) -> Text:
    halt, say = sight.run.halt, sight.say
    tries = say("try-number", number=halt.count + 1, tries=sight.book.numbers.tries)
    name = wording.name_of(sight.book, halt.topic, say)
    return Text(dotted(name, tries if halt.count else ""), "heading")


def _fighter(sight: Sight, number: int, troop: Troop, unit: Unit | None = None) -> Fighter:
    book, run, say = sight.book, sight.run, sight.say
    kind, is_enemy = book.kind(troop.kind), number >= SLOTS
    is_large = isinstance(kind, FoeKind) and kind.large

    if is_enemy:
        label = wording.name_of(book, troop.kind, say)
        sign = label[0].upper() if is_large else label[0].lower()
    else:
        class_name = wording.class_name(book, run.vessels[number].relic, say)
        label, sign = f"{class_name} ({wording.vessel_name(number, say)})", str(number + 1)

    return Fighter(
        id=fighter_id(number),
        label=label,
        sign=sign,
        x=grid.column(troop.square),
        y=grid.row(troop.square),
        health=0 if troop.is_late else troop.health,
        most=troop.health,
        arms=kind.arms,
        is_enemy=is_enemy,
        is_own=number in run.party.slots_of(sight.stage.seat),
        is_large=is_large,
        detail=_detail(sight, number, unit) if unit else "",
    )


def _detail(sight: Sight, number: int, unit: Unit) -> str:
    book, say = sight.book, sight.say
    habit = book.kind(unit.kind).about
    if number < SLOTS and (preset := book.preset(unit.kind, sight.run.vessels[number].preset)):
        habit = preset.name

    stats = wording.stats_text(unit, say)
    return dotted(grid.NAMES[unit.square], stats, habit.said(say.language))


def _ability_name(sight: Sight, troop: Troop) -> str:
    ability = sight.book.kind(troop.kind).ability
    return ability.name.said(sight.say.language) if ability else ""


def _beat(stroke: Stroke) -> Beat:
    tick, number, who, whom_or_where, amount = stroke
    match deed := DEEDS[number]:
        case "move" | "appear":
            return Beat(tick, deed, who, x=grid.column(whom_or_where), y=grid.row(whom_or_where))
        case "cast":
            return Beat(tick, deed, who, whom=who, amount=who)
    return Beat(tick, deed, who, whom_or_where, amount)


def _ending(sight: Sight, battle: Battle) -> str:
    say = sight.say
    if battle.outcome == "won":
        return say("ending-won")

    left = sight.book.numbers.tries - sight.run.halt.count - 1
    return f"{say(f'ending-{battle.outcome}')} {say('tries-left', count=max(left, 0))}"
