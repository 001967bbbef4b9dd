"""All of the content, read from its files."""

import posixpath
from collections.abc import Iterator
from typing import TypeVar

import msgspec
from msgspec import Struct, field

from domain.content import Content, ContentError, Id, Section, parse_content
from domain.games.meadows.lore.areas import Area, Thing, read_area
from domain.games.meadows.lore.looks import ArtFile, Looks, LooksFile
from domain.games.meadows.lore.numbers import Numbers
from domain.games.meadows.lore.quests import Quest
from domain.worlds.cutscenes import Cutscene
from domain.worlds.dialogue import Dialogue

Entry = TypeVar("Entry")

NUMBERS, LOOKS, ART = "meadows.toml", "meadows/looks.toml", "meadows/art.toml"
STORY, MAPS = "meadows/story/", "meadows/maps/"


class StoryFile(Section, frozen=True):
    talks: dict[Id, Dialogue] = field(default_factory=dict)
    cutscenes: dict[Id, Cutscene] = field(default_factory=dict)
    quests: dict[Id, Quest] = field(default_factory=dict)


class Kind(Struct):
    """Tiled saves maps and tilesets alike as .json, and says here which a file is."""

    type: str = "map"


class Lore:
    """It is read, but not yet known to be sound."""

    def __init__(self, content: Content) -> None:
        self.numbers = parse_content(content, NUMBERS, Numbers)
        drawn, art = parse_content(content, LOOKS, LooksFile), parse_content(content, ART, ArtFile)
        self.looks = Looks(drawn.tiles, drawn.sprites, drawn.effects, art.art)

        self.solid, self.opaque = self.looks.letters("low", "tall"), self.looks.letters("tall")
        self.rustling = "".join(tile.letter for tile in drawn.tiles.values() if tile.rustles)

        # The file of each talk, cutscene, quest and area, by names like "talks.irwin".
        self.files: dict[str, str] = {}
        self.talks: dict[str, Dialogue] = {}
        self.cutscenes: dict[str, Cutscene] = {}
        self.quests: dict[str, Quest] = {}
        self.areas: dict[str, Area] = {}

        for file in sorted(content):
            if file.startswith(STORY) and file.endswith(".toml"):
                self._add_story(file, parse_content(content, file, StoryFile))
            elif file.startswith(MAPS) and not file.endswith(".toml"):
                self._add_map(content, file)
            elif file not in (NUMBERS, LOOKS, ART):
                known = f"{LOOKS}, {ART}, {STORY}*.toml and {MAPS}*.tmj"
                raise ContentError(file, f"this is no content file; those are {known}")

    def thing(self, key: str) -> Thing | None:
        area, _, name = key.partition("/")
        return self.areas[area].things.get(name) if area in self.areas else None

    def all_things(self) -> Iterator[Thing]:
        for area in self.areas.values():
            yield from area.things.values()

    def _add_story(self, file: str, story: StoryFile) -> None:
        self._add(file, "talks", self.talks, story.talks)
        self._add(file, "cutscenes", self.cutscenes, story.cutscenes)
        self._add(file, "quests", self.quests, story.quests)

    def _add_map(self, content: Content, file: str) -> None:
        try:
            kind = msgspec.json.decode(content[file], type=Kind).type
        except msgspec.DecodeError as error:
            raise ContentError(file, str(error)) from None

        if kind != "tileset":
            name = posixpath.splitext(posixpath.basename(file))[0]
            area = read_area(content, file, name, self.looks, self.numbers.foes)
            self._add(file, "maps", self.areas, {name: area})

    def _add(self, file: str, kind: str, known: dict[str, Entry], new: dict[str, Entry]) -> None:
        for name, entry in new.items():
            first = self.files.setdefault(f"{kind}.{name}", file)
            if first != file:
                raise ContentError(file, f"{kind}.{name} is in {first} too")
            known[name] = entry
