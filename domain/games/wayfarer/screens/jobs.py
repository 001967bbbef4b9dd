"""The notice board, and the contracts in hand."""

from domain.games.wayfarer.quests import contracts
from domain.games.wayfarer.quests.model import Contract
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted


def table(view: View, voice: Voice) -> list[Part]:
    obstacles = voice.obstacles(contracts.deeds(voice.world, view))
    parts: list[Part] = []
    for verb, listed in (("take", view.offers), ("drop", view.contracts)):
        items = [_item(view, verb, contract, obstacles, voice) for contract in listed]
        if items:
            parts += [Text(voice.say(f"jobs-{verb}"), "heading"), Menu(tuple(items))]
    return parts or [Text(voice.say("jobs-none"), "quiet")]


def _item(
    view: View, verb: str, contract: Contract, obstacles: dict[str, str], voice: Voice
) -> MenuItem:
    say, route = voice.say, view.routes.get(contract.to)
    action, threat = f"{verb} {contract.number}", view.threats.get(contract.subject)
    days, flight = contract.due - view.day, route.days if route else 0
    terms = say("time-allowed", days=days, flight=flight)
    odds = say(f"match-{threat}") if threat else ""
    is_handy = verb == "take" and contract.to in _stops_ahead(view)
    fitness = odds or (say("job-on-the-way") if is_handy else "")

    return MenuItem(
        id=action,
        label=f"{contract.number}. {say(f'job-{contract.kind}', size=contract.size)}",
        note=voice.way_to(view.routes, contract.to),
        figure=voice.money(contract.pay),
        badge=say("job-late") if flight > days else fitness,
        detail=dotted(voice.name(contract.subject), terms, obstacles.get(action, "")),
    )


def _stops_ahead(view: View) -> set[str]:
    return {*view.course, *(contract.to for contract in view.contracts)}
