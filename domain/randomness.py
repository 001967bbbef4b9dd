"""Our own keyed random stream: the standard library's shuffle may change between versions."""

import hashlib
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

Item = TypeVar("Item")

WORD_BYTES = 8
WORD_RANGE = 1 << (8 * WORD_BYTES)


class Random:
    """Block n of the stream is BLAKE2b-512 of "seed/position/n", read as big-endian words."""

    def __init__(self, seed: str, position: int = 0) -> None:
        self._seed = seed
        self._position = position
        self._blocks = 0
        self._unread = b""

    def below(self, bound: int) -> int:
        """A whole number from 0 to bound - 1, without bias."""
        unbiased_limit = WORD_RANGE - WORD_RANGE % bound
        while True:
            word = self._word()
            if word < unbiased_limit:
                return word % bound

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[Item], weights: Iterable[int]) -> Item:
        totals = list(accumulate(weights))
        return items[bisect_right(totals, self.below(totals[-1]))]

    def shuffled(self, items: Iterable[Item]) -> tuple[Item, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)

    def _word(self) -> int:
        if not self._unread:
            block = f"{self._seed}/{self._position}/{self._blocks}"
            self._unread = hashlib.blake2b(block.encode()).digest()
            self._blocks += 1

        word = self._unread[:WORD_BYTES]
        self._unread = self._unread[WORD_BYTES:]
        return int.from_bytes(word)


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()
