"""The bench and the bag."""

from collections.abc import Iterator

from domain.games.synthesis.chemistry.formulas import printed, printed_sum, typed_sum
from domain.games.synthesis.chemistry.matter import Reaction
from domain.games.synthesis.play.bench import hindrance, shortage
from domain.games.synthesis.play.throwing import is_taken
from domain.games.synthesis.shown.panel import Panel
from domain.games.synthesis.shown.wording import Sheet, Voice
from domain.games.synthesis.state import SLOTS
from domain.scene import Column, Menu, MenuItem, Move, Part, Tab, Tabs, Text

GOAL_BADGE = "▼"

# A line of a menu, and the action of picking it, if it has one.
Choice = tuple[MenuItem, str]


def bench(voice: Voice, panel: Panel) -> Sheet:
    say = voice.say
    pages = {
        "flask": list(_reagents(voice, panel)),
        "recipes": _recipes(voice, panel),
        "ideas": _ideas(voice, panel),
    }
    tabs = tuple(_tab(voice, name, choices) for name, choices in pages.items())
    picks = [Move(action, (item.id,)) for each in pages.values() for item, action in each if action]

    stirring = (voice.button("stir", "space"), voice.button("empty", "x")) if panel.flask else ()
    typing = Move("mix", label=say("do-type"), key="f", asks=say("what-to-mix"))
    flask = (
        say("flask", reagents=printed_sum(panel.flask)) if panel.flask else say("flask-is-empty")
    )

    parts = (Text(flask, "heading"), _remark(voice, panel), Tabs(f"bench-{panel.fills}", tabs))
    return Sheet(parts, (*stirring, voice.button("close"), typing, *picks))


def bag(voice: Voice, panel: Panel) -> Sheet:
    say = voice.say
    items, moves = [], [voice.button("close"), voice.button("open codex", "k")]
    for formula, count in panel.bag.items():
        slot = f"[{panel.slots.index(formula) + 1}]" if formula in panel.slots else ""
        detail = f"{voice.facts(formula)} · {voice.effect(formula)}"
        items.append(
            MenuItem(
                formula, printed(formula), voice.name(formula), None, f"×{count}", slot, detail
            )
        )
        moves += _handling(voice, formula)

    heading = Text(say("bag-heading", load=panel.load, capacity=panel.capacity), "heading")
    parts = (heading, Menu(tuple(items)) if items else Text(say("no-flask"), "quiet"))
    prompt = voice.notice(panel.notice) if panel.notice else say("prompt-bag")
    return Sheet(parts, tuple(moves), prompt)


def _handling(voice: Voice, formula: str) -> Iterator[Move]:
    say, name, path = voice.say, formula.lower(), (formula,)
    if is_taken(voice.book.chemistry.substances[formula]):
        yield Move(f"use {name}", path, say("do-use"))
    yield Move(f"throw {name}", path, say("do-throw"))
    yield Move(f"drop 1 {name}", path, say("do-drop"))
    yield Move(f"drop all {name}", path, say("do-drop-all"))
    for slot in range(1, SLOTS + 1):
        yield Move(f"assign {slot} {name}", path, say("do-slot", count=slot))


def _remark(voice: Voice, panel: Panel) -> Text:
    if panel.notice:
        return Text(voice.notice(panel.notice), "voice")

    special: list[str] = [need for need in panel.conditions if need not in ("nothing", "spark")]
    needs = ", ".join(voice.say(f"needs-{need}") for need in special or ["spark"])
    return Text(voice.say("at-hand", needs=needs), "quiet")


def _tab(voice: Voice, name: str, choices: list[Choice]) -> Tab:
    items = tuple(item for item, _ in choices)
    page: Part = Menu(items) if items else Column((Text(voice.say(f"no-{name}"), "quiet"),))
    badge = GOAL_BADGE if name != "flask" and any(item.badge for item in items) else ""
    return Tab(name, voice.say(f"tab-{name}"), page, badge)


def _reagents(voice: Voice, panel: Panel) -> Iterator[Choice]:
    """Those of the next step come first."""
    reaction = voice.book.chemistry.reactions.get(panel.goal.reaction)
    wanted = reaction.reagents if reaction else {}
    for formula in sorted(panel.bag, key=lambda each: each not in wanted):
        left = panel.bag[formula] - panel.flask.get(formula, 0)
        badge = GOAL_BADGE if formula in wanted else ""
        item = MenuItem(
            formula, printed(formula), voice.name(formula), figure=f"×{left}", badge=badge
        )
        yield item, f"add {formula.lower()}" if left else ""


def _recipes(voice: Voice, panel: Panel) -> list[Choice]:
    """Those that can be run now come first."""
    reactions, choices = voice.book.chemistry.reactions, []
    for reaction in (reactions[each] for each in panel.codex.reactions if each in reactions):
        lack = shortage(panel.bag, reaction.reagents)
        lesson = lack or hindrance(reaction, panel.bag, panel.conditions)
        if lack:
            note = voice.say("lacks", what=printed(lack.substance))
        else:
            note = voice.needs(reaction) if lesson else ""

        item = MenuItem(
            f"recipe-{reaction.id}", reaction.equation, note, badge=_badge(panel, reaction)
        )
        choices.append((item, "" if lesson else f"mix {typed_sum(reaction.reagents)}"))
    return sorted(choices, key=lambda choice: not choice[1])


def _ideas(voice: Voice, panel: Panel) -> list[Choice]:
    """What in the bag would react, with the ratio left to be found."""
    ideas: dict[frozenset[str], Choice] = {}
    reactions = voice.book.chemistry.reactions.values()
    for reaction in sorted(reactions, key=lambda each: each.id != panel.goal.reaction):
        if (
            reaction.id not in panel.codex.reactions
            and reaction.reagents.keys() <= panel.bag.keys()
        ):
            ones = dict.fromkeys(reaction.reagents, 1)
            label, note = f"{printed_sum(ones)} → ?", voice.needs(reaction)
            item = MenuItem(f"idea-{reaction.id}", label, note, badge=_badge(panel, reaction))
            ideas.setdefault(frozenset(ones), (item, f"fill {typed_sum(ones)}"))
    return list(ideas.values())


def _badge(panel: Panel, reaction: Reaction) -> str:
    return GOAL_BADGE if reaction.id == panel.goal.reaction else ""
