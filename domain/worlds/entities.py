"""An entity is a number, and each kind of component is a table keyed by those numbers."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from msgspec import Struct

from domain.worlds.geometry import Cell, Point, cell_of

First = TypeVar("First")
Second = TypeVar("Second")
Subject = TypeVar("Subject")


class Body(Struct, array_like=True):
    x: int
    y: int
    facing: int = 90

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def cell(self) -> Cell:
        return cell_of(self.x, self.y)


class Entities(Struct, kw_only=True, omit_defaults=True):
    """A game's subclass adds its own tables, and nothing else."""

    last: int = 0
    bodies: dict[int, Body] = {}

    def spawn(self, body: Body) -> int:
        self.last += 1
        self.bodies[self.last] = body
        return self.last

    def remove(self, entity: int) -> None:
        for table in self._tables():
            table.pop(entity, None)

    def strays(self) -> list[int]:
        """Entities that have a component and no body."""
        return [entity for table in self._tables() for entity in table if entity not in self.bodies]

    def _tables(self) -> list[dict[int, object]]:
        return [getattr(self, name) for name in self.__struct_fields__ if name != "last"]


def with_both(
    firsts: Mapping[int, First], seconds: Mapping[int, Second]
) -> Iterator[tuple[int, First, Second]]:
    """Oldest first. A system may spawn and remove meanwhile."""
    for entity in list(firsts):
        if entity in firsts and entity in seconds:
            yield entity, firsts[entity], seconds[entity]


class Cooldown(Struct, array_like=True):
    ready_at: int = 0

    def is_ready(self, tick: int) -> bool:
        return tick >= self.ready_at

    def start(self, tick: int, length: int) -> None:
        self.ready_at = tick + length


class Mood(Struct, array_like=True):
    """The state of a machine, and the tick at which it was entered."""

    name: str
    since: int = 0

    def become(self, name: str, tick: int) -> None:
        if name != self.name:
            self.name, self.since = name, tick


class Machine(Generic[Subject]):
    """Each state is a function that acts for a tick, and may name the next state."""

    def __init__(self, **states: Callable[[Subject], str | None]) -> None:
        self.states = states

    def run(self, mood: Mood, subject: Subject, tick: int) -> None:
        if following := self.states[mood.name](subject):
            assert following in self.states, following
            mood.become(following, tick)
