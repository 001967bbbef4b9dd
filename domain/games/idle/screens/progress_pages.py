"""Quests, upgrades and skills."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from domain.games.idle.screens.wording import Wording
from domain.games.idle.screens.work_pages import task_note
from domain.games.idle.shapes import Bonus
from domain.games.idle.view import Goal, SkillRow, View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted

LOCKED_SHOWN = 6


def quests(words: Wording, view: View) -> Iterator[Part]:
    say = words.say
    for name, row in view.quests.items():
        quest = words.book.quests[name]
        goals = [_goal(words, view, name, goal) for goal in row.goals]
        claim = MenuItem(
            f"claim {name}", say("reward" if row.unmet else "claim-it"), words.reward(quest)
        )
        yield Text(words.name(name), "heading")
        yield Text(quest.text.said(say.language), "quiet")
        yield Menu(tuple(goals))
        yield Menu((claim,))

    if view.can_prestige:
        yield from _voyage(words, view)
    total = sum(not quest.retired for quest in words.book.quests.values())
    yield Text(say("quests-done", done=str(len(view.finished)), total=str(total)), "quiet")


def upgrades(words: Wording, view: View) -> Iterator[Part]:
    say = words.say
    if view.legacy.won:
        yield Text(say("perks", embers=str(view.legacy.embers)), "heading")
        yield Menu(tuple(_perk(words, view, name) for name in view.perks))
        yield Text(say("perks-note", bonuses=_ember_bonuses(words, view.legacy.won)), "quiet")
        yield Text(say("tab-upgrades"), "heading")

    locked = [name for name, row in view.upgrades.items() if row.obstacle not in ("", "coins")]
    shown = [name for name in view.upgrades if name not in locked] + locked[:LOCKED_SHOWN]
    if shown:
        yield Menu(tuple(_upgrade(words, view, name, name in locked) for name in shown))
    if view.owned:
        yield Text(say("owned", names=", ".join(map(words.name, view.owned))), "quiet")


def skills(words: Wording, view: View) -> Iterator[Part]:
    yield Menu(tuple(_skill(words, name, skill) for name, skill in view.skills.items()))
    if view.legacy.beacons:
        each = _ember_bonuses(words, 1)
        beacons, won = str(view.legacy.beacons), str(view.legacy.won)
        yield Text(words.say("legacy", beacons=beacons, embers=won, each=each), "quiet")


def goal_id(quest: str, goal: Goal) -> str:
    return f"{'bring' if goal.is_delivery else 'do'} {goal.subject} for {quest}"


def _voyage(words: Wording, view: View) -> Iterator[Part]:
    """What is lost, what is won, and what staying would add."""
    say, embers = words.say, view.embers_due
    wanted = words.book.rules.prestige.earnings_for(embers + 1) - view.earned

    yield Text(say("prestige-ready", embers=str(embers)))
    yield Text(say("prestige-gives", bonuses=_ember_bonuses(words, embers)))
    yield Text(say("prestige-next", coins=words.coins(wanted)), "quiet")
    yield Menu((MenuItem("prestige", say("sail")),))


def _ember_bonuses(words: Wording, embers: int) -> str:
    each = words.book.rules.prestige.bonuses
    return words.bonuses(replace(bonus, amount=bonus.amount * embers) for bonus in each)


def _footnote(words: Wording, bonuses: Iterable[Bonus]) -> str:
    return words.say("about-depth") if any(each.kind == "depth" for each in bonuses) else ""


def _goal(words: Wording, view: View, quest: str, goal: Goal) -> MenuItem:
    """Picking it starts the work, where that can be done."""
    is_open = goal.subject in view.tasks and goal.have < goal.need
    return MenuItem(
        id=goal_id(quest, goal),
        label=words.aim(goal),
        progress=round(min(goal.have / goal.need, 1), 3),
        figure=goal.tally,
        detail=task_note(words, view, goal.subject) if is_open else "",
    )


def _skill(words: Wording, name: str, skill: SkillRow) -> MenuItem:
    say = words.say
    tally = say("xp-of", xp=words.number(skill.xp), needed=words.number(skill.needed))
    bonuses = [say(f"bonus-{kind}", amount=str(n)) for kind, n in skill.bonuses.items() if n]
    return MenuItem(
        id=f"skill {name}",
        label=words.name(name),
        progress=round(min(skill.xp / skill.needed, 1), 3) if skill.needed else 1,
        figure=str(skill.level),
        detail=dotted(tally if skill.needed else "", *bonuses),
    )


def _upgrade(words: Wording, view: View, name: str, is_locked: bool) -> MenuItem:
    upgrade, price = words.book.upgrades[name], view.upgrades[name].price
    effect = words.bonuses(upgrade.bonuses)
    return MenuItem(
        id=f"upgrade {name}",
        label=words.name(name),
        note=words.say("needs", needs=words.needs(upgrade)) if is_locked else effect,
        figure=words.coins(price),
        detail=effect if is_locked else _footnote(words, upgrade.bonuses),
    )


def _perk(words: Wording, view: View, name: str) -> MenuItem:
    perk, row = words.book.perks[name], view.perks[name]
    return MenuItem(
        id=f"learn {name}",
        label=words.name(name),
        note=words.bonuses(perk.bonuses),
        figure=f"✶{row.price}" if row.rank < perk.ranks else "",
        badge=f"{row.rank}/{perk.ranks}",
        detail=_footnote(words, perk.bonuses),
    )
