"""The pages where work is chosen: zones with what is in them, and recipes."""

from collections.abc import Iterator

from domain.games.idle.screens.wording import Wording
from domain.games.idle.view import TaskRow, View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted

# Recipes appear so many levels before they can be made.
LEVELS_AHEAD = 3


def zones(words: Wording, view: View) -> Iterator[Part]:
    """The present zone comes first, and then the others from the newest."""
    say = words.say
    here_first = [zone for zone in view.zones if zone == view.zone]
    here_first += [zone for zone in reversed(view.zones) if zone != view.zone]
    for name in here_first:
        zone = words.book.zones[name]
        about = dotted(words.bonuses(zone.bonuses), zone.text.said(say.language))
        tasks = [_task(words, view, each) for each, row in view.tasks.items() if row.zone == name]
        if name != view.zone:
            tasks.append(MenuItem(f"go {name}", say("go-there"), words.bonuses(zone.bonuses)))

        yield Text(words.name(name), "heading")
        yield Menu(tuple(tasks))
        if name == view.zone:
            yield Text(about, "quiet")

    closed = [each for each in words.book.zones.values() if each.id not in view.zones]
    for zone in [each for each in closed if not each.retired][:1]:
        yield Text(
            say("zone-ahead", zone=words.name(zone.id), quest=words.name(zone.after)), "quiet"
        )


def recipes(words: Wording, view: View) -> Iterator[Part]:
    wanted = {goal.subject for quest in view.quests.values() for goal in quest.unmet}
    for skill, standing in view.skills.items():
        shown = [
            _task(words, view, name)
            for name, row in view.tasks.items()
            if row.kind == "craft" and row.skill == skill
            if row.level <= standing.level + LEVELS_AHEAD or name in wanted
        ]
        if shown:
            yield Text(words.level(skill, standing.level), "heading")
            yield Menu(tuple(shown))


def _task(words: Wording, view: View, name: str) -> MenuItem:
    row = view.tasks[name]
    is_active = view.activity and view.activity.task == name
    is_wanted = any(goal.subject == name for quest in view.quests.values() for goal in quest.unmet)
    return MenuItem(
        id=f"{row.kind} {name}",
        label=words.name(name),
        note=task_note(words, view, name),
        figure=words.pace(row.millis),
        badge="▶" if is_active else "★" if is_wanted else "",
        detail=_detail(words, name, row),
    )


def task_note(words: Wording, view: View, name: str) -> str:
    row = view.tasks[name]
    if not view.has_learnt(name):
        return words.say("needs", needs=words.level(row.skill, row.level))
    if row.kind == "craft":
        inputs = row.inputs.items()
        return ", ".join(f"{words.name(item)} {view.pack.get(item, 0)}/{n}" for item, n in inputs)
    if row.kind == "fight":
        return words.say("fight-note", damage=str(row.damage))
    return words.name(row.skill)


def _detail(words: Wording, name: str, row: TaskRow) -> str:
    say = words.say
    drops = [
        say("drop", name=words.name(item), every=str(every)) if every > 1 else words.name(item)
        for item, every in row.drops.items()
    ]
    is_unlearnt_recipe = row.inputs and row.obstacle == "level"
    return dotted(
        words.goods(row.inputs) if is_unlearnt_recipe else "",
        say("a-minute", coins=words.coins(row.worth)),
        say("xp-gained", amount=str(row.xp)),
        words.effect(name),
        *drops,
    )
