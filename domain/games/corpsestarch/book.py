"""All the content files as one book, checked for names that lead nowhere."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from domain.content import Content, ContentError, parse_content
from domain.games.corpsestarch.shapes import (
    ARREST,
    TALLIES,
    Caller,
    Chapter,
    Deck,
    Entry,
    Expedition,
    Numbers,
    Outcome,
    Producer,
    Upgrade,
)
from domain.ids import by_id, require_own_ids, unknown_names

MAIN_FILE = "corpsestarch.toml"
FEATURES = ("eat", "office", "quota")


@dataclass(frozen=True, eq=False)
class Book:
    """`callers` include the expeditions. `unfolding` is all that appears once its needs are met."""

    numbers: Numbers
    entries: dict[str, Entry]
    producers: dict[str, Producer]
    upgrades: dict[str, Upgrade]
    expeditions: dict[str, Expedition]
    callers: dict[str, Caller]
    decks: dict[str, Deck]
    unfolding: tuple[Entry, ...]


def read_book(content: Content) -> Book:
    numbers = parse_content(content, MAIN_FILE, Numbers)
    if sorted(feature.id for feature in numbers.features) != sorted(FEATURES):
        raise ContentError(MAIN_FILE, f"`features` must be exactly: {', '.join(FEATURES)}")

    filed: list[tuple[str, Entry | Deck]] = [(MAIN_FILE, each) for each in numbers.features]
    for file in sorted(set(content) - {MAIN_FILE}):
        chapter = parse_content(content, file, Chapter)
        wares: list[Entry | Deck] = [*chapter.producers, *chapter.upgrades]
        people: list[Entry | Deck] = [*chapter.expeditions, *chapter.callers, *chapter.decks]
        filed += [(file, each) for each in wares + people]

    entries = by_id(filed, Entry)
    book = Book(
        numbers=numbers,
        entries=entries,
        producers=by_id(filed, Producer),
        upgrades=by_id(filed, Upgrade),
        expeditions=by_id(filed, Expedition),
        callers=by_id(filed, Caller),
        decks=by_id(filed, Deck),
        unfolding=tuple(filter(_unfolds, entries.values())),
    )
    _check(book, filed)
    return book


def outcomes_of(caller: Caller) -> list[Outcome]:
    return [each for choice in caller.choices for each in (choice.win, choice.lose) if each]


def _unfolds(entry: Entry) -> bool:
    if entry.retired:
        return False
    if isinstance(entry, Caller):
        return not (entry.deck or entry.summoned)
    return not (isinstance(entry, Upgrade) and entry.source == "found")


def _check(book: Book, filed: list[tuple[str, Entry | Deck]]) -> None:
    if ARREST not in book.callers:
        raise ContentError(MAIN_FILE, f"`callers` must include {ARREST!r} in some file")

    outcomes = [each for caller in book.callers.values() for each in outcomes_of(caller)]
    marks = {*book.upgrades, *book.callers, *(mark for each in outcomes for mark in each.grants)}
    require_own_ids(filed, TALLIES)

    for file, entry in filed:
        for field, names, known in _references(book, entry, marks):
            if fault := next(unknown_names(field, filter(None, names), known), None):
                raise ContentError(file, f"{entry.id}: {fault}")


def _references(
    book: Book, entry: Entry | Deck, marks: set[str]
) -> Iterator[tuple[str, Collection[str], Collection[str]]]:
    """A field, the names that it holds, and those that it may hold."""
    counted = {*TALLIES, *book.producers}
    yield "needs.has", entry.needs.has, marks
    yield "needs.lacks", entry.needs.lacks, marks
    yield "needs.count", entry.needs.count, counted

    if isinstance(entry, Producer | Upgrade):
        yield "bonuses.of", [bonus.of for bonus in entry.bonuses], book.producers
        yield "bonuses.per", [bonus.per for bonus in entry.bonuses], counted
    if isinstance(entry, Upgrade):
        yield "summons", [entry.summons], book.callers
    if isinstance(entry, Caller):
        yield "deck", [entry.deck], book.decks
        for outcome in outcomes_of(entry):
            yield "summons", [outcome.summons], book.callers
            yield "count", outcome.count, counted - {"suspicion"}
