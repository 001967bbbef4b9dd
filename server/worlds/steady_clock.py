"""A world's time, which goes on at its pace when the machine's clock is set back."""

from domain.units import Millis
from server.clock import Clock


class SteadyClock:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ahead = 0
        self._latest = 0

    def now(self, at_least: int) -> Millis:
        reading = self._clock.now() + self._ahead
        self._latest = max(reading, self._latest, at_least)
        self._ahead += self._latest - reading
        return Millis(self._latest)
