"""What content must hold beyond its shapes: no name leads nowhere, and a run can be won."""

import re
from collections.abc import Collection, Iterable, Iterator

from domain.content import Section
from domain.games.synthesis.book import Book
from domain.games.synthesis.book.matter import Compound, WrittenReaction
from domain.games.synthesis.book.nature import Species, Wastes
from domain.games.synthesis.book.runs import Errand, Gift, Plague
from domain.games.synthesis.chemistry.routes import find_routes
from domain.games.synthesis.names import DRAWINGS, EFFECTS, FIXTURES, SPRITES
from domain.games.synthesis.wastes.tiles import BARE, SOIL, SOLID, TILES
from domain.ids import unknown_names

# In percent of the map. Past these the Wastes may fall apart, or leave no room to place things.
MOST_SOLID, MOST_IN_BIOMES = 25, 70
FILL = re.compile("#[0-9a-f]{6}([0-9a-f]{2})?")


def flaws_of_whole(book: Book) -> Iterator[str]:
    numbers, substances = book.numbers, book.chemistry.substances
    for name in ("species", "schools", "plagues", "lore"):
        if not getattr(book, name):
            yield f"no file has any `{name}`"

    yield from _missing("hero", ("health", "capacity", "strike", "pace"), numbers.hero)
    yield from _missing("tiles", TILES, book.tiles)
    yield from _missing("sprites", SPRITES, book.sprites)
    yield from _missing("drawings", DRAWINGS, book.drawings)
    yield from _missing("effects", EFFECTS, book.effects)
    yield from unknown_names("body", numbers.body, substances)
    yield from unknown_names("hoard", [numbers.mycelium.hoard], substances)
    yield from unknown_names(
        "deposits", [*book.routes.gathered, *numbers.ouroboros.deposits], substances
    )
    yield from _flaws_of_wastes(numbers.wastes)

    for name in TILES:
        if not (book.tiles[name].name and book.tiles[name].ground):
            yield f"the tile {name!r} needs a `name` and a `ground`"
    yield from (
        f"the sprite {name!r} needs a `name`" for name in SPRITES if not book.sprites[name].name
    )

    in_arena = find_routes(book.chemistry, numbers.ouroboros.deposits, ("nothing", "spark"))
    if not any(substances[formula].effect == "base" for formula in in_arena.costs):
        yield "`ouroboros.deposits` must be enough to make a base"


def flaws_of(book: Book, entry: Section) -> Iterator[str]:
    match entry:
        case Compound(formula) if formula not in book.routes.costs:
            yield "the world neither holds it nor lets it be made"
        case WrittenReaction() if entry.id not in book.routes.efforts:
            yield "the world does not provide its reagents"
        case Gift():
            yield from unknown_names("kit", entry.kit, book.chemistry.substances)
        case Species():
            yield from _flaws_of_species(book, entry)
        case Plague():
            yield from _flaws_of_plague(book, entry)
        case Errand():
            yield from _flaws_of_errand(book, entry)


def _flaws_of_wastes(wastes: Wastes) -> Iterator[str]:
    bands = [band for biome in wastes.biomes for band in biome.bands]
    yield from unknown_names("bands", (name for name, _ in bands), TILES)

    if sum(percent for _, percent in bands) > MOST_IN_BIOMES:
        yield f"`bands` take over {MOST_IN_BIOMES}% of the map"
    if sum(percent for name, percent in bands if TILES.get(name, BARE) in SOLID) > MOST_SOLID:
        yield f"`bands` make over {MOST_SOLID}% of the map solid"

    fixtures = [kind for biome in wastes.biomes for kind in biome.fixtures]
    yield from _missing("fixtures", ("geyser", "spire"), fixtures)


def _flaws_of_species(book: Book, species: Species) -> Iterator[str]:
    soils = [name for name, tile in TILES.items() if tile in SOIL]
    others = [name for name in book.species if name != species.id]
    yield from unknown_names("food", [species.diet.food], [*soils, *others])
    yield from unknown_names("trace", [species.diet.trace], soils)
    yield from unknown_names("treat", [species.treat], book.chemistry.substances)
    yield from unknown_names("yields", [species.yields], book.chemistry.substances)
    yield from _missing("sprites", [species.id], book.sprites)

    # The young are drawn by scaling every number, and the old by fading every fill.
    for stroke in book.sprites[species.id].art:
        if "a" in stroke.path.lower() or not FILL.fullmatch(stroke.fill):
            yield "its sprite's `art` must have no arcs, and fills like #aabbcc"


def _flaws_of_plague(book: Book, plague: Plague) -> Iterator[str]:
    for cure in plague.cures:
        if not book.chemistry.between([plague.gas, cure]):
            yield f"no reaction has just {plague.gas} and {cure}"


def _flaws_of_errand(book: Book, errand: Errand) -> Iterator[str]:
    if bool(errand.deed) == bool(errand.reaction):
        yield "it needs either a `deed` or a `reaction`"
    if errand.deed and not errand.at:
        yield "a `deed` needs an `at`"

    places = ["", "deposit", *FIXTURES, *book.species]
    yield from unknown_names("reaction", [errand.reaction], ["", *book.chemistry.reactions])
    yield from unknown_names("carry", [errand.carry], ["", *book.chemistry.substances])
    yield from unknown_names("at", [errand.at], places)


def _missing(field: str, needed: Iterable[str], given: Collection[str]) -> Iterator[str]:
    return (f"`{field}` must include {name!r}" for name in needed if name not in given)
