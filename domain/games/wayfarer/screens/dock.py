"""The pages of a docked ship, and the advice under them."""

from domain.games.wayfarer.galaxy.routes import next_leg
from domain.games.wayfarer.quests.playing import quest_sites
from domain.games.wayfarer.screens import chart, jobs, journal, market, port, shipyard
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import View
from domain.scene import Column, Tab, Tabs


def tabs(view: View, voice: Voice, legal: list[str]) -> Tabs:
    sites = quest_sites(voice.world, view)
    quests_here = [name for name, site in sites.items() if site == view.here]
    pages = {
        "port": port.table(view, voice, legal, quests_here),
        "market": market.table(view, voice),
        "jobs": jobs.table(view, voice),
        "map": chart.table(view, voice, sites.values()),
        "yard": shipyard.table(view, voice),
        "career": journal.table(view, voice),
    }
    turned = [
        Tab(page, voice.say(f"page-{page}"), Column(tuple(parts))) for page, parts in pages.items()
    ]

    # A new id with each jump, so that every port opens on its first page.
    return Tabs(f"dock-{view.tally.jumps}", tuple(turned))


def prompt(view: View, voice: Voice, legal: list[str]) -> str:
    say, leg = voice.say, next_leg(voice.world, view)
    if leg and leg.fuel > view.ship.fuel:
        return say("short-of-fuel", fuel=leg.fuel)
    if "hunt" in legal:
        return say("prompt-quarry")
    if any(_is_worth_selling(view, voice, good) for good in view.cargo):
        return say("prompt-profit")

    if view.course and (route := view.routes.get(view.course[-1])):
        system, jumps = voice.name(view.course[-1]), say("jumps", jumps=len(view.course))
        return say("prompt-course", system=system, jumps=jumps, fuel=route.fuel, days=route.days)
    if view.cargo:
        return say("prompt-laden")
    return say("prompt-contract" if view.contracts else "prompt-port")


def _is_worth_selling(view: View, voice: Voice, good: str) -> bool:
    """A port on the way counts only if it wants the good."""
    is_its_market = not view.course or view.system.economy in view.stalls[good].wanted_by
    return is_its_market and market.profit(view, voice, good) > 0
