"""A new match that goes on from a moment of another."""

from collections.abc import Iterable, Sequence

from domain.game import AnyGame, Event
from domain.match import events
from domain.match.presenting import Entry
from domain.match.seating import Plan
from domain.match.state import MATCH_EVENTS, Occupant, fold
from domain.refusal import Code, Refusal, invalid
from domain.units import MatchId, PlayerId

LONGEST_FORK = 20_000


def standing_events(entries: Iterable[Entry]) -> list[Event]:
    """The game's own events and its departures, without what was taken back."""
    standing: list[Entry] = []
    for entry in entries:
        if isinstance(entry.event, events.TakenBack):
            while standing and standing[-1].version >= entry.event.back_to:
                standing.pop()
        elif isinstance(entry.event, events.Left) or type(entry.event) not in MATCH_EVENTS:
            standing.append(entry)
    return [entry.event for entry in standing]


def plan_fork(
    game: AnyGame,
    source: MatchId,
    entries: Sequence[Entry],
    occupants: Sequence[Occupant],
    host: PlayerId | None,
    seed: str,
) -> Plan:
    """`entries` run from the source's first event to the end of an action.

    The caller answers for the source being one that its players may see all of.
    """
    match = fold(game, (entry.event for entry in entries))
    if game.save:
        raise Refusal(Code.FORBIDDEN, "fork-of-save")
    if not match.started:
        raise invalid("fork-before-start")
    if match.result or game.result(match.state):
        raise invalid("fork-after-end")
    if len(occupants) != len(match.occupants):
        raise invalid("seat-count-exact", most=len(match.occupants))

    seated = list(occupants)
    for seat, before in enumerate(match.occupants):
        if before.left and seated[seat].player:
            raise invalid("fork-seat-left", seat=seat)
        if before.left:
            seated[seat] = Occupant(level="easy")

    return Plan(
        occupants=seated,
        options=match.created.options,
        seed=seed,
        host=host,
        setup=match.created.setup,
        fork=events.ForkPoint(source, match.version),
        inherits=standing_events(entries),
    )
