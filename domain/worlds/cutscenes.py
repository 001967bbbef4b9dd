"""Cutscenes: steps that move the camera and actors, speak, and change the world."""

from collections.abc import Container, Iterator
from typing import Protocol, TypeAlias

from msgspec import Struct

from domain.content import Count, Section, Words
from domain.worlds.geometry import ticks
from domain.worlds.scripts import Listener, Vocabulary


class Step(Section, frozen=True):
    """Its parts start together. It ends once the walk and the wait are over and the line is read.

    The camera stays on what it has been told to `look` at. A `cue` of some `size` is shown `at`
    a place, and the actor who is to `walk` goes `to` one. `wait` is in milliseconds.
    """

    do: str = ""
    look: str = ""
    cue: str = ""
    at: str = ""
    size: Count = 0
    walk: str = ""
    to: str = ""
    wait: Count = 0
    speaker: str = ""
    line: Words | None = None

    @property
    def places(self) -> list[str]:
        return [name for name in (self.look, self.at, self.walk, self.to) if name]


Cutscene: TypeAlias = tuple[Step, ...]


class Troupe(Listener, Protocol):
    """A world, as a cutscene directs it. Actors and places go by names of the game's own."""

    def show(self, effect: str, at: str, size: int) -> None: ...

    def lead(self, actor: str, to: str) -> bool:
        """One tick's way. Tells whether the actor has arrived."""

    def put(self, actor: str, to: str) -> None: ...


class Playing(Struct, omit_defaults=True):
    """How far a cutscene has got. It is part of the world."""

    step: int = -1
    waited: int = 0
    focus: str = ""

    def is_over(self, cutscene: Cutscene) -> bool:
        return self.step >= len(cutscene)

    def advance(self, cutscene: Cutscene, troupe: Troupe) -> None:
        """One tick."""
        step = cutscene[self.step]
        self.waited += 1
        has_arrived = not step.walk or troupe.lead(step.walk, step.to)
        if has_arrived and step.line is None and self.waited >= ticks(step.wait):
            self.go_on(cutscene, troupe)

    def go_on(self, cutscene: Cutscene, troupe: Troupe, *, is_seen: bool = True) -> None:
        """Ends the present step at once, if there is one, and starts the next."""
        if self.step >= 0 and (ending := cutscene[self.step]).walk:
            troupe.put(ending.walk, ending.to)

        self.step, self.waited = self.step + 1, 0
        if self.is_over(cutscene):
            return

        step = cutscene[self.step]
        self.focus = step.look or self.focus
        troupe.carry_out(step.do)
        if step.cue and is_seen:
            troupe.show(step.cue, step.at, step.size)

    def skip(self, cutscene: Cutscene, troupe: Troupe) -> None:
        """Leaves the world as watching would have."""
        while not self.is_over(cutscene):
            self.go_on(cutscene, troupe, is_seen=False)


def cutscene_faults(
    cutscene: Cutscene, vocabulary: Vocabulary, places: Container[str], effects: Container[str]
) -> Iterator[str]:
    if not cutscene:
        yield "it has no steps"

    for number, step in enumerate(cutscene, start=1):
        faults = list(vocabulary.faults(do=step.do, speaker=step.speaker))
        faults += [f'there is no "{name}" there' for name in step.places if name not in places]
        if step.cue and step.cue not in effects:
            faults.append(f'there is no effect "{step.cue}"')

        for first, second in (("walk", "to"), ("cue", "at")):
            if bool(getattr(step, first)) != bool(getattr(step, second)):
                faults.append(f"`{first}` and `{second}` go together")
        yield from (f"step {number}: {fault}" for fault in faults)
