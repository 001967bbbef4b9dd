"""Refuses content whose names lead nowhere, or whose quests or recipes go round in a circle."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from domain.content import ContentError
from domain.games.idle import shapes
from domain.games.idle.book import BALANCE_FILE, RULES_FILE, Book
from domain.games.idle.naming import EVERYTHING
from domain.games.idle.shapes import WORK_BONUSES
from domain.ids import require_own_ids


class Reference(NamedTuple):
    field: str
    names: Collection[str]
    allowed: Collection[str]


def checked(book: Book) -> Book:
    require_own_ids(book.filed, EVERYTHING)
    for file, entry in book.filed:
        _check_references(file, f"{entry.id}: ", _references(book, entry))

    _check_references(RULES_FILE, "", _rules_references(book))
    if shapes.COMBAT not in book.skills:
        raise ContentError(RULES_FILE, f"`skills` must include {shapes.COMBAT!r}")

    beginnings = [(task.kind, task.level, task.zone) for task in book.tasks.values()]
    if ("gather", 1, book.rules.keeper.zone) not in beginnings:
        raise ContentError(RULES_FILE, "`keeper.zone` has no material of level 1")

    if unpriced := [name for name in book.upgrades if name not in book.balance.prices]:
        raise ContentError(BALANCE_FILE, f"`prices` lacks the upgrade {unpriced[0]!r}")
    prices = Reference("prices", book.balance.prices, book.upgrades)
    _check_references(BALANCE_FILE, "", [prices])

    _check_circles(book, "after", {name: each.after for name, each in book.quests.items()})
    _check_circles(book, "inputs", {name: each.inputs for name, each in book.tasks.items()})
    return book


def _check_references(file: str, owner: str, references: Iterable[Reference]) -> None:
    for field, names, allowed in references:
        for name in names:
            if name and name not in allowed:
                raise ContentError(file, f"{owner}`{field}` cannot name {name!r}")


def _check_circles(book: Book, field: str, needs: Mapping[str, Collection[str]]) -> None:
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1]
        file = next(file for file, entry in book.filed if entry.id == circle[0])
        raise ContentError(file, f"`{field}` goes in a circle: {', '.join(circle)}") from None


def _rules_references(book: Book) -> Iterator[Reference]:
    open_at_once = [zone.id for zone in book.zones.values() if not (zone.after or zone.retired)]
    yield Reference("keeper.zone", [book.rules.keeper.zone], open_at_once)
    quests = [quest.id for quest in book.quests.values() if not quest.retired]
    yield Reference("prestige.after", [book.rules.prestige.after], quests)
    yield from _bonus_references(book, "prestige.bonuses", book.rules.prestige.bonuses)


def _references(book: Book, entry: shapes.Entry) -> Iterator[Reference]:
    if isinstance(entry, shapes.Item):
        yield from _item_references(book, entry)
    if isinstance(entry, shapes.Material | shapes.Monster):
        # Food that turned up in the middle of a stretch of fights would change what is eaten.
        yield Reference("drops", entry.drops, book.items.keys() - book.foods.keys())
        yield Reference("zone", [entry.zone], book.zones)
    if isinstance(entry, shapes.Zone | shapes.Upgrade | shapes.Perk | shapes.Quest):
        yield from _bonus_references(book, "bonuses", entry.bonuses)

    match entry:
        case shapes.Zone():
            yield Reference("after", [entry.after], book.quests)
            yield Reference("bonuses.kind", [each.kind for each in entry.bonuses], WORK_BONUSES)
        case shapes.Upgrade():
            yield Reference("after", [entry.after], book.quests)
            yield Reference("levels", entry.levels, book.skills)
        case shapes.Quest():
            yield Reference("after", entry.after, book.quests)
            yield Reference("deeds", entry.deeds, book.entries if entry.retired else book.tasks)
            yield Reference("deliver", entry.deliver, book.items)
            yield Reference("items", entry.items, book.items)


def _item_references(book: Book, item: shapes.Item) -> Iterator[Reference]:
    yield Reference("stocked", [item.stocked], book.zones)
    if item.boost:
        yield Reference("boost.kind", [item.boost.kind], WORK_BONUSES)
        yield from _bonus_references(book, "boost", [item.boost])
    if isinstance(item, shapes.Product):
        yield Reference("skill", [item.skill], book.skills)
    if isinstance(item, shapes.Recipe):
        yield Reference("inputs", item.inputs, book.items)


def _bonus_references(
    book: Book, field: str, bonuses: Collection[shapes.Bonus]
) -> Iterator[Reference]:
    for bonus in bonuses:
        skills = book.skills if bonus.kind in WORK_BONUSES else ()
        yield Reference(f"{field}.skill", [bonus.skill], skills)
