"""Applies an event. This needs no content, so any save opens under any balance."""

from typing import assert_never

from msgspec.structs import replace

from domain.games.wayfarer import events
from domain.games.wayfarer.events import WayfarerEvent
from domain.games.wayfarer.quests.model import ENCOUNTER
from domain.games.wayfarer.state import State

MOST_REPORTS = 18
REMEMBERED_ENCOUNTERS = 3


def evolve(state: State, event: WayfarerEvent) -> State:
    if isinstance(event, events.Launched):
        home = event.galaxy.home
        fresh = State(event.galaxy, here=home, ship=event.ship)
        return replace(fresh, credits=event.credits, rank=event.rank)

    latest = () if _begins_a_step(state, event) else state.latest
    if isinstance(event, events.Report):
        latest = (*latest, event)[-MOST_REPORTS:]
    state = replace(state, latest=latest)

    if isinstance(event, events.Voyage):
        return _voyage(state, event)
    if isinstance(event, events.Business):
        return _business(state, event)
    if isinstance(event, events.Fortune):
        return _fortune(state, event)
    if isinstance(event, events.Telling):
        return _telling(state, event)
    return _fighting(state, event)


def _begins_a_step(state: State, event: WayfarerEvent) -> bool:
    match event:
        case events.Opened() | events.Engaged():
            return state.is_docked and not state.tale
        case events.Banked():
            return not event.is_forced
        case events.Plotted():
            return not event.is_automatic
        case events.Closed():
            return event.closing == "dropped"
        case events.Disengaged():
            return event.ending in ("fled", "bribed", "surrendered")
    in_port = events.Asked | events.Traded | events.Serviced | events.Mined | events.Signed
    return isinstance(event, in_port | events.Jumped | events.Chose | events.Acted)


def _voyage(state: State, event: events.Voyage) -> State:
    match event:
        case events.Asked(question):
            return replace(state, question=question)
        case events.Plotted(course):
            return replace(state, course=course)
        case events.Jumped(to, fuel):
            state = _tallied(_fuelled(state, -fuel), "jumps")
            state = replace(state, is_docked=False, offers=())
            return replace(state, here=to, course=state.course[1:])
        case events.DaysPassed(day, debt, weather):
            news = tuple(story for story in state.news if story.until > day)
            offers = tuple(offer for offer in state.offers if offer.due > day)
            return replace(state, day=day, debt=debt, weather=weather, news=news, offers=offers)
        case events.NewsBroke(story):
            return replace(state, news=(*state.news, story))
        case events.Docked(market, offers):
            visited = tuple(sorted({*state.visited, state.here}))
            markets = state.markets | {state.here: market}
            return replace(state, is_docked=True, visited=visited, markets=markets, offers=offers)
        case events.Surveyed(markets):
            return replace(state, markets=state.markets | markets)
    assert_never(event)


def _business(state: State, event: events.Business) -> State:
    match event:
        case events.Traded():
            return _traded(state, event)
        case events.Serviced(_, cost, ship):
            return replace(state, credits=state.credits - cost, ship=ship)
        case events.Banked(borrowed):
            return replace(state, credits=state.credits + borrowed, debt=state.debt + borrowed)
        case events.Mined(fuel):
            market = replace(state.market, dug=state.market.dug + 1)
            return replace(_fuelled(state, -fuel), markets=state.markets | {state.here: market})
        case events.Signed(contract):
            offers = tuple(offer for offer in state.offers if offer != contract)
            return replace(state, offers=offers, contracts=(*state.contracts, contract))
        case events.Closed(contract, closing, credits):
            left = tuple(each for each in state.contracts if each != contract)
            state = _tallied(state, "contracts", closing == "done")
            return replace(state, contracts=left, credits=state.credits + credits)
    assert_never(event)


def _fortune(state: State, event: events.Fortune) -> State:
    match event:
        case events.Paid(_, credits):
            return replace(state, credits=state.credits + credits)
        case events.Stowed(good, tonnes):
            return _stowed(state, good, tonnes)
        case events.Fuelled(fuel):
            return _fuelled(state, fuel)
        case events.Plated(points):
            return _plated(state, points)
        case events.Esteemed(faction, change):
            standing = state.standing.get(faction, 0) + change
            return replace(state, standing=state.standing | {faction: standing})
        case events.Promoted(rank):
            return replace(state, rank=rank)
    assert_never(event)


def _telling(state: State, event: events.Telling) -> State:
    match event:
        case events.Opened(tale):
            return replace(state, tale=tale)
        case events.Chose(tale, _, variables):
            progress = replace(state.tales[tale], variables=variables)
            return replace(state, tales=state.tales | {tale: progress})
        case events.Reached(tale, progress):
            return replace(state, tales=state.tales | {tale: progress})
        case events.Parted():
            return _parted(state, event)
    assert_never(event)


def _fighting(state: State, event: events.Fighting) -> State:
    match event:
        case events.Engaged() | events.Acted():
            return replace(state, fight=event.fight)
        case events.FoeActed():
            return replace(_plated(state, -event.pierced), fight=event.fight)
        case events.Disengaged(_, ending):
            return replace(_tallied(state, "victories", ending == "won"), fight=None)
        case events.Wrecked(ship, bill):
            state = replace(_tallied(state, "wrecks"), cargo={}, outlay={})
            return replace(state, ship=ship, debt=state.debt + bill)
    assert_never(event)


def _parted(state: State, event: events.Parted) -> State:
    tales, met = dict(state.tales), state.met_lately
    if state.tale.startswith(ENCOUNTER):
        tales.pop(state.tale, None)
        met = (*met, state.tale)[-REMEMBERED_ENCOUNTERS:]
    elif event.is_for_good and state.tale in tales:
        tales[state.tale] = replace(tales[state.tale], is_over=True)
    return replace(state, tale="", tales=tales, met_lately=met)


def _traded(state: State, event: events.Traded) -> State:
    bought = state.market.bought.get(event.good, 0) + event.tonnes
    market = replace(state.market, bought=state.market.bought | {event.good: bought})

    state = _stowed(state, event.good, event.tonnes, max(-event.credits, 0))
    state = _tallied(state, "tonnes_sold", max(-event.tonnes, 0))
    markets = state.markets | {state.here: market}
    return replace(state, credits=state.credits + event.credits, markets=markets)


def _stowed(state: State, good: str, tonnes: int, cost: int = 0) -> State:
    cargo, outlay = dict(state.cargo), dict(state.outlay)
    held, spent = cargo.pop(good, 0), outlay.pop(good, 0)
    if held + tonnes > 0:
        cargo[good] = held + tonnes
        outlay[good] = spent + cost if tonnes > 0 else spent * cargo[good] // held
    return replace(state, cargo=cargo, outlay=outlay)


def _fuelled(state: State, fuel: int) -> State:
    return replace(state, ship=replace(state.ship, fuel=state.ship.fuel + fuel))


def _plated(state: State, points: int) -> State:
    return replace(state, ship=replace(state.ship, plating=state.ship.plating + points))


def _tallied(state: State, name: str, count: int = 1) -> State:
    return replace(state, tally=replace(state.tally, **{name: getattr(state.tally, name) + count}))
