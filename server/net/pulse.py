"""Pings for a quiet connection, so that proxies keep it and a dead one is found.

aiohttp's own heartbeat moves a timer for every frame, and leaves each closed connection behind as
a cycle of 40 objects, which only a full collection frees.
"""

import asyncio

from server.net.outbox import Outbox

BEAT_SECONDS = 10
BEATS_TO_PING, BEATS_TO_GIVE_UP = 2, 3


class Pulse:
    """Whoever reads a frame sets `silent_beats` to 0."""

    def __init__(self, outbox: Outbox) -> None:
        self.silent_beats = 0
        self._outbox = outbox
        self._await_beat()

    def stop(self) -> None:
        self._timer.cancel()

    def _await_beat(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat)

    def _beat(self) -> None:
        self._await_beat()
        self.silent_beats += 1

        # No answer is read while a request runs, so none is missed.
        if self.silent_beats >= BEATS_TO_GIVE_UP and not self._outbox.is_held:
            self._outbox.cut()
        elif self.silent_beats >= BEATS_TO_PING:
            self._outbox.ping()
