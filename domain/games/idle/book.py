"""All the content files as one book."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from msgspec.structs import astuple

from domain.content import Content, parse_content
from domain.games.idle import shapes
from domain.games.idle.shapes import COMBAT, Entry, Kind, Material, Monster, Recipe
from domain.ids import by_id

RULES_FILE = "idle.toml"
BALANCE_FILE = "idle/balance.toml"

Filed: TypeAlias = list[tuple[str, Entry]]


@dataclass(frozen=True, slots=True)
class Task:
    """Gathering, crafting and fighting in one form. A recipe has no zone."""

    id: str
    kind: Kind
    skill: str
    level: int
    seconds: int
    xp: int
    zone: str = ""
    inputs: dict[str, int] = field(default_factory=dict)
    drops: dict[str, int] = field(default_factory=dict)
    coins: int = 0
    damage: int = 0


@dataclass(frozen=True, eq=False)
class Book:
    """`foods` give their healing, and are in the order in which a fighter eats them.

    `sources` has the task that makes each item, or else the handiest one that drops it.
    """

    rules: shapes.Rules
    balance: shapes.Balance
    filed: Filed
    entries: dict[str, Entry]
    skills: tuple[str, ...]
    zones: dict[str, shapes.Zone]
    items: dict[str, shapes.Item]
    foods: dict[str, int]
    tasks: dict[str, Task]
    sources: dict[str, Task]
    upgrades: dict[str, shapes.Upgrade]
    perks: dict[str, shapes.Perk]
    quests: dict[str, shapes.Quest]


def read_book(content: Content) -> Book:
    rules = parse_content(content, RULES_FILE, shapes.Rules)
    filed: Filed = [(RULES_FILE, skill) for skill in rules.skills]
    for file in sorted(set(content) - {RULES_FILE, BALANCE_FILE}):
        tables = astuple(parse_content(content, file, shapes.Chapter))
        filed += [(file, entry) for table in tables for entry in table]

    items = by_id(filed, shapes.Item)
    cheapest_first = sorted(items.values(), key=lambda item: item.price)
    tasks = {task.id: task for task in _tasks(filed)}
    return Book(
        rules=rules,
        balance=parse_content(content, BALANCE_FILE, shapes.Balance),
        filed=filed,
        entries=by_id(filed, Entry),
        skills=tuple(skill.id for skill in rules.skills),
        zones=by_id(filed, shapes.Zone),
        items=items,
        foods={item.id: item.heals for item in cheapest_first if item.heals},
        tasks=tasks,
        sources=_sources(tasks),
        upgrades=by_id(filed, shapes.Upgrade),
        perks=by_id(filed, shapes.Perk),
        quests=by_id(filed, shapes.Quest),
    )


def _tasks(filed: Filed) -> Iterator[Task]:
    for _, entry in filed:
        if entry.retired or not isinstance(entry, Material | Recipe | Monster):
            continue

        effort = (entry.level, entry.seconds, entry.xp)
        if isinstance(entry, Material):
            yield Task(entry.id, "gather", entry.skill, *effort, entry.zone, drops=entry.drops)
        elif isinstance(entry, Recipe):
            yield Task(entry.id, "craft", entry.skill, *effort, inputs=entry.inputs)
        else:
            spoils = (entry.drops, entry.coins, entry.damage)
            yield Task(entry.id, "fight", COMBAT, *effort, entry.zone, {}, *spoils)


def _sources(tasks: dict[str, Task]) -> dict[str, Task]:
    drops = [(every, item, task) for task in tasks.values() for item, every in task.drops.items()]
    drops.sort(key=lambda drop: drop[0] * drop[2].level, reverse=True)
    made = {task.id: task for task in tasks.values() if task.kind != "fight"}
    return {item: task for _, item, task in drops} | made
