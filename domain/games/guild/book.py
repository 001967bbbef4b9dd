"""All the content files as one book."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from domain.content import Content, Words, parse_content
from domain.games.guild.shapes import (
    Chapter,
    Encounter,
    Entry,
    FoeKind,
    Gear,
    Kind,
    Numbers,
    Preset,
    RelicKind,
    Tale,
)
from domain.randomness import Random

MAIN_FILE = "guild.toml"

EntryT = TypeVar("EntryT", bound=Entry)


@dataclass(frozen=True, eq=False)
class Book:
    """A run may name an id that today's content lacks: `kind` and `preset` stand in for it."""

    numbers: Numbers
    chapters: dict[str, Chapter]
    relics: dict[str, RelicKind]
    foes: dict[str, FoeKind]
    encounters: dict[str, Encounter]
    items: dict[str, Gear]
    banners: dict[str, Gear]
    tales: dict[str, Tale]
    names: dict[str, Words]

    def kind(self, name: str) -> Kind:
        return self.relics.get(name) or self.foes.get(name) or self.numbers.vessels.clay

    def presets(self, relic: str) -> tuple[Preset, ...]:
        return self.relics[relic].presets if relic in self.relics else ()

    def preset(self, relic: str, name: str) -> Preset | None:
        """A vessel that was given no orders follows its relic's first."""
        presets = self.presets(relic)
        return next((each for each in presets if each.id == name), next(iter(presets), None))


def read_book(content: Content) -> Book:
    numbers = parse_content(content, MAIN_FILE, Numbers)
    files = sorted(set(content) - {MAIN_FILE})
    chapters = {file: parse_content(content, file, Chapter) for file in files}
    read = chapters.values()

    return Book(
        numbers=numbers,
        chapters=chapters,
        relics=_by_id(chapter.relics for chapter in read),
        foes=_by_id(chapter.foes for chapter in read),
        encounters=_by_id(chapter.encounters for chapter in read),
        items=_by_id(chapter.items for chapter in read),
        banners=_by_id(chapter.banners for chapter in read),
        tales=_by_id(chapter.tales for chapter in read),
        names={each.id: each.name for chapter in read for each in entries_of(chapter)},
    )


def entries_of(chapter: Chapter) -> list[Entry | Preset]:
    presets = [preset for relic in chapter.relics for preset in relic.presets]
    fighting: list[Entry | Preset] = [*chapter.relics, *presets, *chapter.foes, *chapter.encounters]
    return [*fighting, *chapter.items, *chapter.banners, *chapter.tales]


def in_use(entries: Mapping[str, EntryT], but: Iterable[str] = ()) -> list[EntryT]:
    left_out = set(but)
    return [each for each in entries.values() if not each.retired and each.id not in left_out]


def draw(random: Random, entries: Sequence[EntryT], count: int) -> list[EntryT]:
    """So many different ones by weight, or all if there are fewer."""
    left = list(entries)
    drawn: list[EntryT] = []
    while left and len(drawn) < count:
        drawn.append(random.weighted(left, [each.weight for each in left]))
        left.remove(drawn[-1])
    return drawn


def _by_id(lists: Iterable[Iterable[EntryT]]) -> dict[str, EntryT]:
    return {entry.id: entry for entries in lists for entry in entries}
