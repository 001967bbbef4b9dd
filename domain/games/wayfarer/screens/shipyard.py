"""The yard's stock, priced after trade-in."""

from domain.games.wayfarer.screens.voice import Voice, dotted
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.ship.model import SLOTS, Gear, Hull
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Text


def table(view: View, voice: Voice) -> list[Part]:
    ship = view.ship
    hulls = [_hull(view, hull, voice) for hull in yard.hulls_on_sale(voice.world, view)]
    gear = [_gear(view, each, voice) for each in yard.gear_on_sale(voice.world, view)]
    fitted = [voice.name(ship.gear[slot].id) for slot in SLOTS if slot in ship.gear]

    return [
        Text(voice.say("yard-heading", tech=view.system.tech), "heading"),
        Text(dotted(voice.name(ship.hull), *fitted), "quiet"),
        Menu((*hulls, *gear)),
    ]


def _hull(view: View, hull: Hull, voice: Voice) -> MenuItem:
    detail = voice.say(
        "about-hull",
        hold=hull.hold,
        berths=hull.berths,
        plating=hull.plating,
        tank=hull.tank,
        speed=hull.speed,
    )
    note = voice.say("slot-hull", grade=hull.mounts)
    cost = voice.money(view.yard[hull.id])
    return MenuItem(f"hull {hull.id}", voice.name(hull.id), note, badge=cost, detail=detail)


def _gear(view: View, gear: Gear, voice: Voice) -> MenuItem:
    say = voice.say
    detail = say(
        f"about-{gear.slot}",
        power=gear.power,
        now=view.ship.fitted(gear.slot).power,
        range=say(f"range-{gear.best_range}"),
    )
    note = f"{say(f'fact-{gear.slot}').lower()} {gear.grade}"
    cost = voice.money(view.yard[gear.id])
    return MenuItem(f"fit {gear.id}", voice.name(gear.id), note, badge=cost, detail=detail)
