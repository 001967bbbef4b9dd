"""Sets kept as the bits of one number, as boards and hands are where speed matters."""

from collections.abc import Iterator


def each_bit(mask: int) -> Iterator[int]:
    """Each member as a set of its own, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def each_index(mask: int) -> Iterator[int]:
    """Each member's place, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
