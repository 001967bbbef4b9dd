"""Scores that say how sure they are."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float


def wilson_interval(points: float, games: int) -> Estimate:
    share = points / games
    weight = Z_95**2 / games
    centre = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Estimate(share, max(centre - reach, 0), min(centre + reach, 1))


def mean_interval(samples: Sequence[float]) -> Estimate:
    mean = fmean(samples)
    reach = Z_95 * stdev(samples) / math.sqrt(len(samples))
    return Estimate(mean, mean - reach, mean + reach)
