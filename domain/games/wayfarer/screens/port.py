"""The port: where the ship is, and what can be done there."""

from domain.actions import parse_range
from domain.games.wayfarer.economy import bank
from domain.games.wayfarer.environment.conditions import hazards_at
from domain.games.wayfarer.environment.mining import digs_left
from domain.games.wayfarer.screens.log import report
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted


def table(view: View, voice: Voice, legal: list[str], quests: list[str]) -> list[Part]:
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
    services = [item for item in _services(view, voice) if item.id in offered]
    items = [*(_quest(view, name, voice) for name in quests), *services]

    parts: list[Part] = [
        Text(dotted(voice.name(view.here), voice.name(system.station)), "heading"),
        Text(facts),
        Text(" ".join([about, *hazards]), "quiet"),
        *(report(view.latest, voice) if view.tally.jumps else _welcome(view, voice)),
    ]
    return [*parts, Menu(tuple(items))] if items else parts


def _welcome(view: View, voice: Voice) -> list[Part]:
    return report(view.latest, voice) or [Text(voice.say("welcome"))]


def _quest(view: View, name: str, voice: Voice) -> MenuItem:
    detail = voice.say("quest-resume" if name in view.tales else "quest-begin")
    return MenuItem(f"quest {name}", f"! {voice.title(name)}", detail=detail)


def _services(view: View, voice: Voice) -> list[MenuItem]:
    say, world = voice.say, voice.world
    points = yard.affordable_repairs(world, view)
    limit = bank.credit_limit(world, view)

    terms = {
        "hunt": ("", ""),
        "repair": (
            say("repair-for", points=points),
            voice.money(points * world.numbers.yard.repair_price),
        ),
        "mine": (say("digs-left", digs=digs_left(world, view)), ""),
        "borrow": (say("up-to"), voice.money(limit - view.debt)),
        "repay": (say("up-to"), voice.money(min(view.debt, view.credits))),
    }
    rate = world.numbers.bank.per_mille_a_day / 10
    return [
        MenuItem(
            id=action,
            label=say(f"do-{action}"),
            note=note,
            figure=figure,
            detail=say(f"about-{action}", rate=rate, limit=limit),
        )
        for action, (note, figure) in terms.items()
    ]
