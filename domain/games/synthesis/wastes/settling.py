"""A new run's world. All is placed on the mainland, so all can be walked to from the cradle."""

from collections.abc import Iterable, Mapping, Sequence

from domain.games.synthesis.book import Book
from domain.games.synthesis.ecology.life import found_species
from domain.games.synthesis.state import Deposit, Legacy, Node, Run, Things
from domain.games.synthesis.wastes.terrain import (
    CRADLE_RADIUS,
    Terrain,
    disc,
    make_terrain,
    squared_gap,
)
from domain.games.synthesis.wastes.tiles import BARE, CRUST, MOSS, TILES
from domain.worlds.entities import Body
from domain.worlds.geometry import Cell, middle_of
from domain.worlds.luck import Luck

# From the middle of the cradle.
HERO_PLACE = (0, 1)
CRADLE_PLACES = ((3, -1), (3, 2), (1, 3), (-2, 3), (1, -3))

# In tiles from the cradle.
NEAR, FAR = (7, 11), (15, 26)

TRIES, ELBOW_ROOM, RIVALRY = 20, 2, 12
WISH_CHOICES = 20


class Settler:
    def __init__(self, terrain: Terrain, luck: Luck) -> None:
        self.things = Things()
        self._terrain = terrain
        self._luck = luck
        self._crowded = set(disc(terrain.cradle, CRADLE_RADIUS + 1))
        self._by_tile: dict[str, list[Cell]] = {}
        for x, y in terrain.mainland:
            self._by_tile.setdefault(terrain.rows[y][x], []).append((x, y))

    def ground(self, tiles: Iterable[str]) -> list[Cell]:
        """A biome that is cut off from the mainland has its things put anywhere."""
        cells = [cell for tile in dict.fromkeys(tiles) for cell in self._by_tile.get(tile, ())]
        return cells or self.ground(tile for tile in self._by_tile if tile != MOSS)

    def site(self, ground: list[Cell], rivals: Sequence[Cell] = ()) -> Cell:
        """With room about it, and well away from its `rivals`, as far as a few tries allow."""
        for _ in range(TRIES):
            cell = self._luck.choice(ground)
            is_apart = all(squared_gap(cell, rival) >= RIVALRY**2 for rival in rivals)
            if is_apart and cell not in self._crowded:
                break
        self._crowded.update(disc(cell, ELBOW_ROOM))
        return cell

    def sites(self, grounds: Iterable[list[Cell]]) -> list[Cell]:
        """One on each ground, spread out."""
        cells: list[Cell] = []
        for ground in grounds:
            cells.append(self.site(ground, cells))
        return cells

    def ring(self, ground: list[Cell], span: tuple[int, int]) -> list[Cell]:
        low, high, cradle = span[0] ** 2, span[1] ** 2, self._terrain.cradle
        return [cell for cell in ground if low <= squared_gap(cell, cradle) <= high] or ground

    def in_cradle(self, offset: Cell) -> Cell:
        return self._terrain.cradle[0] + offset[0], self._terrain.cradle[1] + offset[1]

    def put(self, cell: Cell) -> int:
        return self.things.spawn(Body(*middle_of(cell)))

    def put_fixture(self, kind: str, cell: Cell) -> int:
        entity = self.put(cell)
        self.things.fixtures[entity] = kind
        return entity

    def put_deposits(self, counts: Mapping[str, int], ground: list[Cell]) -> None:
        for formula, count in counts.items():
            for cell in self.sites([ground] * count):
                self.things.deposits[self.put(cell)] = Deposit(formula)


def new_run(book: Book, legacy: Legacy, luck: Luck) -> Run:
    numbers = book.numbers
    terrain = make_terrain(numbers.wastes, luck)
    settler = Settler(terrain, luck)
    scorched = settler.ground(BARE + CRUST)
    far = settler.ring(scorched, FAR)

    settler.put(settler.in_cradle(HERO_PLACE))
    settler.put_fixture("cradle", terrain.cradle)
    for formula, offset in zip(numbers.wastes.in_cradle, CRADLE_PLACES, strict=False):
        settler.things.deposits[settler.put(settler.in_cradle(offset))] = Deposit(formula)

    gate, *rifts = settler.sites([far] * (1 + numbers.crisis.rifts))
    settler.put_fixture("gate", gate)
    _grow_mycelium(book, legacy, settler, scorched)
    _fill_biomes(book, settler, scorched)

    run = Run(
        rows=terrain.rows,
        things=settler.things,
        gas=luck.choice(list(book.plagues)),
        wishes=_wishes(book, legacy, luck),
        rift_sites=[middle_of(cell) for cell in rifts],
    )
    for species in book.species.values():
        found_species(run, species, scorched, luck)
    return run


def _grow_mycelium(book: Book, legacy: Legacy, settler: Settler, scorched: list[Cell]) -> None:
    """The newest memory waits in the node that is put near the cradle."""
    memories = [each for each in legacy.memories if each in book.chemistry.reactions]
    numbers, near = book.numbers.mycelium, settler.ring(scorched, NEAR)

    for cell in settler.sites([near, *[scorched] * (numbers.nodes - 1)]):
        node = settler.put_fixture("node", cell)
        settler.things.nodes[node] = Node(memories.pop() if memories else "")

    for cell in settler.sites([scorched] * numbers.caches):
        settler.put_fixture("cache", cell)


def _fill_biomes(book: Book, settler: Settler, scorched: list[Cell]) -> None:
    for biome in book.numbers.wastes.biomes:
        ground = settler.ground(TILES[name] for name, _ in biome.bands)
        for kind, count in biome.fixtures.items():
            for cell in settler.sites([ground] * count):
                settler.put_fixture(kind, cell)
        settler.put_deposits(biome.deposits, ground)

    settler.put_deposits(book.numbers.wastes.deposits, scorched)


def _wishes(book: Book, legacy: Legacy, luck: Luck) -> list[str]:
    """Some of the easiest reactions that are new, so that each life leads further."""
    efforts = book.routes.efforts
    taught = {errand.reaction for errand in book.errands.values()}
    open_to_wish = [
        reaction.id
        for reaction in book.chemistry.reactions.values()
        if reaction.id not in taught and reaction.product not in book.routes.gathered
    ]
    open_to_wish.sort(key=lambda each: (each in legacy.reactions, efforts[each], luck.below(100)))

    choices = open_to_wish[:WISH_CHOICES]
    count = min(book.numbers.pacing.wishes, len(choices))
    return [choices.pop(luck.below(len(choices))) for _ in range(count)]
