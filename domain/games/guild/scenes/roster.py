"""The pages on which vessels are fitted out and given orders, and the summary of a run."""

from collections import Counter

from domain.games.guild.combat.units import vessel_unit
from domain.games.guild.scenes import goods, wording
from domain.games.guild.steps import Sight
from domain.scene import Column, Menu, MenuItem, Part, Table, Text
from domain.scene.notation import dotted

CHOSEN = "✓"


def vessel_id(slot: int) -> str:
    return f"vessel-{slot + 1}"


def spare_id(token: str) -> str:
    return f"spare-{token}"


def roster(sight: Sight) -> Part:
    run, say = sight.run, sight.say
    vessels = Menu(tuple(_vessel(sight, slot) for slot in range(len(run.vessels))))
    heading = Text(say("satchel", count=len(run.spares), capacity=run.capacity), "heading")

    spares = _spares(sight)
    advice = Text(say("satchel-advice" if spares else "satchel-empty"), "quiet")
    satchel = [Menu(spares)] if spares else []
    banners = [
        Text(f"⚑ {wording.name_of(sight.book, name, say)}: {bonus}", "quiet")
        for name in run.banners
        if (bonus := wording.gear_text(sight.book, name, say))
    ]
    return Column((vessels, heading, advice, *satchel, *banners))


def _vessel(sight: Sight, slot: int) -> MenuItem:
    book, run, say = sight.book, sight.run, sight.say
    vessel = run.vessels[slot]
    unit = vessel_unit(book, vessel, run.banners)
    items = ", ".join(wording.name_of(book, item, say) for item in vessel.items)
    cracks = say("cracks", count=vessel.cracks) if vessel.cracks else ""
    holder = sight.stage.name(run.party.holders[slot]) if len(run.party.commanders) > 1 else ""

    return MenuItem(
        id=vessel_id(slot),
        label=f"{slot + 1} {wording.vessel_name(slot, say)}",
        note=dotted(wording.class_name(book, vessel.relic, say), items, cracks),
        figure=f"♥{unit.most}",
        detail=dotted(holder, wording.stats_text(unit, say)),
    )


def _spares(sight: Sight) -> tuple[MenuItem, ...]:
    book, run, say = sight.book, sight.run, sight.say
    relics = [
        MenuItem(
            id=spare_id(relic.token),
            label=_counted(wording.class_name(book, relic, say), count),
            note=goods.relic_note(sight, relic, is_held=True),
            detail=goods.relic_detail(book, relic, say),
        )
        for relic, count in Counter(run.spares).items()
    ]
    items = [
        MenuItem(
            id=spare_id(item),
            label=_counted(wording.name_of(book, item, say), count),
            note=wording.gear_text(book, item, say),
        )
        for item, count in Counter(run.stash).items()
    ]
    return (*relics, *items)


def _counted(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def orders(sight: Sight) -> Part:
    """A row's id is its action. A player is shown their own vessels, and a spectator all."""
    book, run, say = sight.book, sight.run, sight.say
    parts: list[Part] = []
    for slot in run.party.slots_of(sight.stage.seat) or range(len(run.vessels)):
        vessel = run.vessels[slot]
        name = f"{wording.vessel_name(slot, say)}: {wording.class_name(book, vessel.relic, say)}"
        rows = tuple(
            MenuItem(
                id=f"order {slot + 1} {preset.id}",
                label=preset.name.said(say.language),
                note=preset.about.said(say.language),
                badge=CHOSEN if preset is book.preset(vessel.kind, vessel.preset) else "",
            )
            for preset in book.presets(vessel.kind)
        )
        parts.append(Text(f"{slot + 1} {name}", "heading"))
        parts.append(Menu(rows) if rows else Text(say("clay-takes-no-orders"), "quiet"))
    return Column(tuple(parts))


def summary(sight: Sight) -> Part:
    book, run, say = sight.book, sight.run, sight.say
    tally = run.tally
    rows = tuple(
        (
            wording.vessel_name(slot, say),
            wording.class_name(book, vessel.relic, say),
            str(tally.dealt[slot]),
            str(tally.taken[slot]),
        )
        for slot, vessel in enumerate(run.vessels)
    )
    header = (say("summary-vessel"), "", say("summary-dealt"), say("summary-taken"))
    battles = Text(say("summary-battles", won=tally.won, lost=tally.lost), "quiet")
    return Column((Text(say(f"epilogue-{run.ending}"), "voice"), Table(header, rows), battles))
