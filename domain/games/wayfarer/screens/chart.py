"""The star map. Ships follow lanes, so their range is no circle: what lies beyond it is dim."""

from collections.abc import Iterable

from domain.games.wayfarer.environment.conditions import patch_of
from domain.games.wayfarer.galaxy.model import HEIGHT, WIDTH
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import View
from domain.scene import Key, Map, Part, Place, Region, Tone
from domain.scene.notation import dotted

DANGEROUS = 3
BADGES = {"news": "*", "quest": "!", "job": "$"}


def table(view: View, voice: Voice, quest_sites: Iterable[str]) -> list[Part]:
    systems, say = view.galaxy.systems, voice.say
    badges = {story.system: BADGES["news"] for story in view.news}
    badges |= dict.fromkeys(quest_sites, BADGES["quest"])
    badges |= {contract.to: BADGES["job"] for contract in view.contracts}

    places = [
        Place(
            id=f"plot {name}",
            x=system.x,
            y=system.y,
            label=voice.name(name),
            tone=_tone(view, name),
            badge=badges.get(name, ""),
            detail=_detail(view, name, voice),
        )
        for name, system in systems.items()
    ]
    links = [(f"plot {a}", f"plot {b}") for a in systems for b in systems[a].lanes if a < b]
    legend = (
        Key(say("key-buyer"), "good"),
        Key(say("key-ban"), "warning"),
        Key(say("key-danger"), "danger"),
        Key(say("key-far"), "quiet"),
        *(Key(say(f"key-{meaning}"), badge=badge) for meaning, badge in BADGES.items()),
    )

    chart = Map(
        width=WIDTH,
        height=HEIGHT,
        places=tuple(places),
        links=tuple(links),
        regions=_regions(view, voice),
        here=f"plot {view.here}",
        route=tuple(f"plot {name}" for name in (view.here, *view.course)) if view.course else (),
        legend=legend,
    )
    return [chart]


def _tone(view: View, name: str) -> Tone:
    system, route = view.galaxy.systems[name], view.routes.get(name)
    if route and route.fuel > view.ship.fuel:
        return "quiet"
    if _banned_cargo(view, name):
        return "warning"
    if any(system.economy in view.stalls[good].wanted_by for good in view.cargo):
        return "good"
    return "danger" if system.danger >= DANGEROUS else "plain"


def _banned_cargo(view: View, name: str) -> list[str]:
    government = view.galaxy.systems[name].government
    return [good for good in view.cargo if government in view.stalls[good].banned_by]


def _detail(view: View, name: str, voice: Voice) -> str:
    say, system, route = voice.say, view.galaxy.systems[name], view.routes.get(name)
    bids = [
        f"{voice.name(good)} {view.stalls[good].seen[name]}"
        for good in view.cargo
        if name in view.stalls[good].seen
    ]
    return dotted(
        voice.name(system.economy),
        say("route", fuel=route.fuel, days=route.days) if route else say("here"),
        *(say("bans", good=voice.name(good)) for good in _banned_cargo(view, name)),
        *bids,
        *(voice.name(story.kind) for story in view.news if story.system == name),
        *voice.hazards(view, name),
        voice.name(system.government),
        say("tech-and-danger", tech=system.tech, danger=system.danger),
    )


def _regions(view: View, voice: Voice) -> tuple[Region, ...]:
    nebula = voice.say("hazard-nebula")
    regions = [Region(each.x, each.y, each.radius, nebula) for each in view.galaxy.nebulae]
    for spell in view.weather:
        patch, label = patch_of(view, spell), voice.say(f"hazard-{spell.kind}")
        tone: Tone = "warning" if spell.kind == "storm" else "danger"
        regions.append(Region(patch.x, patch.y, patch.radius, label, tone))
    return tuple(regions)
