"""A new match that goes on from a moment of another."""

from collections.abc import Iterable, Sequence

from domain.game import AnyGame, Event
from domain.match import events
from domain.match.presenting import Entry
from domain.match.seating import Plan
from domain.match.state import MATCH_EVENTS, AnyMatch, Occupant
from domain.refusal import Code, Refusal, invalid
from domain.units import MatchId, PlayerId

# A fork is stored as one action, which holds up a server for as long as it takes to write.
LONGEST_FORK = 2000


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


def bar_to_forking(game: AnyGame, latest: AnyMatch) -> str | None:
    """The message for a match whose hidden cards a fork would give away."""
    if game.save:
        return "fork-of-save"
    if game.keeps_secrets_after_end:
        return "fork-of-secrets"
    return None if latest.result else "fork-of-live"


def plan_fork(
    game: AnyGame,
    source: MatchId,
    match: AnyMatch,
    entries: Sequence[Entry],
    occupants: Sequence[Occupant],
    host: PlayerId | None,
    seed: str,
) -> Plan:
    """`entries` run from the source's first event to `match`, at the end of an action.

    The caller answers for `bar_to_forking`.
    """
    if game.save:
        raise Refusal(Code.FORBIDDEN, "fork-of-save")
    if not match.started:
        raise invalid("fork-before-start")
    if match.result or game.result(match.state):
        raise invalid("fork-after-end")
    if len(occupants) != len(match.occupants):
        raise invalid("seat-count-exact", most=len(match.occupants))

    inherits = standing_events(entries)
    if len(inherits) > LONGEST_FORK:
        raise invalid("fork-too-long", most=LONGEST_FORK)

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
        inherits=inherits,
    )
