"""The plan for a fork of a recorded match."""

from collections.abc import Sequence

from domain.match.forking import LONGEST_FORK, plan_fork
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.refusal import invalid
from domain.units import PlayerId
from server.matches.referee import new_seed
from server.replay.reel import Reel, require_version

# Clocks, offers and what was taken back are read, but not inherited.
LONGEST_SOURCE = 5 * LONGEST_FORK


async def plan_from(
    reel: Reel, at: int, occupants: Sequence[Occupant], host: PlayerId | None
) -> Plan:
    """From the end of the action that `at` lies in."""
    require_version(reel, at)
    end = await reel.end_of_action(at)
    if end > LONGEST_SOURCE:
        raise invalid("fork-too-long", most=LONGEST_FORK)

    history = await reel.wound_to(0)
    entries = [history.read(row) async for row in reel.rows(0, end)]
    return plan_fork(reel.game, reel.id, history.match, entries, occupants, host, new_seed())
