"""Dialogue graphs. A world keeps only the id of the node that is being read."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from domain.content import Id, Words
from domain.worlds.scripts import Facts, Listener, Vocabulary, holds, thresholds

END = ""


class Choice(Words, frozen=True):
    when: str = ""
    do: str = ""
    then: str = END


class Node(Words, frozen=True):
    """A dialogue begins at the first node whose `opens` holds. Reaching one does its `do`."""

    speaker: str = ""
    opens: str | None = None
    do: str = ""
    then: str = END
    choices: tuple[Choice, ...] = ()

    @property
    def ways_on(self) -> list[str]:
        return [choice.then for choice in self.choices] or [self.then]

    def offered(self, facts: Facts) -> list[Choice]:
        return [choice for choice in self.choices if holds(choice.when, facts)]


Dialogue: TypeAlias = dict[Id, Node]


def begin(dialogue: Dialogue, listener: Listener) -> str:
    openings = _openings(dialogue).items()
    first = next(name for name, condition in openings if holds(condition, listener.facts))
    return _reach(dialogue, first, listener)


def go_on(dialogue: Dialogue, at: str, listener: Listener, choice: int = 0) -> str:
    """The next node, or END. `choice` counts from 0 among those that are offered."""
    node = dialogue[at]
    if not node.choices:
        return _reach(dialogue, node.then, listener)

    chosen = node.offered(listener.facts)[choice]
    listener.carry_out(chosen.do)
    return _reach(dialogue, chosen.then, listener)


def effects_in(dialogue: Dialogue) -> Iterator[str]:
    for node in dialogue.values():
        yield node.do
        yield from (choice.do for choice in node.choices)


def dialogue_faults(dialogue: Dialogue, vocabulary: Vocabulary) -> list[str]:
    """Without any, it can always begin, be read to an end, and has no node in vain."""
    faults = [
        f"{name}: {fault}"
        for name, node in dialogue.items()
        for fault in _node_faults(dialogue, node, vocabulary)
    ]
    return faults or list(_graph_faults(dialogue))


def _reach(dialogue: Dialogue, name: str, listener: Listener) -> str:
    if name != END:
        listener.carry_out(dialogue[name].do)
    return name


def _openings(dialogue: Dialogue) -> dict[str, str]:
    return {name: node.opens for name, node in dialogue.items() if node.opens is not None}


def _node_faults(dialogue: Dialogue, node: Node, vocabulary: Vocabulary) -> Iterator[str]:
    yield from vocabulary.faults(when=node.opens or "", do=node.do, speaker=node.speaker)
    for choice in node.choices:
        yield from vocabulary.faults(when=choice.when, do=choice.do)

    if node.choices and node.then:
        yield "it has both `choices` and `then`"
    for name in node.ways_on:
        if name != END and name not in dialogue:
            yield f'there is no node "{name}"'


def _graph_faults(dialogue: Dialogue) -> Iterator[str]:
    openings = _openings(dialogue)
    sure = next((name for name, opens in openings.items() if not thresholds(opens)), None)
    if sure is None:
        yield 'no node has opens = "always"'
        return

    names = list(openings)
    ways = {name: node.ways_on for name, node in dialogue.items()}
    reached = _spread(names[: names.index(sure) + 1], ways)

    sure_ways = {name: _sure_ways(node) for name, node in dialogue.items()}
    for name in dialogue:
        if name not in reached:
            yield f"{name}: nothing leads to it"
        elif END not in _spread([name], sure_ways):
            yield f"{name}: no way leads from it to an end whatever the facts"


def _sure_ways(node: Node) -> list[str]:
    if node.choices:
        return [choice.then for choice in node.choices if not thresholds(choice.when)]
    return [node.then]


def _spread(starts: Iterable[str], ways: Mapping[str, list[str]]) -> set[str]:
    found, frontier = set(), list(starts)
    while frontier:
        name = frontier.pop()
        if name not in found:
            found.add(name)
            frontier += ways.get(name, ())
    return found
