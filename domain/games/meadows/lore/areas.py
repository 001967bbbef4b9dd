"""A Tiled map as an area: its ground, the things on it, and where its foes live."""

from collections.abc import Container, Iterable
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from domain.content import Content, ContentError, Line, Percent, Section, Words
from domain.games.meadows.lore.looks import Looks
from domain.worlds.geometry import Cell, Point, middle_of
from domain.worlds.grid import paint
from domain.worlds.tiled import Layer, Placed, Properties, TileMap, read_map

Shape = TypeVar("Shape", bound=Struct)

# The class of an object that is never drawn: a place for cutscenes and patrols, or a trigger.
SPOT = "spot"

# The hero is sprite 1. Things follow, and then foes and their spit.
HERO, FIRST_THING, LAST_THING = 1, 2, 199
MOST_FOES = 40


class MapProperties(Section, frozen=True):
    en: Line
    ru: Line
    fog: Percent = 0
    dark: Percent = 0
    surges: bool = False


class LayerProperties(Section, frozen=True):
    when: str = ""


class Ways(Section, frozen=True):
    """What a thing does. docs/meadows.md explains these properties."""

    on: Literal["use", "step", "resonance"] = "use"
    when: str = ""
    needs: str = ""
    locked: str = ""
    calm: bool = False
    once: bool = False
    spent: str = ""
    cue: str = ""
    do: str = ""
    talk: str = ""
    to: str = ""


class Habits(Section, frozen=True):
    asleep: bool = False
    patrol: str = ""
    when: str = ""
    do: str = ""


class Thing(Struct, frozen=True):
    """Its `key` is like "ponds/chest", and is the fact that it is spent."""

    id: int
    key: str
    label: str
    look: str
    cells: tuple[Cell, ...]
    ways: Ways

    @property
    def cell(self) -> Cell:
        return self.cells[len(self.cells) // 2]

    @property
    def point(self) -> Point:
        return middle_of(self.cell)

    def answers_to(self, name: str) -> bool:
        return name in (self.key, self.look)

    @property
    def is_inert(self) -> bool:
        ways = self.ways
        return not (ways.do or ways.talk or ways.to or ways.cue)


class Lair(Struct, frozen=True):
    label: str
    breed: str
    cell: Cell
    habits: Habits


class Patch(Struct, frozen=True):
    """A tile layer that lies over the ground while its condition holds."""

    label: str
    when: str
    tiles: tuple[tuple[Cell, str], ...]


class Area(Struct, frozen=True):
    """Things and lairs go by their names in the map, or else by their numbers there."""

    file: str
    name: Words
    air: MapProperties
    rows: tuple[str, ...]
    patches: tuple[Patch, ...]
    things: dict[str, Thing]
    lairs: dict[str, Lair]

    def ground(self, patches: Iterable[Patch]) -> tuple[str, ...]:
        rows = list(self.rows)
        for patch in patches:
            for cell, letter in patch.tiles:
                paint(rows, cell, letter)
        return tuple(rows)


def read_area(content: Content, file: str, name: str, looks: Looks, breeds: Container[str]) -> Area:
    tiled = read_map(content, file)
    air = _properties(file, "the map", tiled.properties, MapProperties)
    rows, patches = _ground(file, tiled, looks)
    area = Area(file, Words(air.en, air.ru), air, rows, patches, {}, {})

    for placed in tiled.objects:
        own = placed.name
        if own in area.things or own in area.lairs:
            raise ContentError(file, f"{placed.label}: another object has that name")

        if placed.kind in breeds:
            habits = _properties(file, placed.label, placed.properties, Habits)
            area.lairs[own] = Lair(placed.label, placed.kind, placed.cells[0], habits)
        else:
            area.things[own] = _thing(area, f"{name}/{own}", placed)

    most_things = LAST_THING - FIRST_THING + 1
    if len(area.things) > most_things or len(area.lairs) > MOST_FOES:
        raise ContentError(file, f"a map may have {most_things} things and {MOST_FOES} foes")
    return area


def _thing(area: Area, key: str, placed: Placed) -> Thing:
    ways = _properties(area.file, placed.label, placed.properties, Ways)
    return Thing(FIRST_THING + len(area.things), key, placed.label, placed.kind, placed.cells, ways)


def _ground(file: str, tiled: TileMap, looks: Looks) -> tuple[tuple[str, ...], tuple[Patch, ...]]:
    width, ground, patches = tiled.width, [""] * (tiled.width * tiled.height), []

    for layer in tiled.layers:
        label = f'layer "{layer.name}"'
        letters = _letters(file, label, layer, looks)
        if when := _properties(file, label, layer.properties, LayerProperties).when:
            tiles = [((at % width, at // width), tile) for at, tile in enumerate(letters) if tile]
            patches.append(Patch(label, when, tuple(tiles)))
        else:
            ground = [upper or lower for upper, lower in zip(letters, ground, strict=True)]

    if "" in ground:
        y, x = divmod(ground.index(""), width)
        raise ContentError(file, f"no layer without a `when` has a tile at {x}, {y}")

    rows = ("".join(ground[start : start + width]) for start in range(0, len(ground), width))
    return tuple(rows), tuple(patches)


def _letters(file: str, label: str, layer: Layer, looks: Looks) -> list[str]:
    letters = {"": ""} | {name: tile.letter for name, tile in looks.tiles.items()}
    try:
        return [letters[kind] for kind in layer.tiles]
    except KeyError as error:
        raise ContentError(file, f'{label}: there is no tile "{error.args[0]}"') from None


def _properties(file: str, label: str, properties: Properties, shape: type[Shape]) -> Shape:
    """A new property in Tiled is a string, so "true" and "40" do for a truth and a number."""
    tidy = {
        name: value.strip().lower()
        if isinstance(value, str) and name not in ("en", "ru")
        else value
        for name, value in properties.items()
    }
    try:
        return msgspec.convert(tidy, shape, strict=False)
    except msgspec.ValidationError as error:
        raise ContentError(file, f"{label}: {error}".replace("`$.", "`")) from None
