"""Chance that is a plain function of a save's lucky number, so any span is counted at once."""

from functools import lru_cache

from domain.randomness import Random


def drops_within(luck: int, task: str, item: str, every: int, cycles: int) -> int:
    """Each run of `every` cycles holds exactly one drop, at a random place in it."""
    runs, rest = divmod(cycles, every)
    return runs + (rest > _roll(luck, f"{task}/{item}", runs, every))


@lru_cache(maxsize=4096)
def swings(luck: int, item: str, period: int, widest: int) -> tuple[int, int]:
    """The percent by which a price stands off its base, at the start and the end of a period."""
    start, end = (_roll(luck, item, each, 2 * widest + 1) for each in (period, period + 1))
    return start - widest, end - widest


@lru_cache(maxsize=4096)
def _roll(luck: int, subject: str, number: int, bound: int) -> int:
    return Random(f"{luck}/{subject}", number).below(bound)
