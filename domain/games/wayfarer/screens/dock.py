"""The pages of a docked ship, and the advice under them."""

from domain.games.wayfarer.entries import current
from domain.games.wayfarer.environment.conditions import harmful_at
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
    if "repair" in legal and view.ship.damage >= view.ship.plating:
        return say("prompt-battered")
    if "hunt" in legal:
        return say("prompt-quarry")
    if not view.course and (hull := _first_step_up(view, voice, legal)):
        return say("prompt-hull", hull=voice.name(hull))
    if any(_is_worth_selling(view, voice, good) for good in view.cargo):
        return say("prompt-profit")

    if view.course and view.course[-1] in view.routes:
        return _course(view, voice)
    if view.cargo:
        return say("prompt-laden")
    return say("prompt-contract" if view.contracts else "prompt-port")


def _course(view: View, voice: Voice) -> str:
    say, goal = voice.say, view.course[-1]
    route, jumps = view.routes[goal], say("jumps", jumps=len(view.course))
    way = say(
        "prompt-course", system=voice.name(goal), jumps=jumps, fuel=route.fuel, days=route.days
    )

    if hazards := harmful_at(voice.world, view, view.course[0]):
        return f"{way} {say('prompt-beware', hazards=voice.listed(hazards))}"
    return f"{way} {say('prompt-jump')}"


def _first_step_up(view: View, voice: Voice, legal: list[str]) -> str | None:
    """The second hull, once it can be bought with no loan. Later ones are a matter of taste."""
    first, *others = current(voice.world.numbers.hulls)
    if view.ship.hull != first.id or not others or f"hull {others[0].id}" not in legal:
        return None
    return others[0].id if view.yard[others[0].id] <= view.credits - view.debt else None


def _is_worth_selling(view: View, voice: Voice, good: str) -> bool:
    """A port on the way counts only if it wants the good."""
    is_its_market = not view.course or view.system.economy in view.stalls[good].wanted_by
    return is_its_market and market.profit(view, voice, good) > 0
