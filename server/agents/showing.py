"""A seat's update, cut down to what a model needs and written for it to read."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from domain.messages import Speaker, speaker
from domain.scene import Column, Part, Row, Scene, Tab, Tabs, Text
from domain.scene.plain import plain_text
from domain.wire import Update
from server.agents.tools import Said, compact_json
from server.agents.visits import Told, Visit
from server.matches.room import Room, audience_of

# How much of the scene to give: all, all but the tabs that are as they were, or one line.
Extent: TypeAlias = Literal["whole", "changes", "prompt"]

# Of the log: the lines on a first look, and the most that may come between two looks.
FIRST_LINES = 10
MOST_LINES = 40

MANY_ACTIONS = 5


def show(visit: Visit, room: Room, extent: Extent = "whole", *, with_view: bool = False) -> Said:
    """The log has what the agent has not been told."""
    session, told = visit.session, visit.told.get(room.id, Told(0, []))
    say = speaker(session.language, "server")
    audience = replace(audience_of(session, room.seat_of(session.player_id)), scenes=True)
    news = [entry for entry in room.history.entries if entry.version > told.version]
    update = room.moment().update(audience, news)

    assert update.scene is not None and update.log is not None
    tabs = told.tabs if extent == "prompt" else _tabs_in(update.scene.table)
    visit.told[room.id] = Told(update.version, tabs)

    lines = update.log[-(MOST_LINES if told.version else FIRST_LINES) :]
    shown: dict[str, Any] = {
        "match": update.match,
        "game": update.game,
        "version": update.version,
        "seat": update.seat,
        "status": update.status,
        "log": [line.text for line in lines],
        "scene": _scene_text(update.scene, extent, told.tabs, say),
        "legal": update.legal,
        "result": update.result,
    }
    if with_view:
        shown["view"] = update.view

    if notes := list(_notes(update, session.site, say)):
        shown["next"] = " ".join(notes)
    return Said(msgspec.to_builtins(shown, str_keys=True), _as_text(shown, say))


def listed(legal: list[str]) -> str:
    """Many actions of one verb share it: `open {1 1|2 1|3 1}`."""
    by_verb: dict[str, list[str]] = defaultdict(list)
    for action in legal:
        by_verb[action.partition(" ")[0]].append(action)

    groups = []
    for verb, actions in by_verb.items():
        objects = [action.partition(" ")[2] for action in actions]
        if len(objects) > MANY_ACTIONS and all(objects):
            groups.append(f"{verb} {{{'|'.join(objects)}}}")
        else:
            groups += actions
    return " | ".join(groups)


def _scene_text(scene: Scene, extent: Extent, seen: list[Tab], say: Speaker) -> str:
    if extent == "prompt":
        return scene.prompt
    if extent == "changes":
        scene = replace(scene, table=_folded(scene.table, seen, Text(say("tab-as-before"))))
    return plain_text(scene)


def _tabs_in(part: Part) -> list[Tab]:
    if isinstance(part, Row | Column):
        return [tab for child in part.parts for tab in _tabs_in(child)]
    return list(part.tabs) if isinstance(part, Tabs) else []


def _folded(part: Part, seen: list[Tab], note: Text) -> Part:
    if isinstance(part, Row | Column):
        return replace(part, parts=tuple(_folded(child, seen, note) for child in part.parts))
    if isinstance(part, Tabs):
        tabs = [replace(tab, part=note) if tab in seen else tab for tab in part.tabs]
        return replace(part, tabs=tuple(tabs))
    return part


def _notes(update: Update, site: str, say: Speaker) -> Iterator[str]:
    """What to do next, where the scene and the legal actions do not tell."""
    assert update.scene is not None
    if update.status == "waiting":
        yield say("next-invite", match=update.match, link=f"{site}/#/m/{update.match}")
    if update.offer and update.seat in update.offer.waiting:
        name = update.seats[update.offer.seat].name
        yield say(f"next-offer-{update.offer.kind}", name=name)

    if door := update.scene.door:
        yield say("next-door", label=door.label, match=door.match)
    elif update.result and update.parent:
        yield say("next-parent", match=update.parent)
    elif not update.result and not update.legal:
        yield say("next-wait")


def _as_text(shown: dict[str, Any], say: Speaker) -> str:
    place = {name: str(shown[name]) for name in ("game", "match", "version", "seat")}
    sections = [
        say("heading-watching" if shown["seat"] is None else "heading-seated", **place),
        "\n".join(f"- {line}" for line in shown["log"]),
        shown["scene"],
        f"view: {compact_json(shown['view'])}" if "view" in shown else "",
        say("legal-are", actions=listed(shown["legal"])) if shown["legal"] else "",
        shown.get("next", ""),
    ]
    return "\n\n".join(filter(None, sections))
