"""One action in the making: the deed that was asked for, and the events that it gives."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from domain.actions import Range
from domain.games.wayfarer import events
from domain.games.wayfarer.environment.model import Hazard
from domain.games.wayfarer.events import Reason, WayfarerEvent
from domain.games.wayfarer.evolving import evolve
from domain.games.wayfarer.state import State
from domain.games.wayfarer.world import World
from domain.ledger import BaseLedger
from domain.messages import Message
from domain.randomness import Random

MOST_STANDING = 100


class Turn(BaseLedger[State, WayfarerEvent]):
    """Its helpers keep each amount within what the ship can give or take."""

    def __init__(self, world: World, state: State, random: Random) -> None:
        super().__init__(state, evolve)
        self.world = world
        self.random = random

    def pay(self, reason: Reason, credits: int) -> None:
        if credits := max(credits, -self.state.credits):
            self.add(events.Paid(reason, credits))

    def stow(self, good: str, tonnes: int) -> None:
        if tonnes := min(max(tonnes, -self.state.cargo.get(good, 0)), self.state.room):
            self.add(events.Stowed(good, tonnes))

    def mend(self, points: int, causes: tuple[Hazard, ...] = ()) -> None:
        """Only a fight can take the last point."""
        ship = self.state.ship
        if points := min(max(points, 1 - ship.plating), ship.damage):
            self.add(events.Plated(points, causes))

    def esteem(self, faction: str, change: int) -> None:
        before = self.state.standing.get(faction, 0)
        if change := min(max(before + change, -MOST_STANDING), MOST_STANDING) - before:
            self.add(events.Esteemed(faction, change))


class Deed(Struct, frozen=True):
    """Legal unless it has an `obstacle`. With `most`, `run` takes an amount after the turn."""

    action: str
    run: Callable[..., object]
    obstacle: Message | None = None
    most: int | None = None

    @property
    def listed(self) -> str:
        return self.action if self.most is None else str(Range(self.action, 1, self.most))


def first_obstacle(*obstacles: Message | Literal[False] | None) -> Message | None:
    return next((obstacle for obstacle in obstacles if obstacle), None)


def unaffordable(state: State, price: int) -> Message | None:
    if price <= state.credits:
        return None
    return Message("too-dear", price=price, credits=state.credits)
