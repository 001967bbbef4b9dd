"""Counting the presses of moves that repeat, to send them a few times a second."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable

from domain.scene import Move

PAUSE_SECONDS = 0.25
STREAK_SECONDS = 0.8
HOLD_SECONDS = 0.3
TYPING_SECONDS = 1.0

# Presses beyond so many batches are faster than the game takes, and would run on after the key.
MOST_BATCHES = 8


class Echo:
    """Whoever types "eat" has made the move with its key, E. The rest is not another move."""

    def __init__(self) -> None:
        self._rest = ""
        self._typed_at = 0.0

    def expect(self, key: str, action: str) -> None:
        is_spelt = len(action) > 1 and action.startswith(key)
        self._rest, self._typed_at = f"{action[1:]}\r" if is_spelt else "", time.monotonic()

    def swallows(self, character: str) -> bool:
        is_in_time = time.monotonic() - self._typed_at < TYPING_SECONDS
        is_next = bool(character) and self._rest.startswith(character) and is_in_time
        self._rest, self._typed_at = self._rest[1:] if is_next else "", time.monotonic()
        return is_next


class Hold:
    """The mouse button, kept down on a `target`. Once it has repeated, letting go is no click."""

    def __init__(self) -> None:
        self.target = ""
        self.has_repeated = False
        self._since = 0.0

    @property
    def is_due(self) -> bool:
        return bool(self.target) and time.monotonic() - self._since >= HOLD_SECONDS

    def begin(self, target: str) -> None:
        self.target, self.has_repeated, self._since = target, False, time.monotonic()

    def end(self) -> None:
        self.target = ""


class Presses:
    def __init__(self) -> None:
        self.is_draining = False
        self.latest: Move | None = None
        self._limits: dict[str, int] = {}
        self._waiting: Counter[str] = Counter()
        self._streak = 0
        self._pressed_at = 0.0

    @property
    def streak(self) -> int:
        """How many times in a row the latest move has just been pressed."""
        return self._streak if time.monotonic() - self._pressed_at < STREAK_SECONDS else 0

    def offer(self, moves: Iterable[Move]) -> None:
        self._limits = {move.action: move.repeats for move in moves if move.repeats}

    def add(self, move: Move) -> None:
        is_same = self.latest is not None and self.latest.action == move.action
        self._streak = self.streak + 1 if is_same else 1
        self.latest, self._pressed_at = move, time.monotonic()

        waiting = self._waiting[move.action] + 1
        self._waiting[move.action] = min(waiting, MOST_BATCHES * move.repeats)

    def take(self) -> str | None:
        """The next action to send. Moves take turns, and one that is no longer offered lapses."""
        for action in list(self._waiting):
            waiting = self._waiting.pop(action)
            if count := min(waiting, self._limits.get(action, 0)):
                self._waiting += Counter({action: waiting - count})
                return f"{action} {count}"
        return None

    async def drain(self, send: Callable[[str], Awaitable[None]]) -> None:
        if self.is_draining:
            return

        self.is_draining = True
        try:
            while action := self.take():
                await send(action)
                await asyncio.sleep(PAUSE_SECONDS)
        finally:
            self.is_draining = False
