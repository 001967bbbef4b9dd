"""Searches the level curve and the upgrades' prices, by playing each candidate.

Prices change the order of play, and so every other payback and the time to prestige. Each round
therefore moves all of them towards their targets at once, and the best candidate played wins.
"""

from dataclasses import replace
from math import log
from statistics import geometric_mean

from domain.content import Content
from domain.games.idle.book import BALANCE_FILE, Book
from domain.games.idle.shapes import Balance, Curve
from domain.games.idle.study.targets import (
    MOST_IDLE,
    PAYBACK_MINUTES,
    PRESTIGE_HOURS,
    Measure,
    measure,
)
from domain.studies import Brief

ROUNDS = 6
SEEDS = 3
HOURS = 2 * PRESTIGE_HOURS[1]

# The middles of the targets, as far from either end by ratio.
BEST_MINUTES = geometric_mean(PAYBACK_MINUTES)
BEST_HOURS = geometric_mean(PRESTIGE_HOURS)

# Only part of the time goes on levels, so the curve must move by more than the time is to.
CURVE_LEVERAGE = 1.5
LONGEST_STRIDE = 4
IDLE_MARGIN = 0.05


def tune(book: Book, brief: Brief) -> Content:
    balance, tried = book.balance, []
    for _ in range(brief.runs or ROUNDS):
        candidate = replace(book, balance=balance)
        seeds = [f"{brief.seed}-tuning-{number}" for number in range(SEEDS)]
        measures = [measure(candidate, seed, HOURS, islands=1) for seed in seeds]

        tried.append(
            (sum(each.misses for each in measures), sum(map(_distance, measures)), balance)
        )
        balance = Balance(_curve(balance.curve, measures), _prices(balance.prices, measures))

    *_, best = min(tried, key=lambda attempt: attempt[:2])
    return {BALANCE_FILE: _text(best)}


def _hours(found: Measure) -> float:
    return found.prestige_hours or HOURS


def _distance(found: Measure) -> float:
    strays = [log(each / BEST_MINUTES) for each in found.payback_minutes.values() if each]
    return log(_hours(found) / BEST_HOURS) ** 2 + max((each**2 for each in strays), default=0)


def _curve(curve: Curve, measures: list[Measure]) -> Curve:
    """A shorter game has the same decisions in less time, which is the cure for idleness."""
    hours = geometric_mean(map(_hours, measures))
    busy = 1 - max(each.run.idle_share() for each in measures)
    lively = hours * busy / (1 - MOST_IDLE + IDLE_MARGIN)
    wanted = max(min(BEST_HOURS, lively), PRESTIGE_HOURS[0] * (1 + IDLE_MARGIN))

    scale = min((wanted / hours) ** CURVE_LEVERAGE, LONGEST_STRIDE)
    return Curve(_tidy(curve.first * scale), _tidy(curve.growth * scale))


def _prices(prices: dict[str, int], measures: list[Measure]) -> dict[str, int]:
    tuned = dict(prices)
    for name in prices:
        gains = [each.paybacks[name].gain for each in measures if name in each.paybacks]
        if gains and min(gains) > 0:
            tuned[name] = _tidy(geometric_mean(gains) * BEST_MINUTES)
    return tuned


def _tidy(amount: float) -> int:
    """Two significant digits."""
    return max(round(float(f"{amount:.2g}")), 1)


def _text(balance: Balance) -> str:
    lines = [
        "# Written by `bunker-server sim idle --autotune`. docs/idle.md explains each field.",
        "",
        "[curve]",
        f"first = {balance.curve.first}",
        f"growth = {balance.curve.growth}",
        "",
        "[prices]",
        *(f"{name} = {price}" for name, price in balance.prices.items()),
    ]
    return "\n".join(lines) + "\n"
