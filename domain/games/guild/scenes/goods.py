"""Menus of things to take, buy or drop."""

from domain.games.guild import satchel
from domain.games.guild.book import Book
from domain.games.guild.combat.units import vessel_unit
from domain.games.guild.naming import ROOM
from domain.games.guild.run import Change, Relic, Vessel
from domain.games.guild.scenes import wording
from domain.games.guild.steps import Choice, Sight
from domain.messages import Speaker
from domain.scene import Menu, MenuItem
from domain.scene.notation import dotted

VOTE = "✓"


def token(good: Change) -> str:
    return good.relic.token if good.relic else good.item or good.banner or ROOM


def votes_for(sight: Sight, action: str) -> str:
    return VOTE * list(sight.run.party.votes.values()).count(action)


def row(sight: Sight, choice: Choice, label: str, note: str) -> MenuItem:
    """One that is closed says why in its detail."""
    why_not = ""
    if choice.obstacle:
        why_not = sight.say(choice.obstacle, price=-choice.change.gold, gold=sight.run.gold)
    badge = votes_for(sight, choice.action)
    return MenuItem(choice.action, label, note, badge=badge, detail=why_not)


def menu(sight: Sight, verb: str) -> Menu:
    offered = [choice for choice in sight.choices if choice.action.startswith(f"{verb} ")]
    return Menu(tuple(_good(sight, choice) for choice in offered))


def relic_detail(book: Book, relic: Relic, say: Speaker) -> str:
    unit = vessel_unit(book, Vessel(0, relic), ())
    return dotted(say("stat-health", amount=unit.most), wording.stats_text(unit, say))


def _good(sight: Sight, choice: Choice) -> MenuItem:
    book, say, good = sight.book, sight.say, choice.change
    name = choice.action.partition(" ")[2]
    relic = good.relic or good.lost_relic
    label = wording.token_name(book, name, say)

    return MenuItem(
        id=choice.action,
        label=say("do-drop", name=label) if good.lost_relic else label,
        note=relic_note(sight, relic, is_held=not good.relic) if relic else _gear_note(sight, good),
        figure=str(-good.gold) if good.gold else "",
        badge=votes_for(sight, choice.action),
        detail=relic_detail(book, relic, say) if relic else "",
    )


def relic_note(sight: Sight, relic: Relic, *, is_held: bool) -> str:
    say = sight.say
    for slot, vessel in enumerate(sight.run.vessels):
        if satchel.fuses(vessel.relic, relic):
            rank = wording.numeral(relic.rank + 1)
            return say("note-twin", vessel=wording.vessel_name(slot, say), rank=rank)

    if sight.run.spares.count(relic) > is_held and satchel.fuses(relic, relic):
        return say("note-spare-twin")
    return sight.book.kind(relic.kind).about.said(say.language)


def _gear_note(sight: Sight, good: Change) -> str:
    book, say = sight.book, sight.say
    if good.room:
        return say("note-room", most=book.numbers.shop.most_capacity)
    if good.banner:
        return say("note-banner", bonus=wording.gear_text(book, good.banner, say))
    return wording.gear_text(book, good.item, say)
