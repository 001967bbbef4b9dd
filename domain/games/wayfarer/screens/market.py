"""The market: today's prices beside the usual and the remembered ones."""

from domain.games.wayfarer.economy import prices
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.screens.voice import Voice, dotted
from domain.games.wayfarer.view import Stall, View
from domain.scene import Menu, MenuItem, Part, Text

# A price this far from the usual one, in percent, is marked.
NOTABLE = 12

# A figure space is as wide as a digit, so prices line up in any font.
FIGURE_SPACE = "\u2007"


def table(view: View, voice: Voice) -> list[Part]:
    items = [_item(view, good, stall, voice) for good, stall in view.stalls.items()]
    return [Text(voice.say("market-heading"), "heading"), Menu(tuple(items))]


def profit(view: View, voice: Voice, good: str) -> int:
    """From selling here all that is aboard."""
    proceeds = prices.proceeds(voice.world, view.market, good, view.cargo[good])
    return proceeds - view.outlay.get(good, 0)


def _item(view: View, good: str, stall: Stall, voice: Voice) -> MenuItem:
    ask = "—" if stall.is_banned else str(stall.ask)
    aboard = ""
    if held := view.cargo.get(good):
        aboard = voice.say("aboard", tonnes=held, profit=voice.gain(profit(view, voice, good)))

    return MenuItem(
        id=good,
        label=voice.name(good),
        note=_verdict(stall, voice),
        figure=f"{ask} /{str(stall.bid).rjust(4, FIGURE_SPACE)}",
        badge=aboard,
        detail=_outlook(view, good, stall, voice),
    )


def _verdict(stall: Stall, voice: Voice) -> str:
    if stall.is_banned:
        return voice.say("banned")
    if stall.ask * 100 <= stall.usual * (100 - NOTABLE):
        return voice.say("cheap")
    return voice.say("dear") if stall.bid * 100 >= stall.usual * (100 + NOTABLE) else ""


def _outlook(view: View, good: str, stall: Stall, voice: Voice) -> str:
    """Where it would sell: where there is news, where it is wanted, and where it was dear."""
    say, systems = voice.say, view.galaxy.systems
    leads = []
    for story in view.news:
        kind = find(voice.world.numbers.news, story.kind)
        if kind and kind.prices.get(good, 0) > 100 and story.system in view.routes:
            where = voice.way_to(view.routes, story.system)
            leads.append(say("lead-news", what=voice.name(story.kind), where=where))

    for name in view.routes:
        is_allowed = systems[name].government not in stall.banned_by
        if is_allowed and systems[name].economy in stall.wanted_by:
            leads.append(say("lead-wanted", where=voice.way_to(view.routes, name)))
            break

    best = max(stall.seen, key=stall.seen.__getitem__, default=None)
    if best is not None and stall.seen[best] > stall.ask:
        leads.append(say("best-seen", price=stall.seen[best], system=voice.name(best)))
    return dotted(*leads)
