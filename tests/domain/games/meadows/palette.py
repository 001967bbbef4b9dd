"""Draws the tileset that Tiled shows, from the looks and their art. After changing those, run

python -m tests.domain.games.meadows.palette
"""

import json
from importlib.resources import files
from pathlib import Path

from domain.content import parse_content
from domain.games.meadows.lore.looks import ArtFile, Looks, LooksFile

CONTENT = Path(str(files("domain.games"))) / "meadows" / "content"
TILESET, PICTURE = CONTENT / "maps" / "palette.tsj", CONTENT / "maps" / "palette.svg"

WIDTH, HEIGHT, COLUMNS = 100, 150, 10
DIAMOND = "M0 -25 50 0 0 25 -50 0Z"

# A house is three tiles wide, and has to fit the picture of one.
SHRUNK = dict.fromkeys(("house", "cottage", "red-cottage", "shop"), 0.3)


def shipped_looks():
    texts = {path.name: path.read_text(encoding="utf-8") for path in CONTENT.glob("*.toml")}
    drawn = parse_content(texts, "looks.toml", LooksFile)
    art = parse_content(texts, "art.toml", ArtFile).art
    return Looks(drawn.tiles, drawn.sprites, drawn.effects, art)


def tileset(looks):
    """Maps hold a tile's number, so those that it has already keep their places."""
    saved = json.loads(TILESET.read_text(encoding="utf-8"))["tiles"] if TILESET.exists() else []
    names = list(dict.fromkeys([*(tile["type"] for tile in saved), *looks.tiles, *looks.sprites]))
    rows = -(-len(names) // COLUMNS)
    return {
        "columns": COLUMNS,
        "image": PICTURE.name,
        "imageheight": rows * HEIGHT,
        "imagewidth": COLUMNS * WIDTH,
        "margin": 0,
        "name": "palette",
        "spacing": 0,
        "tilecount": rows * COLUMNS,
        "tileheight": HEIGHT,
        "tiles": [{"id": number, "type": name} for number, name in enumerate(names)],
        "tilewidth": WIDTH,
        "type": "tileset",
        "version": "1.8",
    }


def picture(looks, tiles):
    size = f'width="{tiles["imagewidth"]}" height="{tiles["imageheight"]}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}><title>Palette</title>']
    for tile in tiles["tiles"]:
        row, column = divmod(tile["id"], COLUMNS)
        feet = f"{column * WIDTH + WIDTH // 2} {(row + 1) * HEIGHT - WIDTH // 4}"
        lines.append(f'<g transform="translate({feet})">{_drawing(looks, tile["type"])}</g>')
    return "\n".join([*lines, "</svg>\n"])


def _drawing(looks, name):
    look = looks.tiles.get(name) or looks.sprites[name]
    art = "".join(_path(each.path, each.fill) for each in looks.strokes(name, look))
    if name in SHRUNK:
        art = f'<g transform="scale({SHRUNK[name]})">{art}</g>'
    if name not in looks.tiles:
        return art

    rise = look.height
    sides = _path(f"M-50 0 0 25 50 0V{-rise}H-50Z", look.colour) if rise else ""
    return f'{sides}<g transform="translate(0 {-rise})">{_path(DIAMOND, look.ground)}{art}</g>'


def _path(path, fill):
    return f'<path fill="{fill}" d="{path}"/>'


if __name__ == "__main__":
    shipped = shipped_looks()
    described = tileset(shipped)
    TILESET.write_text(json.dumps(described, indent=1) + "\n", encoding="utf-8")
    PICTURE.write_text(picture(shipped, described), encoding="utf-8")
