"""The one source of time for matches."""

import time
from collections.abc import Callable

from domain.units import Millis


class Clock:
    """Milliseconds since 1970. Only a `--dev` server has an offset."""

    def __init__(self, read_seconds: Callable[[], float] = time.time) -> None:
        self._read_seconds = read_seconds
        self.offset = 0

    def now(self) -> Millis:
        return Millis(int(self._read_seconds() * 1000) + self.offset)

    def wall(self) -> Millis:
        """Without the offset: a clock that is moved on purpose is no downtime."""
        return Millis(int(self._read_seconds() * 1000))
