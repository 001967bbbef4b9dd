"""Finds what the shapes cannot: names that lead nowhere, and content that would strand a run."""

from collections.abc import Collection, Iterator
from typing import TypeAlias

from domain.content import ContentError
from domain.games.guild import grid
from domain.games.guild.book import MAIN_FILE, Book, entries_of, in_use
from domain.games.guild.naming import RESERVED
from domain.games.guild.nodes import NODES
from domain.games.guild.shapes import Encounter, Entry, Kind, Needs, Preset, Tale, TaleChoice
from domain.ids import require_own_ids, unknown_names

Faults: TypeAlias = Iterator[str]

MOST_FOES = 10


def check(book: Book) -> None:
    filed = [
        (file, each) for file, chapter in book.chapters.items() for each in entries_of(chapter)
    ]
    require_own_ids(filed, [*RESERVED, book.numbers.vessels.clay.id])

    for file, entry in filed:
        if fault := next(_entry_faults(book, entry), None):
            raise ContentError(file, f"{entry.id}: {fault}")

    for faults in (_number_faults(book), _road_faults(book)):
        if fault := next(faults, None):
            raise ContentError(MAIN_FILE, fault)


def _entry_faults(book: Book, entry: Entry | Preset) -> Faults:
    if isinstance(entry, Kind) and entry.ability and entry.ability.effect == "summon":
        yield from unknown_names("ability.summons", [entry.ability.summons], book.foes)
    if isinstance(entry, Encounter):
        yield from unknown_names("foes", entry.foes, book.foes)
        yield from unknown_names("node", [entry.node], ["", *NODES])

        squares = [square for squares in entry.foes.values() for square in squares]
        yield from _misplaced("foes", squares, grid.AWAY)
        if len(squares) > MOST_FOES:
            yield f"`foes` holds more than {MOST_FOES}"
    if isinstance(entry, Tale):
        yield from _tale_faults(book, entry)


def _tale_faults(book: Book, tale: Tale) -> Faults:
    for choice in tale.choices:
        yield from unknown_names("needs.relic", [choice.needs.relic], ["", *book.relics])
        if (choice.mishap is None) != (choice.luck == 100):
            yield "`luck` and `mishap` go together"

        for outcome in filter(None, (choice.outcome, choice.mishap)):
            yield from unknown_names("item", [outcome.item], ["", "any", *book.items])
            yield from unknown_names("banner", [outcome.banner], ["", "any", *book.banners])

    if not any(map(_is_free, tale.choices)):
        yield "`choices` must have one that needs and spends nothing"


def _is_free(choice: TaleChoice) -> bool:
    outcome = choice.outcome
    spends = outcome.gold < 0 or outcome.lose_relic or outcome.lose_item
    return choice.needs == Needs() and not spends


def _number_faults(book: Book) -> Faults:
    numbers = book.numbers
    yield from unknown_names("start.relics", numbers.start.relics, book.relics)
    yield from unknown_names("start.picks", numbers.start.picks, numbers.spoils)
    yield from _misplaced("start.squares", numbers.start.squares, grid.HOME)

    if not in_use(book.relics):
        yield "`relics` must have one that is not retired, in some file"
    if not any(numbers.shop.ranks):
        yield "`shop.ranks` are all 0"
    if numbers.vessels.most_cracks * numbers.vessels.crack >= 100:
        yield "`vessels.crack` leaves a vessel with `most_cracks` no health"

    for name, spoils in numbers.spoils.items():
        if not any(spoils.ranks):
            yield f"`spoils.{name}.ranks` are all 0"
        if spoils.gold[0] > spoils.gold[1]:
            yield f"`spoils.{name}.gold` must give the least first"


def _road_faults(book: Book) -> Faults:
    lessons, floors = book.numbers.prologue.lessons, book.numbers.act.floors
    stops = [("prologue.lessons", at, each.node, each.topic) for at, each in enumerate(lessons, 1)]
    stops += [("act.floors", at, node, "") for at, bag in enumerate(floors, 1) for node in bag]

    for field, floor, node, topic in stops:
        yield from unknown_names(field, [node], NODES)
        if lack := NODES[node].lacks(book, floor, topic):
            yield f"`{field}`: the {node} of floor {floor} lacks {lack}"


def _misplaced(field: str, names: Collection[str], side: tuple[int, ...]) -> Faults:
    for name in names:
        if grid.BY_NAME.get(name) not in side:
            first, last = grid.NAMES[side[0]], grid.NAMES[side[-1]]
            yield f"`{field}`: {name!r} is not a square from {first} to {last}"
    if len(set(names)) < len(names):
        yield f"`{field}` uses a square twice"
