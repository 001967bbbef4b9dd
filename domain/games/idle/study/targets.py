"""What good balance is, and how one run measures against it."""

from dataclasses import dataclass

from domain.games.idle.book import Book
from domain.games.idle.study.payback import Payback, payback
from domain.games.idle.study.playing import Player, Run
from domain.units import HOUR

PRESTIGE_HOURS = (2, 6)
PAYBACK_MINUTES = (3, 15)
MOST_IDLE = 0.6


@dataclass(frozen=True)
class Measure:
    """An upgrade that never came on offer has no payback."""

    run: Run
    paybacks: dict[str, Payback]

    @property
    def prestige_hours(self) -> float | None:
        return self.run.prestiges[0] / HOUR if self.run.prestiges else None

    @property
    def payback_minutes(self) -> dict[str, float | None]:
        upgrades = [each.id for each in self.run.player.book.upgrades.values() if not each.retired]
        measured = {name: each.minutes for name, each in self.paybacks.items()}
        return {name: measured.get(name) for name in upgrades}

    @property
    def stray_upgrades(self) -> list[str]:
        minutes = self.payback_minutes
        return [name for name in minutes if not is_within(minutes[name], PAYBACK_MINUTES)]

    @property
    def misses(self) -> int:
        is_paced = is_within(self.prestige_hours, PRESTIGE_HOURS)
        return (not is_paced) + (self.run.idle_share() > MOST_IDLE) + len(self.stray_upgrades)


def measure(book: Book, seed: str, hours: float, islands: int | None = None) -> Measure:
    run = Run(Player(book, seed)).play(hours * HOUR, islands)
    return Measure(run, {name: payback(book, name, offer) for name, offer in run.offers.items()})


def is_within(value: float | None, bounds: tuple[int, int]) -> bool:
    return value is not None and bounds[0] <= value <= bounds[1]
