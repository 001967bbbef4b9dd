"""The state, as a fold over the events."""

from operator import add

from msgspec import Struct
from msgspec.structs import replace

from domain.game import GameOptions
from domain.games.guild import events
from domain.games.guild.run import Change, Party, Run, Tally, Vessel
from domain.games.guild.shapes import Difficulty
from domain.result import Result, won_by
from domain.tuples import with_item, without
from domain.units import Seat, all_seats

PROLOGUE_DONE = "prologue"


class Options(GameOptions, frozen=True):
    difficulty: Difficulty = "medium"


class State(Struct, frozen=True):
    run: Run
    seed: str = ""


def initial(options: Options, seats: int) -> State:
    return State(Run(options.difficulty, Party(seats)))


def result(state: State) -> Result | None:
    run, party = state.run, state.run.party
    if run.ending is None:
        return None

    stayed = set(all_seats(party.seats)) - set(party.left)
    return won_by(stayed if run.ending == "triumph" else (), party.seats, run.ending)


def marks(state: State) -> frozenset[str]:
    return frozenset([PROLOGUE_DONE] if "prologue" in state.run.cleared else [])


def evolve(state: State, event: events.GuildEvent) -> State:
    if isinstance(event, events.Seeded):
        return State(state.run, event.seed)

    run = state.run
    if isinstance(event, events.RosterEvent):
        run = _evolve_roster(run, event)
    elif isinstance(event, events.PartyEvent):
        run = replace(run, party=_evolve_party(run.party, event))
    elif isinstance(event, events.Changed):
        run = _changed(run, event.change)
    elif isinstance(event, events.Founded):
        run = _founded(run, event)
    else:
        run = _evolve_road(run, event)
    return State(run, state.seed)


def _founded(run: Run, event: events.Founded) -> Run:
    party = Party(
        seats=run.party.seats,
        commanders=event.commanders,
        holders=event.holders,
        host=event.host,
        is_unmanned=event.is_unmanned,
    )
    return replace(
        run, party=party, vessels=event.vessels, gold=event.gold, capacity=event.capacity
    )


def _evolve_party(party: Party, event: events.PartyEvent) -> Party:
    match event:
        case events.Voted(seat, action):
            votes = _votes_but(party, seat) | ({seat: action} if action else {})
            return replace(party, votes=votes, following=_others(party.following, seat))
        case events.Followed(seat):
            return replace(party, following=(*_others(party.following, seat), seat))
        case events.Decided():
            return replace(party, votes={}, following=())
        case events.Departed(seat, holders, host):
            return replace(
                party,
                commanders=_others(party.commanders, seat),
                holders=holders,
                host=host,
                left=(*party.left, seat),
                votes=_votes_but(party, seat),
            )


def _others(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)


def _votes_but(party: Party, seat: Seat) -> dict[Seat, str]:
    return {other: action for other, action in party.votes.items() if other != seat}


def _evolve_roster(run: Run, event: events.RosterEvent) -> Run:
    holder = run.party.holders[event.slot]
    if holder in run.party.following:
        following = _others(run.party.following, holder)
        run = replace(run, party=replace(run.party, following=following))

    vessels, vessel = run.vessels, run.vessels[event.slot]
    match event:
        case events.Placed(square=square):
            vessels = tuple(
                replace(other, square=vessel.square) if other.square == square else other
                for other in vessels
            )
            vessel = replace(vessel, square=square)
        case events.Ordered(preset=preset):
            vessel = replace(vessel, preset=preset)
        case events.Refitted():
            vessel = event.vessel
            run = replace(run, spares=event.spares, stash=event.stash)
    return replace(run, vessels=with_item(vessels, event.slot, vessel))


def _evolve_road(run: Run, event: events.RoadEvent) -> Run:
    match event:
        case events.Charted(act, stops):
            return replace(run, act=act, stops=stops, trail=())
        case events.Entered(stop):
            return replace(run, trail=(*run.trail, stop))
        case events.Halted(halt):
            is_new = halt.topic and halt.topic not in run.met
            return replace(run, halt=halt, met=(*run.met, halt.topic) if is_new else run.met)
        case events.Fought(battle):
            return replace(run, halt=replace(run.halt, step="watch", battle=battle))
        case events.Concluded():
            return replace(run, tally=_counted(run.tally, event))
        case events.Cleared(act):
            return replace(run, cleared=(*run.cleared, act))
        case events.Ended(ending):
            return replace(run, ending=ending)


def _counted(tally: Tally, event: events.Concluded) -> Tally:
    return Tally(
        won=tally.won + event.is_won,
        lost=tally.lost + (not event.is_won),
        dealt=tuple(map(add, tally.dealt, event.dealt)),
        taken=tuple(map(add, tally.taken, event.taken)),
    )


def _changed(run: Run, change: Change) -> Run:
    if change.lost_item:
        run = _without_item(run, change.lost_item)

    spares = without(run.spares, [change.lost_relic] if change.lost_relic else [])
    return replace(
        run,
        gold=run.gold + change.gold,
        capacity=run.capacity + change.room,
        spares=(*spares, change.relic) if change.relic else spares,
        stash=(*run.stash, change.item) if change.item else run.stash,
        banners=(*run.banners, change.banner) if change.banner else run.banners,
        vessels=tuple(_touched(vessel, slot, change) for slot, vessel in enumerate(run.vessels)),
    )


def _without_item(run: Run, item: str) -> Run:
    """One that lies idle goes before one that is worn."""
    if item in run.stash:
        return replace(run, stash=without(run.stash, [item]))

    slot, vessel = next(each for each in enumerate(run.vessels) if item in each[1].items)
    stripped = replace(vessel, items=without(vessel.items, [item]))
    return replace(run, vessels=with_item(run.vessels, slot, stripped))


def _touched(vessel: Vessel, slot: int, change: Change) -> Vessel:
    if slot in change.mended:
        vessel = replace(vessel, cracks=0)
    if slot in change.cracked:
        vessel = replace(vessel, cracks=vessel.cracks + 1)
    if slot in change.tempered and vessel.relic:
        vessel = replace(vessel, relic=replace(vessel.relic, rank=vessel.relic.rank + 1))
    return vessel
