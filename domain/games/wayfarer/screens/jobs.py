"""The notice board, and the contracts in hand."""

from domain.games.wayfarer.quests.model import Contract
from domain.games.wayfarer.screens.voice import Voice, dotted
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Text


def table(view: View, voice: Voice) -> list[Part]:
    parts: list[Part] = []
    for verb, contracts in (("take", view.offers), ("drop", view.contracts)):
        items = [_item(view, verb, contract, voice) for contract in contracts]
        if items:
            parts += [Text(voice.say(f"jobs-{verb}"), "heading"), Menu(tuple(items))]
    return parts or [Text(voice.say("jobs-none"), "quiet")]


def _item(view: View, verb: str, contract: Contract, voice: Voice) -> MenuItem:
    say, route = voice.say, view.routes.get(contract.to)
    way = say("jumps", jumps=len(route.stops)) if route else say("here")
    terms = say("time-allowed", days=contract.due - view.day, flight=route.days if route else 0)

    return MenuItem(
        id=f"{verb} {contract.number}",
        label=f"{contract.number} {say(f'job-{contract.kind}', size=contract.size)}",
        note=f"{voice.name(contract.to)}, {way}",
        badge=voice.money(contract.pay),
        detail=dotted(_subject(view, contract, voice), terms),
    )


def _subject(view: View, contract: Contract, voice: Voice) -> str:
    name, threat = voice.name(contract.subject), view.threats.get(contract.subject)
    return f"{name} ({voice.say(f'match-{threat}')})" if threat else name
