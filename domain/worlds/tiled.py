"""Maps as the Tiled editor saves them in JSON, since its version 1.2.

A tile or an object is known by its class, in lower case; images and flips mean nothing here.
Layers that are hidden in the editor count like any other.
"""

import base64
import posixpath
import struct
import zlib
from collections.abc import Iterator
from math import ceil, floor
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from domain.content import Content, ContentError
from domain.worlds import tiled_format as saved
from domain.worlds.geometry import Cell

Shape = TypeVar("Shape", bound=Struct)
Properties: TypeAlias = dict[str, Any]

LONGEST_SIDE = 128

# The top four bits of a tile's number are flips and turns.
TILE_BITS = 0x0FFF_FFFF
WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}


class Layer(Struct, frozen=True):
    """The class of each tile, row after row, with "" where there is none."""

    name: str
    tiles: list[str]
    properties: Properties


class Placed(Struct, frozen=True):
    """An object. A rectangle has the cells whose middles it covers, and any other has one.

    One with no name goes by its number. `label` is for messages.
    """

    name: str
    kind: str
    cells: tuple[Cell, ...]
    properties: Properties
    label: str


class TileMap(Struct, frozen=True):
    """Layers are from the bottom up. They and their objects inherit their groups' properties."""

    width: int
    height: int
    layers: list[Layer]
    objects: list[Placed]
    properties: Properties


class _Tile(Struct, frozen=True):
    kind: str
    properties: Properties
    alignment: str


def read_map(content: Content, file: str) -> TileMap:
    return _Reader(content, file).read()


class _Reader:
    def __init__(self, content: Content, file: str) -> None:
        self._content, self._file = content, file
        self._map = _decoded(content, file, saved.Map)
        self._tiles: dict[int, _Tile] = {}
        self._names: dict[int, str] = {}

    def read(self) -> TileMap:
        whole = self._map
        self._refuse(whole.unsupported(), "the map")
        if max(whole.width, whole.height) > LONGEST_SIDE:
            raise self._error("the map", f"a side may have {LONGEST_SIDE} tiles at most")

        for tileset in whole.tilesets:
            self._add_tileset(tileset)

        flat = list(self._flattened(whole.layers, {}))
        self._names = {each.id: each.own_name for layer, _ in flat for each in layer.objects}

        layers, objects = [], []
        for layer, properties in flat:
            if layer.type == "tilelayer":
                layers.append(Layer(layer.name, self._classes(layer), properties))
            objects += [self._placed(each, layer.name, properties) for each in layer.objects]
        return TileMap(whole.width, whole.height, layers, objects, whole.values)

    def _add_tileset(self, tileset: saved.Tileset) -> None:
        first, where = tileset.firstgid, f'tileset "{tileset.source or tileset.name}"'
        self._refuse(tileset.unsupported(), where)

        if tileset.source:
            beside = posixpath.join(posixpath.dirname(self._file), tileset.source.lower())
            file = posixpath.normpath(beside)
            if file not in self._content:
                raise self._error(where, f"there is no {file} among the content")
            tileset = _decoded(self._content, file, saved.Tileset)

        for tile in tileset.tiles:
            self._tiles[first + tile.id] = _Tile(tile.kind, tile.values, tileset.objectalignment)

    def _flattened(
        self, layers: list[saved.Layer], inherited: Properties
    ) -> Iterator[tuple[saved.Layer, Properties]]:
        for layer in layers:
            self._refuse(layer.unsupported(), f'layer "{layer.name}"')
            properties = inherited | layer.values
            yield layer, properties
            yield from self._flattened(layer.layers, properties)

    def _classes(self, layer: saved.Layer) -> list[str]:
        where, count = f'layer "{layer.name}"', self._map.width * self._map.height
        try:
            numbers = _numbers(layer, count)
        except (ValueError, zlib.error, struct.error) as error:
            raise self._error(where, f"its data cannot be read: {error}") from None
        if len(numbers) != count:
            amount = "more" if len(numbers) > count else "fewer"
            raise self._error(where, f"it has {amount} tiles than the map")

        kinds = {0: ""}
        for number in sorted(set(numbers) - {0}):
            tile = self._tiles.get(number & TILE_BITS)
            if tile is None or not tile.kind:
                y, x = divmod(numbers.index(number), self._map.width)
                raise self._error(where, f"the tile at {x}, {y} has no class in its tileset")
            kinds[number] = tile.kind
        return [kinds[number] for number in numbers]

    def _placed(self, thing: saved.Object, layer: str, inherited: Properties) -> Placed:
        where = f'layer "{layer}", object "{thing.own_name}"'
        self._refuse(thing.unsupported(), where)

        tile = self._tiles.get(thing.gid & TILE_BITS, _Tile("", {}, ""))
        kind = thing.kind or tile.kind
        if not kind:
            raise self._error(where, "it has no class")

        columns, rows = self._span(thing, tile)
        if min(columns.start, rows.start) < 0 or self._reaches_outside(columns, rows):
            raise self._error(where, "it lies outside the map")

        cells = tuple((x, y) for y in rows for x in columns)
        properties = tile.properties | inherited | thing.values | self._links(thing, where)
        return Placed(thing.own_name, kind, cells, properties, where)

    def _links(self, thing: saved.Object, where: str) -> Properties:
        """A property that points at an object gives that object's name."""
        names = self._names | {0: ""}
        try:
            return {
                each.key: names[each.value] for each in thing.properties if each.type == "object"
            }
        except KeyError as error:
            raise self._error(where, f"it points at object {error}, which is gone") from None

    def _reaches_outside(self, columns: range, rows: range) -> bool:
        return columns.stop > self._map.width or rows.stop > self._map.height

    def _span(self, thing: saved.Object, tile: _Tile) -> tuple[range, range]:
        # An isometric map measures both of its axes in tile heights.
        down = self._map.tileheight
        across = down if self._map.is_isometric else self._map.tilewidth
        x, y = thing.x / across, thing.y / down
        if not thing.gid:
            return _covered(x, thing.width / across), _covered(y, thing.height / down)

        right, below = self._to_feet(thing, tile.alignment)
        if self._map.is_isometric:
            right, below = below + right, below - right
        return _covered(x + right, 0), _covered(y + below, 0)

    def _to_feet(self, thing: saved.Object, alignment: str) -> tuple[float, float]:
        """From a tile object's anchor to the middle of the cell that it seems to stand on."""
        usual = "bottom" if self._map.is_isometric else "bottomleft"
        from_left, from_top = saved.ANCHORS.get(alignment, saved.ANCHORS[usual])
        right = (0.5 - from_left) * thing.width / self._map.tilewidth
        below = (1 - from_top) * thing.height / self._map.tileheight - 0.5
        return right, below

    def _refuse(self, features: Iterator[str], where: str) -> None:
        for feature in features:
            raise self._error(where, f"not supported: {feature}")

    def _error(self, where: str, cause: str) -> ContentError:
        return ContentError(self._file, f"{where}: {cause}")


def _decoded(content: Content, file: str, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(content[file], type=shape)
    except msgspec.DecodeError as error:
        raise ContentError(file, str(error).replace("`$.", "`")) from None


def _numbers(layer: saved.Layer, count: int) -> list[int]:
    if isinstance(layer.data, list):
        return layer.data

    data = base64.b64decode(layer.data)
    if layer.compression:
        # One tile too many shows that there are, however far the rest would unpack.
        data = zlib.decompressobj(WINDOW_BITS[layer.compression]).decompress(data, 4 * count + 4)
    return [number for (number,) in struct.iter_unpack("<I", data)]


def _covered(start: float, length: float) -> range:
    """The cells whose middles lie in a stretch, or else the one that holds its own middle."""
    middle = floor(start + length / 2)
    return range(ceil(start - 0.5), ceil(start + length - 0.5)) or range(middle, middle + 1)
