"""Conditions and effects, written as short lines that fit a TOML field or a Tiled property.

    when = "met-ferryman, not crossed, coin >= 3"
    do = "take 3 coin, set crossed"

A condition tests facts, which are counts by name. What an effect's verbs mean is up to the game.
"""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Protocol, TypeAlias

Facts: TypeAlias = Mapping[str, int]

ALWAYS = "always"
NAME = r"[a-z][a-z0-9-]*"
TEST = re.compile(rf"not ({NAME})|({NAME})(?: ?(>=|<) ?([0-9]{{1,9}}))?")
ORDER = re.compile(rf"({NAME})(?: ([0-9]{{1,9}}))?(?: ({NAME}))?")


class ScriptError(ValueError):
    pass


class Threshold(NamedTuple):
    """A fact must have reached the amount, or must not have."""

    fact: str
    amount: int
    is_reached: bool


class Order(NamedTuple):
    verb: str
    amount: int
    name: str


class Listener(Protocol):
    """A world, as dialogues and cutscenes know it."""

    @property
    def facts(self) -> Facts: ...

    def carry_out(self, effects: str) -> None: ...


def holds(condition: str, facts: Facts) -> bool:
    return all(
        (facts.get(fact, 0) >= amount) == is_reached
        for fact, amount, is_reached in thresholds(condition)
    )


@cache
def thresholds(condition: str) -> tuple[Threshold, ...]:
    found = []
    for clause in _clauses(condition):
        test = TEST.fullmatch(clause)
        if test is None:
            raise ScriptError(f'"{clause}" is not like "x", "not x", "x >= 2" or "x < 2"')

        absent, fact, comparison, amount = test.groups()
        if absent:
            found.append(Threshold(absent, 1, is_reached=False))
        elif clause != ALWAYS:
            found.append(Threshold(fact, int(amount or 1), is_reached=comparison != "<"))
    return tuple(found)


@cache
def orders(effects: str) -> tuple[Order, ...]:
    found = []
    for clause in _clauses(effects):
        order = ORDER.fullmatch(clause)
        if order is None:
            raise ScriptError(f'"{clause}" is not like "verb", "verb x" or "verb 2 x"')
        found.append(Order(order[1], int(order[2] or 1), order[3] or ""))
    return tuple(found)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """What scripts may name. Each verb has the names that it takes, with "" for none."""

    facts: Container[str]
    verbs: Mapping[str, Container[str]]
    speakers: Container[str] = ()

    def faults(self, *, when: str = "", do: str = "", speaker: str = "") -> Iterator[str]:
        try:
            tests, wishes = thresholds(when), orders(do)
        except ScriptError as error:
            yield str(error)
            return

        yield from (f'there is no "{test.fact}"' for test in tests if test.fact not in self.facts)
        for verb, _, name in wishes:
            if verb not in self.verbs:
                yield f'"{verb}" is none of {", ".join(self.verbs)}'
            elif name not in self.verbs[verb]:
                yield f'there is no "{name}" to {verb}'

        if speaker and speaker not in self.speakers:
            yield f'there is no speaker "{speaker}"'


def _clauses(line: str) -> list[str]:
    return [" ".join(clause.split()) for clause in line.lower().split(",") if clause.strip()]
