"""Quests keep no state: the stage that one has reached follows from the facts."""

from typing import Annotated

from msgspec import Meta

from domain.content import Count, Id, Section, Words
from domain.worlds.scripts import Facts, holds


class Stage(Section, frozen=True):
    """One without a `goal` is an end.

    The marker leads to what is `at`: one thing, like "ponds/lever", or all of a look. The goal
    may show how many `of` the facts in `counts` there are.
    """

    id: Id
    entry: Words
    when: str = ""
    goal: Words | None = None
    at: str = ""
    counts: tuple[Id, ...] = ()
    of: Count = 0


class Quest(Section, frozen=True):
    name: Words
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]

    def reached(self, facts: Facts) -> Stage | None:
        """The last stage whose condition holds."""
        return next((each for each in reversed(self.stages) if holds(each.when, facts)), None)

    def stage(self, name: str) -> Stage:
        return next(each for each in self.stages if each.id == name)
