"""Pings for a quiet connection, so that proxies keep it and a dead one is found.

aiohttp's own heartbeat moves a timer for every frame, and leaves each closed connection behind as
a cycle of 40 objects, which only a full collection frees.
"""

from collections import deque

from server.net.outbox import Outbox

BEAT_SECONDS = 10
BEATS_TO_PING, BEATS_TO_GIVE_UP = 2, 3
TURN_SECONDS = 0.25


class Pulse:
    """Connections stand in groups that take turns, so one timer spreads the pings out.

    Whoever reads a frame sets its outbox's `silent_beats` to 0.
    """

    def __init__(self) -> None:
        groups = round(BEAT_SECONDS / TURN_SECONDS)
        self._groups: deque[set[Outbox]] = deque(set() for _ in range(groups))

    def add(self, outbox: Outbox) -> set[Outbox]:
        """Returns its group, which it is to leave when it closes."""
        group = self._groups[-1]
        group.add(outbox)
        return group

    async def take_turn(self) -> None:
        self._groups.rotate(-1)
        for outbox in self._groups[-1]:
            outbox.silent_beats += 1

            # No answer is read while a request runs, so none is missed.
            if outbox.silent_beats >= BEATS_TO_GIVE_UP and not outbox.is_held:
                outbox.cut()
            elif outbox.silent_beats >= BEATS_TO_PING:
                outbox.ping()
