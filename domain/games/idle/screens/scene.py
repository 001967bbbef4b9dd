"""The frame around the pages: wallet, active action, gauges and prompt."""

from collections.abc import Iterator

from domain.games.idle.book import Book
from domain.games.idle.screens import goods_pages, progress_pages, work_pages
from domain.games.idle.screens.log import cause_of, latest
from domain.games.idle.screens.moves import moves_for
from domain.games.idle.screens.wording import SUFFIXES, Wording
from domain.games.idle.view import View
from domain.scene import (
    Column,
    Counter,
    Meter,
    Part,
    Scene,
    Tab,
    Tabs,
    Text,
    Timer,
)
from domain.scene.notation import dotted
from domain.stage import Stage
from domain.units import Seat

PAGES = {
    "work": work_pages.zones,
    "craft": work_pages.recipes,
    "quests": progress_pages.quests,
    "upgrades": progress_pages.upgrades,
    "pack": goods_pages.stores,
    "skills": progress_pages.skills,
    "market": goods_pages.market,
}
NEWS_SHOWN = 2


def scene(book: Book, view: View, stage: Stage) -> Scene:
    words = Wording(book, stage.say)
    calling = {"quests": view.claimable, "upgrades": view.affordable or view.learnable}
    tabs = [
        Tab(
            name,
            stage.say(f"tab-{name}"),
            Column(tuple(page(words, view))),
            "!" * bool(calling.get(name)),
        )
        for name, page in PAGES.items()
    ]
    return Scene(
        table=Column(
            (_wallet(words, view), _activity(words, view), Tabs("idle", tuple(tabs), spread=True))
        ),
        prompt=advice(words, view),
        side=tuple(_gauges(words, view, stage)),
        moves=tuple(move for listed in stage.legal for move in moves_for(view, listed, stage)),
    )


def advice(words: Wording, view: View) -> str:
    """The one thing that most needs the player."""
    say = words.say
    for key, names in [("claim", view.claimable), ("upgrade", view.affordable)]:
        if names:
            return say(f"prompt-{key}", name=words.name(names[0]))
    # Only on landing, or embers saved for a dearer perk would hide all other advice.
    if view.learnable and not (view.finished or view.activity):
        return say("prompt-perk")
    if view.can_prestige:
        return say("prompt-prestige")
    if (stop := view.last_stop) and stop.cause in ("inputs", "room", "health"):
        return say(f"prompt-{stop.cause}", name=words.name(stop.lack))
    return _next_goal(words, view)


def _next_goal(words: Wording, view: View) -> str:
    say = words.say
    goals = [goal for quest in view.quests.values() for goal in quest.unmet]
    if not goals:
        return say("prompt-free")
    task = view.activity.task if view.activity else ""
    goal = next((goal for goal in goals if goal.subject == task), goals[0])
    if (row := view.tasks.get(goal.subject)) and row.obstacle == "level":
        needs = words.level(row.skill, row.level)
        return say("prompt-train", name=words.name(goal.subject), needs=needs)
    return say("prompt-busy" if task else "prompt-idle", goal=f"{words.aim(goal)} {goal.tally}")


def _wallet(words: Wording, view: View) -> Counter:
    task = view.tasks.get(view.activity.task) if view.activity else None
    note = words.say("earning", coins=words.coins(task.worth)) if task else ""
    return Counter(words.say("coins"), view.coins, suffixes=SUFFIXES, note=note)


def _activity(words: Wording, view: View) -> Part:
    say, activity = words.say, view.activity
    if activity is None:
        stop = view.last_stop
        if stop is None or stop.cause == "told":
            return Text(say("resting"), "quiet")
        time = words.duration(view.now - stop.at)
        return Text(
            say("stopped", name=words.name(stop.subject), time=time, cause=cause_of(words, stop))
        )

    tally = words.number(activity.done) + (f"/{activity.goal}" if activity.goal else "")
    label = say(f"doing-{activity.kind}", name=words.name(activity.task))
    figure = dotted(f"×{tally}", words.pace(activity.millis))
    percent = round(100 * activity.elapsed / activity.millis, 1)
    return Meter(
        label, percent, 100, goal=100, millis=activity.millis - activity.elapsed, figure=figure
    )


def _gauges(words: Wording, view: View, stage: Stage) -> Iterator[Part]:
    say = words.say
    yield stage.plate(Seat(0), active=view.activity is not None, notes=[words.name(view.zone)])
    yield Meter(say("health"), view.health, view.most_health)

    is_banking = view.activity and view.activity.is_banking
    yield Meter(say("pack-overflows" if is_banking else "tab-pack"), view.load, view.capacity)
    for item, millis in view.boosts.items():
        yield Timer(words.name(item), millis, -1)
    for line in latest(words, view.news, view.now, NEWS_SHOWN):
        yield Text(line, "quiet")
