"""Refuses content in which something can never be got to: a walled-in exit, a key behind its door.

It plays a hopeful game in which facts are only ever gained, until there is nothing more to gain.
"""

from collections.abc import Iterable, Iterator

from domain.content import ContentError
from domain.games.meadows.lore.areas import Area, Thing
from domain.games.meadows.lore.reading import NUMBERS, Lore
from domain.worlds.dialogue import effects_in
from domain.worlds.geometry import Cell
from domain.worlds.grid import Grid
from domain.worlds.paths import SIDES, reachable
from domain.worlds.scripts import Order, orders, thresholds


def check_reach(lore: Lore) -> None:
    tour = _Tour(lore)
    tour.go_everywhere()

    for name, area in lore.areas.items():
        if name not in tour.entries:
            raise ContentError(area.file, "no open way leads to this map")
        for label in tour.missed(name):
            raise ContentError(area.file, f"{label}: it is blocked, or its conditions never hold")

    for key in _arrivals(lore):
        area, thing = lore.areas[key.partition("/")[0]], lore.thing(key)
        if thing and not _can_stand_at(Grid(area.rows, lore.solid), thing):
            raise ContentError(area.file, f"{thing.label}: there is no room to arrive at it")

    for flag in lore.numbers.flags:
        if flag not in tour.gained:
            raise ContentError(NUMBERS, f'flags: nothing sets "{flag}"')


def consequences(lore: Lore, talks: Iterable[str], effects: str) -> Iterator[Order]:
    """All that may be ordered by these talks and effects, and by the cutscenes that they play."""
    lines = [effects, *(line for name in talks if name for line in effects_in(lore.talks[name]))]
    for order in (order for line in lines for order in orders(line)):
        yield order
        if order.verb == "play":
            yield from (each for step in lore.cutscenes[order.name] for each in orders(step.do))


def standing_places(cell: Cell) -> list[Cell]:
    """From where a thing on that cell is at hand, the best first."""
    return [cell, *((cell[0] + across, cell[1] + down) for across, down in SIDES)]


class _Tour:
    def __init__(self, lore: Lore) -> None:
        self._lore, beginning = lore, lore.numbers.beginning
        self._done: set[tuple[str, str]] = set()
        self._floods: dict[tuple[str, int], set[Cell]] = {}

        self.gained: set[str] = set()
        self.entries: dict[str, Thing] = {}
        self._enter(beginning.at)
        self._gain([beginning.talk, beginning.fainting], "")

    def go_everywhere(self) -> None:
        progress = None
        while progress != len(self._done):
            progress = len(self._done)
            for name in list(self.entries):
                self._visit(name)

    def missed(self, name: str) -> Iterator[str]:
        area = self._lore.areas[name]
        yield from (each.label for each in area.patches if not self._may_hold(each.when))
        for own, each in (area.things | area.lairs).items():
            is_scenery = isinstance(each, Thing) and each.is_inert
            if (name, own) not in self._done and not is_scenery:
                yield each.label

    def _visit(self, name: str) -> None:
        area = self._lore.areas[name]
        cells = self._flood(name, area)

        for own, thing in area.things.items():
            ways = thing.ways
            places = thing.cells if ways.on == "step" else standing_places(thing.cell)
            if (name, own) in self._done or cells.isdisjoint(places):
                continue
            if self._may_hold(ways.when):
                self._gain([ways.locked], "")
            if self._may_hold(ways.when) and self._may_hold(ways.needs):
                self._done.add((name, own))
                self._gain([ways.talk], ways.do)
                self._enter(ways.to)

        for own, lair in area.lairs.items():
            if lair.cell in cells and self._may_hold(lair.habits.when):
                self._done.add((name, own))
                self.gained.update(self._lore.numbers.foes[lair.breed].drops)
                self._gain([], lair.habits.do)

    def _flood(self, name: str, area: Area) -> set[Cell]:
        solid = self._lore.solid
        patches = [each for each in area.patches if self._may_hold(each.when)]
        if (name, len(patches)) not in self._floods:
            grid = Grid(area.ground(patches), solid)
            self._floods[name, len(patches)] = reachable(grid, self.entries[name].cell)
        return self._floods[name, len(patches)]

    def _enter(self, key: str) -> None:
        if thing := self._lore.thing(key):
            self.entries.setdefault(key.partition("/")[0], thing)

    def _gain(self, talks: list[str], effects: str) -> None:
        for order in consequences(self._lore, talks, effects):
            if order.verb in ("set", "give"):
                self.gained.add(order.name)
            elif order.verb == "trade":
                self.gained.update(self._lore.numbers.wares)

    def _may_hold(self, condition: str) -> bool:
        return all(each.fact in self.gained for each in thresholds(condition) if each.is_reached)


def _arrivals(lore: Lore) -> list[str]:
    beginning = lore.numbers.beginning
    exits = [thing.ways.to for thing in lore.all_things() if thing.ways.to]
    return [beginning.at, beginning.bed, *exits]


def _can_stand_at(grid: Grid, thing: Thing) -> bool:
    return any(grid.is_open(*cell) for cell in standing_places(thing.cell))
