"""Where on the pages each legal action is picked."""

from collections.abc import Iterator

from domain.actions import Range, parse_range
from domain.games.idle.screens.progress_pages import goal_id
from domain.games.idle.view import View
from domain.scene import Amount, Move, Preset
from domain.stage import Stage

PRESETS = (1, 10, 50)


def moves_for(view: View, listed: str, stage: Stage) -> Iterator[Move]:
    if span := parse_range(listed):
        yield from _counted_moves(view, span, stage)
        return

    verb, _, name = listed.partition(" ")
    if verb == "prestige":
        yield Move(listed, (listed,), stage.say("sail-confirm"), confirm=True)
    elif not name:
        yield stage.button(listed)
    elif name in view.tasks and verb == view.tasks[name].kind:
        label = stage.say("do-craft-all") if verb == "craft" else ""
        yield from (Move(listed, (place,), label) for place in _work_places(view, name))
    elif verb == "use":
        yield Move(listed, (f"pack {name}",), stage.say("do-use"))
    elif name == "all":
        yield Move(listed, ("all",), stage.say(f"do-{verb}"))
    else:
        yield Move(listed, (listed,))


def _counted_moves(view: View, span: Range, stage: Stage) -> Iterator[Move]:
    verb, _, name = span.verb.partition(" ")
    presets = [Preset(str(count), count) for count in PRESETS if count < span.high]
    amount = Amount(1, span.high, presets=(*presets, Preset(stage.say("all"), span.high)))
    for place in _work_places(view, name) if verb == "craft" else _goods_places(view, verb, name):
        yield Move(span.verb, (place,), stage.say(f"do-{verb}"), amount=amount)


def _work_places(view: View, task: str) -> Iterator[str]:
    """Its own row, the goals that ask for it, and the skill that it trains fastest."""
    row = view.tasks[task]
    yield f"{row.kind} {task}"

    possible = [
        each for each in view.tasks.values() if each.skill == row.skill and not each.obstacle
    ]
    if row is max(possible, key=lambda each: each.xp / each.millis):
        yield f"skill {row.skill}"
    for name, quest in view.quests.items():
        yield from (goal_id(name, goal) for goal in quest.unmet if goal.subject == task)


def _goods_places(view: View, verb: str, item: str) -> list[str]:
    places = {"buy": ["market"], "deposit": ["pack"], "withdraw": ["bank"]}
    places["sell"] = ["pack" if item in view.pack else "bank", "market"]
    return [f"{place} {item}" for place in places[verb]]
