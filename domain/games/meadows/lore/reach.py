"""Refuses content in which something can never be got to: a walled-in exit, a key behind its door.

It plays a hopeful game in which facts are only ever gained, until there is nothing more to gain.
"""

from collections.abc import Iterable, Iterator

from domain.content import ContentError
from domain.games.meadows.lore.areas import Lair, Thing
from domain.games.meadows.lore.reading import NUMBERS, Lore
from domain.worlds.dialogue import effects_in
from domain.worlds.geometry import Cell
from domain.worlds.grid import Grid
from domain.worlds.paths import SIDES, reachable
from domain.worlds.scripts import Order, orders, thresholds


def check_reach(lore: Lore) -> None:
    tour = _Tour(lore)
    tour.go_everywhere()

    for file, fault in tour.faults():
        raise ContentError(file, fault)

    for key in _arrivals(lore):
        name, thing = key.partition("/")[0], lore.thing(key)
        if thing and tour.flood(name).isdisjoint(_on_or_beside(thing.cell)):
            cause = f"{thing.label}: whoever arrives at it is shut in"
            raise ContentError(lore.areas[name].file, cause)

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

    def faults(self) -> Iterator[tuple[str, str]]:
        """One fault brings others, so the likeliest causes come first."""
        areas = self._lore.areas
        missed = [
            (name, each)
            for name in self.entries
            for own, each in (areas[name].things | areas[name].lairs).items()
            if (name, own) not in self._done and not (isinstance(each, Thing) and each.is_inert)
        ]
        for name, each in missed:
            if not _is_at_hand(each, self.flood(name)):
                yield areas[name].file, f"{each.label}: the way to it is blocked"
        for name, each in missed:
            yield areas[name].file, f"{each.label}: its conditions never hold"

        for name, area in areas.items():
            if name not in self.entries:
                yield area.file, "no exit leads to this map"
            for patch in area.patches:
                if not self._may_hold(patch.when):
                    yield area.file, f"{patch.label}: its condition never holds"

    def _visit(self, name: str) -> None:
        area = self._lore.areas[name]
        cells = self.flood(name)

        for own, thing in area.things.items():
            ways = thing.ways
            if (name, own) in self._done or not _is_at_hand(thing, cells):
                continue
            if self._may_hold(ways.when):
                self._gain([ways.locked], "")
            if self._may_hold(ways.when) and self._may_hold(ways.needs):
                self._done.add((name, own))
                self._gain([ways.talk], ways.do)
                self._enter(ways.to)

        for own, lair in area.lairs.items():
            if _is_at_hand(lair, cells) and self._may_hold(lair.habits.when):
                self._done.add((name, own))
                self.gained.update(self._lore.numbers.foes[lair.breed].drops)
                self._gain([], lair.habits.do)

    def flood(self, name: str) -> set[Cell]:
        area, solid = self._lore.areas[name], self._lore.solid
        patches = [each for each in area.patches if self._may_hold(each.when)]
        if (name, len(patches)) not in self._floods:
            grid = Grid(area.ground(patches), solid)
            starts = [
                cell for cell in _on_or_beside(self.entries[name].cell) if grid.is_open(*cell)
            ]
            self._floods[name, len(patches)] = reachable(grid, starts[0]) if starts else set()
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


def _is_at_hand(each: Thing | Lair, cells: set[Cell]) -> bool:
    if isinstance(each, Lair):
        return each.cell in cells
    return not cells.isdisjoint(each.cells if each.ways.on == "step" else _on_or_beside(each.cell))


def _on_or_beside(cell: Cell) -> list[Cell]:
    return [cell, *((cell[0] + across, cell[1] + down) for across, down in SIDES)]
