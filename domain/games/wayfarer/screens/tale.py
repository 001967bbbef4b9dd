"""A quest's or an encounter's node, with its choices."""

from domain.games.wayfarer.events import Jumped
from domain.games.wayfarer.quests import facts, playing
from domain.games.wayfarer.quests.script import Choice
from domain.games.wayfarer.quests.terms import Condition
from domain.games.wayfarer.screens.log import report
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted, signed

SIGNS = {">=": "≥", "<=": "≤"}


def table(view: View, voice: Voice) -> list[Part]:
    node = playing.open_node(voice.world, view)
    choices = playing.shown_choices(voice.world, view)
    items = [_item(view, number, each, voice) for number, each in enumerate(choices, start=1)]

    parts: list[Part] = [
        Text(voice.title(view.tale), "heading"),
        Text(voice.read(node.text) if node else voice.say("tale-lost"), "voice"),
    ]
    # An arrival comes before the tale, and what a choice has changed comes after it.
    is_arrival = any(isinstance(event, Jumped) for event in view.latest)
    told = report(view.latest, voice)
    parts = [*told, *parts] if is_arrival else [*parts, *told]

    if node and node.ending:
        parts.append(Text(voice.say("the-end", ending=voice.read(node.ending)), "quiet"))
    return [*parts, Menu(tuple(items))] if items else parts


def _item(view: View, number: int, choice: Choice, voice: Voice) -> MenuItem:
    say = voice.say
    is_locked = bool(facts.unmet(voice.world, view, choice.needs))
    days, credits = _change(choice, "days"), _change(choice, "credits")
    wear = {name: _change(choice, name) for name in ("fuel", "hull")}

    # A price that the captain can pay shows among the terms, and need not be said twice.
    shown = {} if is_locked else {"credits": -credits, "fuel": -wear["fuel"]}
    unsaid = [need for need in choice.needs if shown.get(need.name) != need.amount]
    needs = ", ".join(_need(need, voice) for need in unsaid)

    detail = dotted(
        needs and say("choice-needs", needs=needs),
        say("choice-chance", chance=choice.chance) if choice.chance else "",
        say("log-engaged", foe=voice.name(choice.fight)) if choice.fight else "",
    )
    terms = dotted(
        voice.gain(credits) if credits < 0 else "",
        say("days", days=days) if days else "",
        *(f"{say(f'fact-{name}')} {signed(lost)}" for name, lost in wear.items() if lost < 0),
        f"{choice.chance}%" if choice.chance else "",
        say(f"match-{view.threats[choice.fight]}") if choice.fight else "",
    )
    mark = "×" if is_locked else f"{number}."
    label = f"{mark} {voice.read(choice.label)}"
    return MenuItem(f"choose {number}", label, figure=terms, detail=detail)


def _change(choice: Choice, name: str) -> int:
    return sum(effect.amount for effect in choice.effects if effect.name == name)


def _need(need: Condition, voice: Voice) -> str:
    key = f"fact-{need.name}"
    name = voice.say(key) if voice.say.knows(key) else voice.name(need.name)
    return f"{name} {SIGNS.get(need.sign, need.sign)} {need.amount}"
