"""Limits on how often, and how many at once."""

from collections import Counter

from domain.refusal import Code, Refusal
from domain.units import MINUTE
from server.clock import Clock
from server.locks import KeyedLocks
from server.settings import Settings


class Allowance:
    """A token bucket: `count` at once, and `count` more over every `period` milliseconds."""

    def __init__(self, count: int, period: int, clock: Clock) -> None:
        self._count = count
        self._period = period
        self._clock = clock
        self._left = float(count)
        self.used_at = clock.now()

    def take(self) -> bool:
        now = self._clock.now()
        regained = max(now - self.used_at, 0) * self._count / self._period
        self._left = min(self._left + regained, self._count)
        self.used_at = now

        if self._left < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """So many a minute for each address or player."""

    def __init__(self, most: int, refusal: str, clock: Clock) -> None:
        self._most = most
        self._refusal = refusal
        self._clock = clock
        self._of: dict[str, Allowance] = {}

    def take(self, taker: str) -> None:
        if taker not in self._of:
            self._of[taker] = Allowance(self._most, MINUTE, self._clock)
        if not self._of[taker].take():
            raise Refusal(Code.RATE_LIMITED, self._refusal, most=self._most)

    def forget_idle(self) -> None:
        """An allowance unused for a minute is full again, and so as good as a new one."""
        cutoff = self._clock.now() - MINUTE
        self._of = {taker: each for taker, each in self._of.items() if each.used_at > cutoff}


class Throttle:
    """What each address and player has used."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.turns = KeyedLocks()
        self._is_on = settings.rate_limit
        self._limits = limits = settings.limits
        self._clock = clock
        self._connections: Counter[str] = Counter()
        self._guests = Allowances(limits.guests, "too-many-guests", clock)
        self._guesses = Allowances(limits.guesses, "too-many-guesses", clock)
        self._forks = Allowances(limits.forks, "too-many-forks", clock)
        self._chat_lines = Allowances(limits.chat_lines, "too-many-lines", clock)

    def request_allowance(self) -> Allowance | None:
        return Allowance(self._limits.requests, 1000, self._clock) if self._is_on else None

    def connect(self, address: str) -> None:
        if self._is_on and self._connections[address] >= self._limits.connections:
            raise Refusal(Code.RATE_LIMITED, "too-many-connections", most=self._limits.connections)
        self._connections[address] += 1

    def disconnect(self, address: str) -> None:
        self._connections[address] -= 1
        if not self._connections[address]:
            del self._connections[address]

    def admit_guest(self, address: str) -> None:
        if self._is_on:
            self._guests.take(address)

    def admit_guess(self, address: str) -> None:
        """It guards accounts, so a load test's switch does not lift it."""
        self._guesses.take(address)

    def admit_fork(self, player: str) -> None:
        if self._is_on:
            self._forks.take(player)

    def admit_chat(self, player: str) -> None:
        if self._is_on:
            self._chat_lines.take(player)

    def forget_idle(self) -> None:
        for allowances in (self._guests, self._guesses, self._forks, self._chat_lines):
            allowances.forget_idle()
