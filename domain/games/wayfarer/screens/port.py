"""The port: where the ship is, and what can be done there."""

from domain.actions import parse_range
from domain.games.wayfarer.economy import bank
from domain.games.wayfarer.environment.conditions import hazards_at
from domain.games.wayfarer.environment.mining import digs_left
from domain.games.wayfarer.quests.playing import quest_sites
from domain.games.wayfarer.screens.voice import Voice, dotted
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Text


def table(view: View, voice: Voice, legal: list[str]) -> list[Part]:
    say, system = voice.say, view.system
    facts = dotted(
        voice.name(system.economy),
        voice.name(system.government),
        say("tech-and-danger", tech=system.tech, danger=system.danger),
    )
    planets = ", ".join(voice.name(planet).lower() for planet in system.planets)
    about = say("about-system", planets=planets, faction=voice.name(system.faction))
    hazards = [say(f"hazard-{hazard}-effect") for hazard in hazards_at(view, view.here)]

    offered = {span.verb if (span := parse_range(action)) else action for action in legal}
    items = [*_quests(view, voice), *_services(view, voice)]

    return [
        Text(dotted(voice.name(view.here), voice.name(system.station)), "heading"),
        Text(facts),
        Text(" ".join([about, *hazards]), "quiet"),
        Menu(tuple(item for item in items if item.id in offered)),
    ]


def prompt(view: View, voice: Voice) -> str:
    if view.course:
        return voice.say(
            "prompt-course", system=voice.name(view.course[-1]), jumps=len(view.course)
        )
    if view.cargo:
        return voice.say("prompt-port-laden")
    return voice.say("prompt-port-contract" if view.contracts else "prompt-port")


def _quests(view: View, voice: Voice) -> list[MenuItem]:
    return [
        MenuItem(
            id=f"quest {name}",
            label=f"! {voice.title(name)}",
            detail=voice.say("quest-resume" if name in view.tales else "quest-begin"),
        )
        for name in quest_sites(voice.world, view)
    ]


def _services(view: View, voice: Voice) -> list[MenuItem]:
    say, world = voice.say, voice.world
    numbers = world.numbers.yard
    fuel, points = yard.affordable_fuel(world, view), yard.affordable_repairs(world, view)

    notes = {
        "hunt": "",
        "refuel": say("amount-for", amount=fuel, credits=fuel * numbers.fuel_price),
        "work": say("days", days=numbers.work_days),
        "repair": say("amount-for", amount=points, credits=points * numbers.repair_price),
        "mine": say("digs-left", digs=digs_left(world, view)),
        "borrow": say("up-to", credits=bank.credit_limit(world, view) - view.debt),
        "repay": voice.money(view.debt),
    }
    rate = world.numbers.bank.per_mille_a_day / 10
    return [
        MenuItem(action, say(f"do-{action}"), note, detail=say(f"about-{action}", rate=rate))
        for action, note in notes.items()
    ]
