"""The market: today's prices beside the usual and the remembered ones."""

from collections.abc import Iterable

from domain.games.wayfarer.economy import prices
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import Stall, View
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted

# A price this far from the usual one, in percent, is marked.
NOTABLE = 12

# A figure space is as wide as a digit, so prices line up in any font.
FIGURE_SPACE = "\u2007"


def table(view: View, voice: Voice) -> list[Part]:
    items = [_item(view, good, stall, voice) for good, stall in view.stalls.items()]
    step = voice.world.numbers.market.per_mille_a_tonne / 10
    return [Text(voice.say("market-heading", step=step), "quiet"), Menu(tuple(items))]


def profit(view: View, voice: Voice, good: str) -> int:
    """From selling here all that is aboard."""
    proceeds = prices.proceeds(voice.world, view.market, good, view.cargo[good])
    return proceeds - view.outlay.get(good, 0)


def _item(view: View, good: str, stall: Stall, voice: Voice) -> MenuItem:
    ask = "—" if stall.is_banned else str(stall.ask)
    return MenuItem(
        id=good,
        label=voice.name(good),
        note=_verdict(stall, voice),
        figure=f"{ask} /{str(stall.bid).rjust(4, FIGURE_SPACE)}",
        badge=_badge(view, good, stall, voice),
        detail=_outlook(view, good, stall, voice),
    )


def _badge(view: View, good: str, stall: Stall, voice: Voice) -> str:
    """What is aboard, or else who on the course would pay more for it than this port asks."""
    if held := view.cargo.get(good):
        return voice.say("aboard", tonnes=held, profit=voice.gain(profit(view, voice, good)))

    buyer = _buyer(view, stall, view.course)
    if buyer and not stall.is_banned and stall.ask <= stall.usual:
        return voice.say("for-buyer", system=voice.name(buyer))
    return ""


def _verdict(stall: Stall, voice: Voice) -> str:
    if stall.is_banned:
        return voice.say("banned")
    if stall.ask * 100 <= stall.usual * (100 - NOTABLE):
        return voice.say("cheap")
    return voice.say("dear") if stall.bid * 100 >= stall.usual * (100 + NOTABLE) else ""


def _outlook(view: View, good: str, stall: Stall, voice: Voice) -> str:
    """Where it would sell: where there is news, where it is wanted, and where it was dear."""
    say = voice.say
    leads = []
    for story in view.news:
        kind, route = find(voice.world.numbers.news, story.kind), view.routes.get(story.system)
        is_in_time = route and view.day + route.days < story.until
        if kind and kind.prices.get(good, 0) > 100 and is_in_time:
            where = voice.way_to(view.routes, story.system)
            leads.append(say("lead-news", what=voice.name(story.kind), where=where))

    if buyer := _buyer(view, stall, view.course):
        leads.append(say("lead-on-the-way", where=voice.way_to(view.routes, buyer)))
    elif buyer := _buyer(view, stall, view.routes):
        leads.append(say("lead-wanted", where=voice.way_to(view.routes, buyer)))

    best = max(stall.seen, key=stall.seen.__getitem__, default=None)
    if best is not None and stall.seen[best] > stall.ask:
        is_banned = view.galaxy.systems[best].government in stall.banned_by
        key, day = "best-seen-banned" if is_banned else "best-seen", view.markets[best].day
        leads.append(say(key, price=stall.seen[best], system=voice.name(best), day=day))
    return dotted(*leads)


def _buyer(view: View, stall: Stall, among: Iterable[str]) -> str | None:
    """The first of them that wants the good, and allows it."""
    for name in among:
        system = view.galaxy.systems[name]
        if system.economy in stall.wanted_by and system.government not in stall.banned_by:
            return name
    return None
