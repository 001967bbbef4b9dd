"""Reads a script from TOML, and refuses a faulty one by file and node."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, field

from domain.content import Content, ContentError, Section, Words, parse_content
from domain.games.wayfarer.entries import Share, current
from domain.games.wayfarer.numbers import Numbers
from domain.games.wayfarer.quests import soundness
from domain.games.wayfarer.quests.script import START, Choice, Node, Script
from domain.games.wayfarer.quests.terms import Condition, Effect, conditions_in, effects_in
from domain.text import printable, squeezed

CHANGEABLE = ("credits", "fuel", "hull", "days", "contraband")
SHIP_FACTS = ("weapon", "shield", "engine", "scanner", "room", "cargo", "rank")
PLACE_FACTS = ("danger", "local", "nebula", "storm", "belt", "flare")
MOST_DAYS = 100


class WrittenChoice(Words, frozen=True):
    to: str = ""
    otherwise: str = field(default="", name="else")
    chance: Share | None = None
    fight: str = ""
    when: str = field(default="", name="if")
    do: str = ""


class WrittenNode(Words, frozen=True):
    at: str = ""
    do: str = ""
    choices: tuple[WrittenChoice, ...] = ()
    ending: Words | None = None


class WrittenScript(Section, frozen=True):
    title: Words
    nodes: dict[str, Any]
    where: str = ""
    when: str = field(default="", name="if")
    weight: Annotated[int, Meta(ge=1, le=1000)] = 10
    retired: bool = False
    variables: tuple[str, ...] = ()


def load_script(content: Content, file: str, numbers: Numbers, *, is_quest: bool) -> Script:
    written = parse_content(content, file, WrittenScript)
    try:
        script = Reader(numbers, written, is_quest).script()
        soundness.check(script)
    except ValueError as error:
        raise ContentError(file, printable(str(error).replace("`$.", "`"))) from None
    return script


class Reader:
    """An encounter is looser than a quest: a choice or a node may simply end it."""

    def __init__(self, numbers: Numbers, written: WrittenScript, is_quest: bool) -> None:
        self.written = written
        self.is_quest = is_quest
        self.variables = tuple(map(_folded, written.variables))
        self.node_names = [_folded(name) for name in written.nodes]
        self.economies = [each.id for each in current(numbers.economies)]
        self.foes = [each.id for each in numbers.foes]

        goods = [each.id for each in numbers.goods]
        self.spendable = {"credits", "fuel", *goods}
        self.changeable = {*CHANGEABLE, *goods, *(each.id for each in numbers.factions), "local"}
        self.readable = {*self.changeable, *SHIP_FACTS, *PLACE_FACTS}

    def script(self) -> Script:
        written = self.written
        for name in self.readable.intersection(self.variables):
            raise ValueError(f"`variables`: {name!r} already means something else")
        if START not in self.node_names:
            raise ValueError(f"there is no node `{START}`")

        nodes = {}
        for name, fields in zip(self.node_names, written.nodes.values(), strict=True):
            try:
                if name in nodes:
                    raise ValueError("it is written twice")
                nodes[name] = self._node(msgspec.convert(fields, WrittenNode))
            except (ValueError, msgspec.ValidationError) as error:
                raise ValueError(f"node `{name}`: {error}") from None

        return Script(
            title=_tidied(written.title),
            where=_one_of(written.where, self.economies, "where"),
            needs=self._conditions(written.when, ()),
            weight=written.weight,
            retired=written.retired,
            variables=self.variables,
            nodes=nodes,
        )

    def _node(self, node: WrittenNode) -> Node:
        if node.ending and node.choices:
            raise ValueError("an `ending` cannot have `choices`")
        if self.is_quest and not node.ending and not node.choices:
            raise ValueError("a dead end: give it `choices` or an `ending`")
        if node.at and not (self.is_quest and node.choices):
            raise ValueError("only a quest's node with `choices` can wait `at` another system")

        return Node(
            text=_tidied(node),
            at=_one_of(node.at, self.economies, "at"),
            effects=self._effects(node.do),
            choices=tuple(map(self._choice, node.choices)),
            ending=node.ending and _tidied(node.ending),
        )

    def _choice(self, choice: WrittenChoice) -> Choice:
        is_risky = bool(choice.chance or choice.fight)
        if choice.chance and choice.fight:
            raise ValueError("give a choice a `chance` or a `fight`, not both")
        if choice.otherwise and not is_risky:
            raise ValueError("`else` needs a `chance` or a `fight`")
        if self.is_quest and not (choice.to.strip() and (choice.otherwise.strip() or not is_risky)):
            raise ValueError(f"a dead end: {choice.en!r} lacks its `to` or its `else`")

        conditions = self._conditions(choice.when, self.variables)
        effects = self._effects(choice.do)
        costs = [
            Condition(each.name, ">=", -each.amount)
            for each in effects
            if each.name in self.spendable and each.amount < 0
        ]
        return Choice(
            label=_tidied(choice),
            to=_one_of(choice.to, self.node_names, "to"),
            otherwise=_one_of(choice.otherwise, self.node_names, "else"),
            chance=choice.chance,
            fight=_one_of(choice.fight, self.foes, "fight"),
            when=tuple(each for each in conditions if each.name in self.variables),
            needs=(*(each for each in conditions if each.name not in self.variables), *costs),
            effects=effects,
        )

    def _conditions(self, text: str, variables: Iterable[str]) -> tuple[Condition, ...]:
        conditions = conditions_in(text)
        for condition in conditions:
            _one_of(condition.name, self.readable.union(variables), "if")
        return conditions

    def _effects(self, text: str) -> tuple[Effect, ...]:
        effects = effects_in(text)
        for effect in effects:
            _one_of(effect.name, self.changeable.union(self.variables), "do")
            if effect.name == "days" and not 0 < effect.amount <= MOST_DAYS:
                raise ValueError(f"`days` can only be from +1 to +{MOST_DAYS}")
        return effects


def _one_of(name: str, known: Collection[str], key: str) -> str:
    name = _folded(name)
    if name and name not in known:
        raise ValueError(f"`{key}` names {name!r}, which is none of: {', '.join(sorted(known))}")
    return name


def _folded(name: str) -> str:
    return name.strip().lower()


def _tidied(words: Words) -> Words:
    """Line breaks only keep the file readable."""
    return Words(printable(squeezed(words.en)), printable(squeezed(words.ru)))
