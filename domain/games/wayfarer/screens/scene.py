"""Puts a screen together: its table, the instruments, the prompt and the moves."""

from domain.games.wayfarer.screens import dock, fight, journal, tale, window
from domain.games.wayfarer.screens.moves import move
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import View
from domain.games.wayfarer.world import World
from domain.scene import Column, Meter, Part, Scene, Text
from domain.scene.notation import dotted
from domain.scene.parts import ids_in
from domain.stage import Stage


def scene(world: World, view: View, stage: Stage) -> Scene:
    voice = Voice(world, stage.say)
    if not view.here:
        return Scene(Text(stage.say("title"), "heading"), stage.say("prompt-underway"))

    parts, prompt = _screen(view, voice, stage.legal)
    table = Column(tuple(parts))
    ids = set(ids_in(table))
    moves = tuple(move(view, action, ids, voice) for action in stage.legal)
    return Scene(table, prompt, _instruments(view, voice), moves, picture=window.picture(view))


def _screen(view: View, voice: Voice, legal: list[str]) -> tuple[list[Part], str]:
    say = voice.say
    if view.fight and view.odds:
        return fight.table(view, view.fight, view.odds, voice), fight.prompt(
            view, view.fight, voice
        )
    if view.tale:
        return tale.table(view, voice), say("prompt-read" if "continue" in legal else "prompt-tale")
    if not view.is_docked:
        return [Text(voice.name(view.here), "heading")], say("prompt-underway")
    if view.question == "retired":
        return journal.summary(view, voice), say("prompt-retired")
    if view.question:
        return [Text(say(f"ask-{view.question}"), "voice")], say(f"prompt-{view.question}")
    return [dock.tabs(view, voice, legal)], dock.prompt(view, voice, legal)


def _instruments(view: View, voice: Voice) -> tuple[Part, ...]:
    say, ship = voice.say, view.ship
    debt = say("debt", credits=view.debt) if view.debt else ""
    parts: list[Part] = [
        Text(dotted(voice.money(view.credits), say("day", day=view.day)), "heading"),
        Text(dotted(say("hold", used=ship.hold - view.room, hold=ship.hold), debt)),
        Meter(say("fact-hull"), ship.plating, ship.most_plating),
    ]
    if view.fight and view.fight.most_shield:
        parts.append(Meter(say("fact-shield"), view.fight.shield, view.fight.most_shield))
    if view.fight:
        return *parts, Text(dotted(*voice.hazards(view, view.here)), "quiet")

    parts.append(Meter(say("fact-fuel"), ship.fuel, ship.tank))
    if view.cargo:
        cargo = ", ".join(f"{voice.name(good)} {tonnes}" for good, tonnes in view.cargo.items())
        parts.append(Text(cargo, "quiet"))
    if soonest := min(view.contracts, key=lambda contract: contract.due, default=None):
        parts.append(Text(say("due", system=voice.name(soonest.to), day=soonest.due), "quiet"))
    return tuple(parts)
