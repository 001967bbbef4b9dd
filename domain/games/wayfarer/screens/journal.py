"""The journal, and the summary of a career."""

from domain.games.wayfarer import career
from domain.games.wayfarer.entries import current
from domain.games.wayfarer.screens.log import news_report
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import View
from domain.scene import Menu, MenuItem, Part, Table, Text
from domain.scene.notation import signed


def table(view: View, voice: Voice) -> list[Part]:
    factions = current(voice.world.numbers.factions)
    standing = [
        f"{voice.name(each.id)} {signed(view.standing.get(each.id, 0))}" for each in factions
    ]

    parts = [
        Text(voice.name(view.rank), "heading"),
        Text(_prospects(view, voice)),
        Text(voice.say("standing", factions=", ".join(standing))),
        *(Text(news_report(story, voice), "quiet") for story in view.news),
    ]
    ways_out = [MenuItem(action, voice.say(f"do-{action}")) for action in ("retire", "reset")]
    return [*parts, Menu((*_quest_entries(view, voice), *ways_out))]


def summary(view: View, voice: Voice) -> list[Part]:
    say, tally, world = voice.say, view.tally, voice.world
    finished = sum(progress.is_over for progress in view.tales.values())
    figures = {
        "days": str(view.day),
        "capital": voice.money(view.capital),
        "reputation": str(view.reputation),
        "systems": f"{len(view.visited)}/{len(view.galaxy.systems)}",
        "tonnes": str(tally.tonnes_sold),
        "contracts": str(tally.contracts),
        "victories": str(tally.victories),
        "wrecks": str(tally.wrecks),
        "quests": f"{finished}/{max(len(world.quests), finished)}",
    }
    rows = tuple((say(f"summary-{name}"), figure) for name, figure in figures.items())

    share = world.rank_number(view.rank) / len(world.numbers.ranks)
    fate = "debtor" if view.capital < 0 else ("modest", "easy", "grand")[int(3 * share)]
    return [
        Text(say("retired-heading", rank=voice.name(view.rank)), "heading"),
        Text(say(f"retired-{fate}", system=voice.name(view.here)), "voice"),
        Table(("", ""), rows),
    ]


def _prospects(view: View, voice: Voice) -> str:
    now = voice.say("worth", capital=view.capital, reputation=view.reputation)
    rank = career.next_rank(voice.world, view)
    if rank is None:
        return now

    name = voice.name(rank.id)
    wanted = voice.say("next-rank", rank=name, capital=rank.capital, reputation=rank.reputation)
    return f"{now} {wanted}"


def _quest_entries(view: View, voice: Voice) -> list[MenuItem]:
    entries = []
    for name, progress in sorted(view.tales.items(), key=lambda tale: tale[1].is_over):
        script = voice.world.quests.get(name)
        node = script.nodes.get(progress.node) if script else None
        if progress.is_over:
            note = voice.read(node.ending) if node and node.ending else voice.say("quest-over")
        else:
            note = f"→ {voice.name(progress.at or view.here)}"
        entries.append(MenuItem(f"tale {name}", voice.title(name), note))
    return entries
