"""Makes the book from the content files, and refuses any that it could not be played with."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from domain.content import Content, ContentError, Section, parse_content
from domain.games.synthesis.book import Book
from domain.games.synthesis.book.checks import flaws_of, flaws_of_whole
from domain.games.synthesis.book.looks import Drawing, Figure, Flourish
from domain.games.synthesis.book.matter import Compound, Element, WrittenReaction
from domain.games.synthesis.book.nature import Species
from domain.games.synthesis.book.runs import Bonus, Errand, Lore, Numbers, Plague, School
from domain.games.synthesis.chemistry.matter import Chemistry
from domain.games.synthesis.chemistry.routes import find_routes

MAIN_FILE = "synthesis.toml"


class Chapter(Section, frozen=True):
    """Any file but the main one may add to any list."""

    elements: tuple[Element, ...] = ()
    compounds: tuple[Compound, ...] = ()
    reactions: tuple[WrittenReaction, ...] = ()
    species: tuple[Species, ...] = ()
    schools: tuple[School, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    plagues: tuple[Plague, ...] = ()
    errands: tuple[Errand, ...] = ()
    lore: tuple[Lore, ...] = ()
    tiles: tuple[Figure, ...] = ()
    sprites: tuple[Figure, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    effects: tuple[Flourish, ...] = ()


def read_book(content: Content) -> Book:
    numbers = parse_content(content, MAIN_FILE, Numbers)
    files = sorted(set(content) - {MAIN_FILE})
    chapters = {file: parse_content(content, file, Chapter) for file in files}

    lists: dict[str, dict[str, Any]] = {name: {} for name in Chapter.__struct_fields__}
    chemistry = Chemistry()
    for file, name, entry in _entries(chapters):
        with _blamed_on(file, name, entry):
            _enter(entry, lists[name], chemistry)

    wastes = numbers.wastes
    placed = [wastes.deposits, wastes.in_cradle, *(biome.deposits for biome in wastes.biomes)]
    routes = find_routes(chemistry, [formula for each in placed for formula in each])
    kept = {name: lists[name] for name in lists.keys() & Book.__annotations__}
    book = Book(numbers=numbers, chemistry=chemistry, routes=routes, **kept)

    for flaw in flaws_of_whole(book):
        raise ContentError(MAIN_FILE, flaw)
    for file, name, entry in _entries(chapters):
        for flaw in flaws_of(book, entry):
            raise ContentError(file, f"`{name}` {_key(entry)!r}: {flaw}")
    return book


def _entries(chapters: dict[str, Chapter]) -> Iterator[tuple[str, str, Section]]:
    """List by list, since compounds need all the elements, and reactions all the compounds."""
    for name in Chapter.__struct_fields__:
        for file, chapter in chapters.items():
            yield from ((file, name, entry) for entry in getattr(chapter, name))


def _enter(entry: Section, listed: dict[str, Section], chemistry: Chemistry) -> None:
    if _key(entry) in listed:
        raise ValueError("it is there twice")

    listed[_key(entry)] = entry
    if isinstance(entry, Compound):
        chemistry.add_substance(entry)
    elif isinstance(entry, WrittenReaction):
        chemistry.add_reaction(entry)


def _key(entry: Any) -> str:
    if isinstance(entry, Compound):
        return entry.formula
    return str(entry.gas if isinstance(entry, Plague) else entry.id)


@contextmanager
def _blamed_on(file: str, name: str, entry: Section) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ContentError(file, f"`{name}` {_key(entry)!r}: {error}") from None
