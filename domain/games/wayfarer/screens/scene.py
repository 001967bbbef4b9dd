"""Puts a screen together: its table, the instruments, the prompt and the moves."""

from collections.abc import Callable

from msgspec.structs import replace

from domain.actions import Range, parse_range
from domain.games.wayfarer.galaxy.routes import next_leg
from domain.games.wayfarer.rules import TABS, deeds
from domain.games.wayfarer.screens import (
    chart,
    fight,
    jobs,
    journal,
    log,
    market,
    port,
    shipyard,
    tale,
)
from domain.games.wayfarer.screens.voice import Voice, dotted
from domain.games.wayfarer.view import View
from domain.games.wayfarer.world import World
from domain.scene import Amount, Column, Menu, MenuItem, Meter, Move, Part, Preset, Scene, Text
from domain.scene.parts import ids_in
from domain.stage import Stage


def scene(world: World, view: View, stage: Stage) -> Scene:
    voice = Voice(world, stage.say)
    if not view.here:
        return Scene(Text(stage.say("title"), "heading"), stage.say("prompt-underway"))

    parts, prompt = _screen(view, voice, stage.legal)
    if view.page in ("jobs", "yard"):
        parts = _with_obstacles(parts, view, voice)
    table = Column(tuple(_with_report(parts, view, voice)))
    ids = set(ids_in(table))

    # Tabs first, so that they stay put while the other buttons come and go.
    tabs = [tab for tab in TABS if tab in stage.legal]
    actions = [*tabs, *(action for action in stage.legal if action not in tabs)]
    moves = tuple(_move(view, action, ids, voice) for action in actions)
    return Scene(table, prompt, _instruments(view, voice), moves)


def _screen(view: View, voice: Voice, legal: list[str]) -> tuple[list[Part], str]:
    say = voice.say
    if view.fight and view.odds:
        return fight.table(view, view.fight, view.odds, voice, legal), say("prompt-fight")
    if view.tale:
        return tale.table(view, voice), say("prompt-read" if "continue" in legal else "prompt-tale")
    if not view.is_docked:
        return [Text(voice.name(view.here), "heading")], say("prompt-underway")

    pages: dict[str, Callable[[], list[Part]]] = {
        "port": lambda: port.table(view, voice, legal),
        "market": lambda: market.table(view, voice),
        "jobs": lambda: jobs.table(view, voice),
        "map": lambda: chart.table(view, voice),
        "yard": lambda: shipyard.table(view, voice),
        "journal": lambda: journal.table(view, voice),
        "retired": lambda: journal.summary(view, voice),
    }
    page = pages.get(view.page)
    return page() if page else [Text(say(f"ask-{view.page}"), "voice")], _prompt(view, voice)


def _prompt(view: View, voice: Voice) -> str:
    leg = next_leg(voice.world, view)
    if leg and leg.fuel > view.ship.fuel and view.page in TABS:
        return voice.say("short-of-fuel", fuel=leg.fuel)
    if view.page == "port":
        return port.prompt(view, voice)
    if view.page == "map":
        return chart.prompt(view, voice)
    return voice.say(f"prompt-{view.page}")


def _with_report(parts: list[Part], view: View, voice: Voice) -> list[Part]:
    """What has just happened goes above the first menu. The map needs all its room."""
    lines = list(filter(None, (log.line(event, voice) for event in view.latest)))
    if not view.tally.jumps and view.page == "port" and not view.tale and not lines:
        lines = [voice.say("welcome")]

    parts = [part for part in parts if part != Menu(())]
    if not lines or (view.page == "map" and not view.tale):
        return parts

    place = next((n for n, part in enumerate(parts) if isinstance(part, Menu)), len(parts))
    return [*parts[:place], Text(" ".join(lines)), *parts[place:]]


def _with_obstacles(parts: list[Part], view: View, voice: Voice) -> list[Part]:
    """An item that cannot be picked says why."""
    obstacles = {deed.action: deed.obstacle for deed in deeds(voice.world, view)}

    def explained(item: MenuItem) -> MenuItem:
        if obstacle := obstacles.get(item.id):
            return replace(item, detail=dotted(item.detail, voice.say.tell(obstacle)))
        return item

    return [
        Menu(tuple(map(explained, part.items))) if isinstance(part, Menu) else part
        for part in parts
    ]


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
    if soonest := min(view.contracts, key=lambda contract: contract.due, default=None):
        parts.append(Text(say("due", system=voice.name(soonest.to), day=soonest.due), "quiet"))
    return tuple(parts)


def _move(view: View, listed: str, ids: set[str], voice: Voice) -> Move:
    if span := parse_range(listed):
        return _amount_move(span, voice)
    if listed.startswith("drop "):
        # The second gesture, so that one pick too many does not throw a job away.
        return Move(listed, path=(listed,), label=voice.say("do-drop"), alternate=True)
    if listed in ids:
        return Move(listed, path=(listed,))
    if listed == "jump":
        return Move(listed, label=f"→ {voice.name(view.course[0])}")
    return Move(listed, label=voice.say(f"do-{listed}"))


def _amount_move(span: Range, voice: Voice) -> Move:
    verb, _, good = span.verb.partition(" ")
    presets = [Preset(voice.say("preset-all"), span.high)]
    if span.high > 1:
        presets.append(Preset(voice.say("preset-half"), span.high // 2))

    amount = Amount(span.low, span.high, presets=tuple(presets))
    return Move(span.verb, path=(good or verb,), label=voice.say(f"do-{verb}"), amount=amount)
