"""Looks from content, and those that follow from them: deposits, eggs, the young and the old."""

import re
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.looks import TINT, Figure
from domain.games.synthesis.book.nature import Species
from domain.games.synthesis.chemistry.matter import Substance
from domain.games.synthesis.names import FIXTURES, SPRITES
from domain.games.synthesis.wastes.tiles import SOLID, TILES
from domain.messages import Speaker
from domain.scene.worlds import Atlas, Effect, Look, Stroke

YOUNG_PERCENT = 62
COMPOUND_COLOUR, LABEL_GROUND = "#7fc8ff", "#14131ad8"

# Of the plate over a deposit that bears its formula, in hundredths of a tile.
DOT, LABEL_TOP = 5, -96


def atlas(book: Book, say: Speaker) -> Atlas:
    tiles = {
        tile: replace(_look(book.tiles[name], say), solid=tile in SOLID)
        for name, tile in TILES.items()
    }
    sprites = {
        name: replace(_look(book.sprites[name], say), target=name in (*FIXTURES, "open-gate"))
        for name in SPRITES
    }
    for formula in (*book.routes.gathered, *book.numbers.ouroboros.deposits):
        sprites[formula] = _deposit(book, book.chemistry.substances[formula], say)
    for species in book.species.values():
        sprites.update(_ages(book, species, say))

    effects = {
        name: Effect(**{field: value for field, value in asdict(each).items() if field != "id"})
        for name, each in book.effects.items()
    }
    return Atlas("flat", tiles, sprites, effects)


def _look(figure: Figure, say: Speaker) -> Look:
    return Look(
        glyph=figure.glyph,
        colour=figure.colour,
        name=figure.name.said(say.language) if figure.name else "",
        ground=figure.ground or "",
        art=figure.art,
        height=figure.height,
        motion=figure.motion,
    )


def _deposit(book: Book, substance: Substance, say: Speaker) -> Look:
    element, formula = substance.element, substance.formula
    colour = element.colour if element else COMPOUND_COLOUR
    solid = "metal" if element and element.family == "metal" else "mineral"
    drawing = solid if substance.state == "solid" else substance.state

    art = (*_tinted(book, drawing, colour), *_label(book, formula, colour))
    glyph = formula if element else "◊"
    return Look(glyph, colour, substance.name.said(say.language), art=art, target=True)


def _label(book: Book, formula: str, colour: str) -> tuple[Stroke, Stroke]:
    letters = [book.numbers.lettering.get(letter, ".").split() for letter in formula]
    width = sum(len(rows[0]) + 1 for rows in letters) - 1
    left = start = -width * DOT // 2

    runs = []
    for rows in letters:
        for y, row in enumerate(rows):
            for run in re.finditer("x+", row):
                runs.append(_box(left + run.start() * DOT, LABEL_TOP + y * DOT, len(run[0]), 1))
        left += (len(rows[0]) + 1) * DOT

    plate = _box(start - DOT, LABEL_TOP - DOT, width + 2, max(map(len, letters)) + 2)
    return Stroke(plate, LABEL_GROUND), Stroke("".join(runs), colour)


def _box(left: int, top: int, across: int, down: int) -> str:
    return f"M{left} {top}h{across * DOT}v{down * DOT}h{-across * DOT}z"


def _ages(book: Book, species: Species, say: Speaker) -> Iterator[tuple[str, Look]]:
    name = species.name.said(say.language)
    grown = replace(_look(book.sprites[species.id], say), name=name, target=True)
    small = tuple(Stroke(_shrunk(stroke.path), stroke.fill) for stroke in grown.art)
    grey = tuple(Stroke(stroke.path, _faded(stroke.fill)) for stroke in grown.art)
    egg = _tinted(book, "egg", grown.colour)

    yield species.id, grown
    yield (
        f"{species.id}-egg",
        replace(grown, glyph="∘", name=species.egg.said(say.language), art=egg, motion="still"),
    )
    yield (
        f"{species.id}-young",
        replace(grown, glyph=grown.glyph.lower(), name=say("young-one", creature=name), art=small),
    )
    yield (
        f"{species.id}-old",
        replace(grown, colour=_faded(grown.colour), name=say("old-one", creature=name), art=grey),
    )


def _tinted(book: Book, drawing: str, colour: str) -> tuple[Stroke, ...]:
    art = book.drawings[drawing].art
    return tuple(Stroke(stroke.path, stroke.fill.replace(TINT, colour)) for stroke in art)


def _shrunk(path: str) -> str:
    return re.sub(
        r"[0-9]+(\.[0-9]+)?",
        lambda number: str(round(float(number[0]) * YOUNG_PERCENT / 100)),
        path,
    )


def _faded(colour: str) -> str:
    channels = bytes.fromhex(colour[1:7])
    grey = sum(channels) // 3
    return "#" + bytes((channel + grey) * 9 // 20 for channel in channels).hex() + colour[7:]
