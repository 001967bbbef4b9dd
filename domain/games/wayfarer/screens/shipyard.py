"""The yard's stock, priced after trade-in."""

from msgspec.structs import replace

from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.ship.model import SLOTS, Gear, Hull
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted


def table(view: View, voice: Voice) -> list[Part]:
    ship = view.ship
    hulls = [_hull(view, hull, voice) for hull in yard.hulls_on_sale(voice.world, view)]
    gear = [_gear(view, each, voice) for each in yard.gear_on_sale(voice.world, view)]
    fitted = [voice.name(ship.gear[slot].id) for slot in SLOTS if slot in ship.gear]

    obstacles = voice.obstacles(yard.deeds(voice.world, view))
    items = [
        replace(item, detail=dotted(item.detail, obstacles.get(item.id, "")))
        for item in (*gear, *hulls)
    ]

    # What can be had goes first. Steps down go last, so that the page never opens on one.
    items.sort(key=lambda item: (view.yard[item.id.partition(" ")[2]] < 0, item.id in obstacles))
    return [
        Text(voice.say("yard-heading", ship=", ".join([voice.name(ship.hull), *fitted])), "quiet"),
        Menu(tuple(items)),
    ]


def _price(cost: int, voice: Voice) -> str:
    return voice.say("refund", credits=-cost) if cost < 0 else voice.money(cost)


def _hull(view: View, hull: Hull, voice: Voice) -> MenuItem:
    detail = voice.say(
        "about-hull",
        grade=hull.mounts,
        berths=hull.berths,
        plating=hull.plating,
        tank=hull.tank,
        speed=hull.speed,
    )
    note = voice.say("slot-hull", hold=hull.hold)
    cost = _price(view.yard[hull.id], voice)
    return MenuItem(f"hull {hull.id}", voice.name(hull.id), note, figure=cost, detail=detail)


def _gear(view: View, gear: Gear, voice: Voice) -> MenuItem:
    say = voice.say
    detail = say(
        f"about-{gear.slot}",
        power=gear.power,
        now=view.ship.fitted(gear.slot).power,
        range=say(f"range-{gear.best_range}"),
    )
    note = say("slot-gear", slot=say(f"fact-{gear.slot}").lower(), grade=gear.grade)
    cost = _price(view.yard[gear.id], voice)
    return MenuItem(f"fit {gear.id}", voice.name(gear.id), note, figure=cost, detail=detail)
