"""For a decision whose later events depend on its earlier ones."""

from collections.abc import Callable
from typing import Generic

from domain.game import EventT, StateT


class BaseLedger(Generic[StateT, EventT]):
    """The events of one decision, and the state after them. A game adds its own helpers."""

    def __init__(self, state: StateT, evolve: Callable[[StateT, EventT], StateT]) -> None:
        self.state = state
        self.events: list[EventT] = []
        self._evolve = evolve

    def add(self, *events: EventT) -> None:
        for event in events:
            self.events.append(event)
            self.state = self._evolve(self.state, event)
