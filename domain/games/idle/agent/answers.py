"""What the tools reply. Things are named by id, and whatever is empty is left out."""

from typing import Any

from domain.agents import Answer
from domain.games.idle.naming import choose
from domain.games.idle.screens import goods_pages
from domain.games.idle.screens.log import latest, told
from domain.games.idle.screens.wording import Wording
from domain.games.idle.shapes import Kind
from domain.games.idle.view import Goal, TaskRow, View

# These keep the state under 2 KB, whatever the save holds.
STACKS_SHOWN = 14
NAMES_SHOWN = 4

# Recipes and upgrades that are further off than this are left out of lists.
LEVELS_AHEAD = 6

TRENDS = {1: "rising", 0: "", -1: "falling"}
HINDRANCES = {
    "inputs": "inputs missing from the pack",
    "room": "the pack is full",
    "health": "too little health and no food",
    "strength": "one fight would kill you",
    "coins": "too few coins",
}


def state(words: Wording, view: View) -> Answer:
    stacks = sorted(view.pack.items(), key=lambda stack: -stack[1])
    return status(words, view) | _filled(
        zone=view.zone,
        skills={name: skill.level for name, skill in view.skills.items()},
        inventory=dict(stacks[:STACKS_SHOWN]),
        more_stacks=len(stacks[STACKS_SHOWN:]),
        banked=sum(view.bank.values()),
        boost_seconds={item: millis // 1000 for item, millis in view.boosts.items()},
        quests=_unmet_goals(words, view),
        prestiges=view.legacy.beacons,
        embers=view.legacy.embers,
    )


def status(words: Wording, view: View) -> Answer:
    """The few facts that follow every action."""
    stop = view.last_stop
    return {
        "coins": view.coins,
        "health": f"{view.health}/{view.most_health}",
        "pack": f"{view.load}/{view.capacity}",
        "activity": _activity(view),
    } | _filled(
        stopped=stop and stop.cause != "told" and told(words, stop),
        can_claim=view.claimable[:NAMES_SHOWN],
        can_upgrade=view.affordable[:NAMES_SHOWN],
        can_prestige=view.can_prestige,
    )


def after_claim(words: Wording, view: View) -> Answer:
    return status(words, view) | {"zones": list(view.zones), "quests": _unmet_goals(words, view)}


def gathering(words: Wording, view: View) -> Answer:
    zones = {
        zone.id: words.bonuses(zone.bonuses) if zone.id in view.zones else f"after {zone.after}"
        for zone in words.book.zones.values()
        if not zone.retired
    }
    return {"zone": view.zone, "zones": zones, "materials": _tasks(words, view, "gather")}


def recipes(words: Wording, view: View) -> Answer:
    return {"recipes": _tasks(words, view, "craft")}


def monsters(words: Wording, view: View) -> Answer:
    food = {name: count for name, count in view.pack.items() if name in words.book.foods}
    health = f"{view.health}/{view.most_health}"
    return {"health": health, "food": food, "monsters": _tasks(words, view, "fight")}


def upgrades(words: Wording, view: View) -> Answer:
    rows = {}
    for name, row in view.upgrades.items():
        upgrade = words.book.upgrades[name]
        if all(_is_near(view, skill, level) for skill, level in upgrade.levels.items()):
            blocked = row.obstacle and HINDRANCES.get(row.obstacle, f"needs {words.needs(upgrade)}")
            rows[name] = _filled(
                price=row.price, effect=words.bonuses(row.bonuses), blocked=blocked
            )
    return {"coins": view.coins, "upgrades": rows, "owned": list(view.owned)}


def stores(words: Wording, view: View) -> Answer:
    return {"pack": f"{view.load}/{view.capacity}", "inventory": view.pack, "bank": view.bank}


def usables(words: Wording, view: View) -> Answer:
    effects = {name: words.effect(name) for name in view.pack}
    usable = {name: {"have": view.pack[name], "effect": it} for name, it in effects.items() if it}
    running = {item: millis // 1000 for item, millis in view.boosts.items()}
    return {"usable": usable, "boost_seconds": running}


def quests(words: Wording, view: View) -> Answer:
    rows = {}
    for name, row in view.quests.items():
        quest = words.book.quests[name]
        rows[name] = {
            "story": quest.text.said(words.say.language),
            "goals": [_goal(words, goal) for goal in row.goals],
            "reward": words.reward(quest),
            "ready": not row.unmet,
        }
    return {"quests": rows, "finished": len(view.finished)}


def market(words: Wording, view: View) -> Answer:
    prices = {name: _quote(view, name) for name in goods_pages.traded(view)}
    return {"coins": view.coins, "prices": prices} | _filled(sell_all_fetches=view.sundries)


def item(words: Wording, view: View, typed: str) -> Answer:
    name = choose(words.book, typed, "item", view.items, view.items)
    source = words.book.sources.get(name)
    about = _filled(
        source=source and f"{source.kind} {source.id}",
        effect=words.effect(name),
        used_in=[task.id for task in words.book.tasks.values() if name in task.inputs],
    )
    return {"coins": view.coins, "prices": {name: _quote(view, name) | about}}


def skills(words: Wording, view: View) -> Answer:
    rows = {}
    for name, skill in view.skills.items():
        tasks = (task for task in words.book.tasks.values() if task.skill == name)
        ahead = sorted((task.level, task.id) for task in tasks if task.level > skill.level)
        rows[name] = {"level": skill.level, "xp": skill.xp} | _filled(
            xp_for_next_level=skill.needed,
            bonuses=_filled(**skill.bonuses),
            next_unlock=ahead and f"{ahead[0][1]} at {ahead[0][0]}",
        )
    return {"skills": rows}


def prestige(words: Wording, view: View) -> Answer:
    rules, perks = words.book.rules.prestige, {}
    for name, row in view.perks.items():
        perk = words.book.perks[name]
        rank = f"{row.rank}/{perk.ranks}"
        perks[name] = {"rank": rank, "price": row.price, "effect": words.bonuses(perk.bonuses)}

    return {
        "can_prestige": view.can_prestige,
        "needs_quest": rules.after,
        "embers_gained": view.embers_due,
        "each_ember": words.bonuses(rules.bonuses),
        "prestiges": view.legacy.beacons,
        "embers": view.legacy.embers,
        "perks": perks,
    }


def log(words: Wording, view: View, limit: int) -> Answer:
    return {"log": latest(words, view.journal, view.now, limit)}


def _activity(view: View) -> Answer | None:
    if (activity := view.activity) is None:
        return None

    row = view.tasks.get(activity.task)
    doing = {"action": activity.kind, "target": activity.task, "done": activity.done}
    return doing | _filled(
        of=activity.goal,
        seconds_each=round(activity.millis / 1000, 1),
        supplies_for=row and row.lasts,
        overflow_goes_to_bank=activity.is_banking,
    )


def _tasks(words: Wording, view: View, kind: Kind) -> Answer:
    wanted = {goal.subject for quest in view.quests.values() for goal in quest.unmet}
    return {
        name: _task(words, name, row)
        for name, row in view.tasks.items()
        if row.kind == kind and (name in wanted or _is_near(view, row.skill, row.level))
    }


def _task(words: Wording, name: str, row: TaskRow) -> Answer:
    blocked = HINDRANCES.get(row.obstacle, f"needs {row.skill} {row.level}")
    what: Answer = {"damage": row.damage} if row.kind == "fight" else {"skill": row.skill}
    return what | _filled(
        level=row.level,
        seconds=round(row.millis / 1000, 1),
        xp=row.xp,
        coins_a_minute=row.worth,
        inputs=row.inputs,
        drops_one_in=row.drops,
        effect=words.effect(name),
        supplies_for=row.lasts,
        blocked=row.obstacle and blocked,
    )


def _is_near(view: View, skill: str, level: int) -> bool:
    return level <= view.skills[skill].level + LEVELS_AHEAD


def _quote(view: View, name: str) -> Answer:
    row = view.items[name]
    return {"sell": row.price} | _filled(
        buy=row.cost, trend=TRENDS[row.trend], sag_percent=row.sag, have=view.held(name)
    )


def _goal(words: Wording, goal: Goal) -> Answer:
    action = "deliver" if goal.is_delivery else words.book.tasks[goal.subject].kind
    return {"action": action, "target": goal.subject, "have": goal.have, "need": goal.need}


def _unmet_goals(words: Wording, view: View) -> Answer:
    return {
        name: [
            "{action} {target} {have}/{need}".format_map(_goal(words, goal)) for goal in row.unmet
        ]
        for name, row in list(view.quests.items())[:NAMES_SHOWN]
    }


def _filled(**fields: Any) -> Answer:
    return {name: value for name, value in fields.items() if value}
