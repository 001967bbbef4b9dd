"""The files in maps/ are one small yard, as Tiled 1.8.2 saved it in four ways."""

import base64
import json
import zlib
from pathlib import Path

import pytest

from domain.content import ContentError
from domain.worlds.tiled import read_map

FOLDER = Path(__file__).with_name("maps")
SAVED = {f"maps/{path.name}": path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
YARD = "maps/csv.tmj"

GROUND, GROUP, THINGS = ("layers", 0), ("layers", 1), ("layers", 2)
POINT, RECTANGLE, TILE_OBJECT = ((*THINGS, "objects", number) for number in range(3))


def edited(path, fields, file=YARD):
    whole = part = json.loads(SAVED[file])
    for step in path:
        part = part[step]
    part |= fields
    return read_map(SAVED | {file: json.dumps(whole)}, file)


@pytest.mark.parametrize("name", ["csv", "base64", "zlib", "isometric-gzip"])
def test_each_way_of_saving_gives_the_same_yard(name):
    yard = read_map(SAVED, f"maps/{name}.tmj")
    ground, tower = yard.layers

    assert (yard.width, yard.height, yard.properties) == (4, 3, {"fog": 20})
    assert ground.tiles == ["wall"] * 4 + ["grass"] * 7 + ["wall"]
    assert (tower.tiles.index("wall"), tower.properties) == (5, {"when": "built"})
    assert [(each.name, each.kind, each.cells, each.properties) for each in yard.objects] == [
        ("start", "spot", ((0, 1),), {}),
        ("2", "gate", ((0, 2), (1, 2)), {"to": "start"}),
        ("box", "chest", ((2, 1),), {"once": True, "do": "give tea"}),
    ]


def test_class_as_version_1_9_writes_it_is_the_same_as_type():
    content = dict(SAVED)
    for kind in ("spot", "gate", "grass", "Wall", "chest"):
        for file in (YARD, "maps/yard.tsj"):
            content[file] = content[file].replace(f'"type":"{kind}"', f'"class":"{kind}"')
    assert content != SAVED and read_map(content, YARD) == read_map(SAVED, YARD)


def test_a_tileset_is_found_from_the_maps_own_folder_and_counts_from_its_first_number():
    second = {"firstgid": 101, "source": "../Maps/Yard.tsj"}
    tilesets = [{"firstgid": 1, "tiles": [{"id": 2, "type": "barrel"}]}, second]
    layer = {"type": "tilelayer", "data": [3, 101, 102 | 1 << 28] * 4}
    yard = edited((), {"tilesets": tilesets, "layers": [layer]})
    assert yard.layers[0].tiles[:3] == ["barrel", "grass", "wall"]


@pytest.mark.parametrize(
    ("file", "alignment", "x", "y"),
    [
        ("zlib", "topleft", 64, 32),
        ("zlib", "center", 80, 48),
        ("zlib", "bottomright", 96, 64),
        ("isometric-gzip", "top", 16, 0),
        ("isometric-gzip", "bottomleft", 40, 40),
    ],
)
def test_a_tile_object_stands_where_it_seems_to_however_it_is_aligned(file, alignment, x, y):
    saved = json.loads(SAVED[f"maps/{file}.tmj"])
    saved["tilesets"][0]["objectalignment"] = alignment
    saved["layers"][2]["objects"][2] |= {"x": x, "y": y}
    assert read_map({"m": json.dumps(saved)}, "m").objects[2].cells == ((2, 1),)


def packed(data):
    return {"compression": "zlib", "data": base64.b64encode(zlib.compress(data)).decode()}


@pytest.mark.parametrize(
    ("path", "fields", "cause"),
    [
        ((), {"orientation": "hexagonal"}, "the map: not supported: the hexagonal orientation"),
        ((), {"width": 129}, "the map: a side may have 128 tiles at most"),
        ((), {"tileheight": 0}, "Expected `int` >= 1 - at `tileheight`"),
        (GROUND, {"chunks": []}, 'layer "ground": not supported: the chunks of an infinite map'),
        (GROUND, {"compression": "zstd"}, 'layer "ground": not supported: zstd compression'),
        (
            GROUND,
            {"type": "imagelayer"},
            'layer "ground": not supported: a layer of the type image',
        ),
        (GROUND, {"data": [1] * 11}, 'layer "ground": it has fewer tiles than the map'),
        (GROUND, {"data": [1] * 11 + [4]}, 'layer "ground": the tile at 3, 2 has no class'),
        (
            GROUND,
            {"data": "AAAA", "compression": "gzip"},
            'layer "ground": its data cannot be read',
        ),
        (GROUND, packed(bytes(1_000_000)), 'layer "ground": it has more tiles than the map'),
        (GROUP, {"offsetx": 8}, 'layer "later": not supported: an offset'),
        ((*GROUP, "layers", 0), {"parallaxx": 0.5}, 'layer "tower": not supported: parallax'),
        (POINT, {"template": "spot.tj"}, 'object "start": not supported: a template'),
        (POINT, {"type": ""}, 'layer "things", object "start": it has no class'),
        (POINT, {"x": -1}, 'object "start": it lies outside the map'),
        (POINT, {"id": 9}, 'object "2": it points at object 1, which is gone'),
        (RECTANGLE, {"width": 1e12}, 'object "2": it lies outside the map'),
        (RECTANGLE, {"ellipse": True}, 'object "2": not supported: the shape ellipse'),
        (RECTANGLE, {"polygon": [{"x": 0, "y": 0}]}, "not supported: the shape polygon"),
        (RECTANGLE, {"text": {"text": "Hello"}}, "not supported: the shape text"),
        (TILE_OBJECT, {"rotation": 90}, 'object "box": not supported: rotation'),
        ((*TILE_OBJECT, "properties", 0), {"value": {}}, 'a class or a list as the property "do"'),
        (
            ("tilesets", 0),
            {"source": "yard.tsx"},
            'tileset "yard.tsx": not supported: a tileset in',
        ),
        (("tilesets", 0), {"source": "../../a.tsj"}, "there is no ../a.tsj among the content"),
    ],
)
def test_what_cannot_be_read_is_refused_by_file_layer_and_feature(path, fields, cause):
    with pytest.raises(ContentError) as refused:
        edited(path, fields)
    assert refused.value.file == YARD and cause in refused.value.cause
