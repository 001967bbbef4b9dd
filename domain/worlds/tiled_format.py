"""The fields of Tiled's JSON files that matter here, and the features that are refused."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from domain.content import Positive

# Where a tile object's x and y lie on its picture, as shares of the width and the height.
ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}

OTHER_SHAPES = ("ellipse", "capsule", "polygon", "polyline", "text")


class Property(Struct):
    name: str
    value: Any
    type: str = "string"

    @property
    def key(self) -> str:
        return self.name.strip().lower()


class Described(Struct, kw_only=True):
    properties: list[Property] = []

    @property
    def values(self) -> dict[str, Any]:
        return {each.key: each.value for each in self.properties}

    def unsupported(self) -> Iterator[str]:
        for each in self.properties:
            if isinstance(each.value, dict | list):
                yield f'a class or a list as the property "{each.name}"'


class Classed(Described, kw_only=True):
    """Tiled 1.9 alone wrote `class` for what the versions before and after it call `type`."""

    id: int
    type: str = ""
    class_: str = field(name="class", default="")

    @property
    def kind(self) -> str:
        return (self.type or self.class_).strip().lower()


class Object(Classed, kw_only=True):
    name: str = ""
    x: float
    y: float
    width: float = 0
    height: float = 0
    gid: int = 0
    rotation: float = 0
    template: str = ""
    ellipse: Any = None
    capsule: Any = None
    polygon: Any = None
    polyline: Any = None
    text: Any = None

    @property
    def own_name(self) -> str:
        return self.name.strip().lower() or str(self.id)

    def unsupported(self) -> Iterator[str]:
        if self.template:
            yield "a template; detach it"
        if self.rotation % 360:
            yield "rotation"
        for shape in OTHER_SHAPES:
            if getattr(self, shape):
                yield f"the shape {shape}; use a point, a rectangle or a tile"
        yield from super().unsupported()


class Layer(Described, kw_only=True):
    type: str
    name: str = ""
    data: list[int] | str = []
    compression: str = ""
    objects: list[Object] = []
    layers: "list[Layer]" = []
    chunks: Any = None
    offsetx: float = 0
    offsety: float = 0
    parallaxx: float = 1
    parallaxy: float = 1

    def unsupported(self) -> Iterator[str]:
        if self.type not in ("tilelayer", "objectgroup", "group"):
            yield f"a layer of the type {self.type}"
        if self.chunks is not None:
            yield "the chunks of an infinite map"
        if self.compression not in ("", "zlib", "gzip"):
            yield f"{self.compression} compression; use CSV, zlib or gzip"
        if self.offsetx or self.offsety:
            yield "an offset"
        if (self.parallaxx, self.parallaxy) != (1, 1):
            yield "parallax"
        yield from super().unsupported()


class Tileset(Struct):
    firstgid: int = 1
    source: str = ""
    name: str = ""
    objectalignment: str = ""
    tiles: list[Classed] = []

    def unsupported(self) -> Iterator[str]:
        if self.source.lower().endswith((".tsx", ".xml")):
            yield "a tileset in XML; save it as JSON, or embed it"


class Map(Described, kw_only=True):
    orientation: str
    width: Positive
    height: Positive
    tilewidth: Positive
    tileheight: Positive
    layers: list[Layer]
    tilesets: list[Tileset] = []

    @property
    def is_isometric(self) -> bool:
        return self.orientation == "isometric"

    def unsupported(self) -> Iterator[str]:
        if self.orientation not in ("orthogonal", "isometric"):
            yield f"the {self.orientation} orientation"
        yield from super().unsupported()
