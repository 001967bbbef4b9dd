"""A world's own random numbers, which are part of its state."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

Item = TypeVar("Item")

WORD = 0xFFFF_FFFF
GOLDEN_STEP = 0x9E37_79B9


def scrambled(number: int) -> int:
    """A 32-bit hash, with the constants of MurmurHash3's last step."""
    number &= WORD
    number = (number ^ number >> 16) * 0x85EB_CA6B & WORD
    number = (number ^ number >> 13) * 0xC2B2_AE35 & WORD
    return number ^ number >> 16


class Luck(Struct, array_like=True):
    position: int

    def below(self, bound: int) -> int:
        self.position = self.position + GOLDEN_STEP & WORD
        return scrambled(self.position) * bound >> 32

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]
