"""Populations with no player, under the same systems that run in play. Eggs are not counted."""

from collections import Counter
from collections.abc import Sequence
from statistics import StatisticsError, correlation, fmean, median

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology.life import EGG
from domain.games.synthesis.play.cycle import begin
from domain.games.synthesis.state import HERO
from domain.games.synthesis.systems import NATURE
from domain.studies import Curves, Rows
from domain.worlds.geometry import SECOND

SAMPLE_SECONDS, SAMPLES_A_MINUTE = 10, 6
BOOM_MINUTES = 10

# A swing is a rise by half or a fall by a third of the mean over a minute, and of several heads.
SWING_RATIO, LEAST_SWING = 1.5, 6
LEAST_CYCLES = 2
LONGEST_LAG_SAMPLES = 2 * SAMPLES_A_MINUTE


def count(book: Book, seed: int, minutes: int, *, with_hunters: bool = True) -> Curves:
    world = begin(book, seed)
    run, creatures = world.run, world.run.things.creatures
    run.things.remove(HERO)

    kept = [name for name in book.species if with_hunters or name not in hunters(book)]
    for entity in [entity for entity, each in creatures.items() if each.species not in kept]:
        run.things.remove(entity)

    curves: dict[str, list[int]] = {name: [] for name in kept}
    for _ in range(minutes * SAMPLES_A_MINUTE):
        for _ in range(SAMPLE_SECONDS * SECOND):
            run.clock += 1
            for system in NATURE:
                system(book, world)

        heads = Counter(each.species for each in creatures.values() if each.mood.name != EGG)
        for name in kept:
            curves[name].append(heads[name])
    return curves


def hunters(book: Book) -> dict[str, str]:
    """With their prey."""
    return {
        name: each.diet.food
        for name, each in book.species.items()
        if each.diet.food in book.species
    }


def cycles(curve: Sequence[int]) -> int:
    """Each is two swings, which go in turn up and down."""
    starts = range(len(curve) - SAMPLES_A_MINUTE + 1)
    means = [fmean(curve[start : start + SAMPLES_A_MINUTE]) for start in starts]
    low = high = means[0]
    swings, was_rising = 0, None

    for mean in means:
        low, high = min(low, mean), max(high, mean)
        rises = was_rising is not True and _is_swing(low, mean)
        falls = was_rising is not False and _is_swing(mean, high)
        if rises or falls:
            swings, was_rising, low, high = swings + 1, rises, mean, mean
    return swings // 2


def lag(food: Sequence[int], eater: Sequence[int]) -> tuple[float, int]:
    """The best correlation of the eaters with their food some seconds before, and those seconds."""

    def match(shift: int) -> float:
        try:
            return correlation(food[: len(food) - shift], eater[shift:])
        except StatisticsError:
            return 0

    best = max(range(min(LONGEST_LAG_SAMPLES, len(food) // 2) + 1), key=match)
    return match(best), best * SAMPLE_SECONDS


def boom(curve: Sequence[int]) -> tuple[int, int]:
    """The peak, and the least that comes after it."""
    peak = max(curve)
    return peak, min(curve[curve.index(peak) :])


def summary(book: Book, runs: Sequence[Curves]) -> Rows:
    rows: list[dict[str, str | int | float]] = []
    grazer = next(iter(hunters(book).values()), next(iter(book.species)))
    for name in book.species:
        curves = [run[name] for run in runs]
        counts = [cycles(curve) for curve in curves]
        lags = [lag(run[grazer], run[name]) for run in runs]
        row: dict[str, str | int | float] = {
            "species": name,
            "died out": sum(min(curve) == 0 for curve in curves),
            "fewest": min(map(min, curves)),
            "most": max(map(max, curves)),
            "oscillates": sum(each >= LEAST_CYCLES for each in counts),
            "cycles": f"{min(counts)} to {max(counts)}",
            f"trails {grazer} by": f"{median(seconds for _, seconds in lags):.0f} s",
            "correlation": round(median(match for match, _ in lags), 2),
        }
        rows.append(row)
    return rows


def boom_summary(book: Book, wild: Sequence[Curves], unhunted: Sequence[Curves]) -> Rows:
    rows = []
    for prey in hunters(book).values():
        booms = [boom(run[prey]) for run in unhunted]
        ratios = [peak / max(*run[prey], 1) for (peak, _), run in zip(booms, wild, strict=True)]
        falls = [100 - 100 * trough // max(peak, 1) for peak, trough in booms]
        row = {
            "species": prey,
            "peak": f"{min(booms)[0]} to {max(booms)[0]}",
            "times its highest with predators": f"{min(ratios):.1f} to {max(ratios):.1f}",
            "then falls by": f"{min(falls)}% to {max(falls)}%",
        }
        rows.append(row)
    return rows


def _is_swing(low: float, high: float) -> bool:
    return high >= SWING_RATIO * low and high - low >= LEAST_SWING
