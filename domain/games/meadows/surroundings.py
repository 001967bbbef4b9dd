"""What follows from the facts: the ground, the things that are there, the quests and the goal.

Facts change seldom, so this is worked out once for each state of them and shared by all worlds.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from domain.games.meadows.lore.areas import SPOT, Area, Thing
from domain.games.meadows.lore.numbers import Item
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.state import Meadows
from domain.scene.worlds import Sprite, Veil
from domain.worlds.geometry import Cell
from domain.worlds.grid import Grid
from domain.worlds.scripts import Facts, holds

GOAL_MARK = "▼"


class Goal(Struct, frozen=True):
    """`towards` is the look of the marked things in this area: the goal, or the way to it."""

    quest: str
    stage: str
    count: int
    towards: str


class Surroundings:
    """Never changed once it is made."""

    def __init__(self, lore: Lore, name: str, facts: Facts, followed: str) -> None:
        area = self.area = lore.areas[name]
        self.ground = area.ground(each for each in area.patches if holds(each.when, facts))
        self.grid, self.sight = Grid(self.ground, lore.solid), Grid(self.ground, lore.opaque)

        self.things = {thing.id: thing for thing in _live_things(area, facts)}
        self.targets = {
            number: thing
            for number, thing in self.things.items()
            if thing.look != SPOT and not thing.is_inert
        }
        self.triggers: dict[Cell, list[Thing]] = {}
        for thing in self.things.values():
            for cell in thing.cells if thing.ways.on == "step" else ():
                self.triggers.setdefault(cell, []).append(thing)

        numbers = lore.numbers
        self.bag = {item: facts[item] for item in numbers.items if item in facts}
        self.flags = tuple(flag for flag in numbers.flags if flag in facts)
        self._wear([numbers.items[item] for item in self.bag], numbers.hero.pace)

        stages = {name: quest.reached(facts) for name, quest in lore.quests.items()}
        self.stages = {name: stage.id for name, stage in stages.items() if stage}
        self.open_quests = tuple(name for name, stage in stages.items() if stage and stage.goal)
        self._marked: list[Thing] = []
        self.goal = self._goal(lore, name, facts, followed) if self.open_quests else None
        self.sprites = tuple(self._sprites(facts))

    def _wear(self, items: list[Item], pace: int) -> None:
        self.pace = pace + sum(item.pace for item in items)
        self.is_muffled = any(item.muffles for item in items)
        self.has_journal = any(item.is_journal for item in items)

        self.clearness = max((item.clears for item in items), default=0)
        air: dict[Veil, int] = {"fog": self.area.air.fog, "dark": self.area.air.dark}
        self.veils = {veil: self.thinned(strength) for veil, strength in air.items() if strength}

    def thinned(self, strength: int) -> int:
        return strength * (100 - self.clearness) // 100

    def _goal(self, lore: Lore, area: str, facts: Facts, followed: str) -> Goal:
        quest = followed if followed in self.open_quests else self.open_quests[0]
        stage = lore.quests[quest].stage(self.stages[quest])
        self._marked = _leading_to(lore, area, stage.at, facts)

        count = sum(facts.get(fact, 0) for fact in stage.counts)
        towards = next((thing.look for thing in self._marked if thing.look != SPOT), "")
        return Goal(quest, stage.id, count, towards)

    def _sprites(self, facts: Facts) -> Iterator[Sprite]:
        for thing in self.area.things.values():
            look = thing.look if thing.id in self.things else thing.ways.spent
            if look and look != SPOT and holds(thing.ways.when, facts):
                mark = GOAL_MARK if thing in self._marked else ""
                yield Sprite(thing.id, look, *thing.point, mark=mark)


def surroundings_of(lore: Lore, world: Meadows) -> Surroundings:
    return _surroundings(lore, world.area, tuple(world.facts.items()), world.followed)


@lru_cache(maxsize=128)
def _surroundings(
    lore: Lore, area: str, facts: tuple[tuple[str, int], ...], followed: str
) -> Surroundings:
    return Surroundings(lore, area, dict(facts), followed)


def _live_things(area: Area, facts: Facts) -> Iterator[Thing]:
    for thing in area.things.values():
        if holds(thing.ways.when, facts) and not (thing.ways.once and thing.key in facts):
            yield thing


def _leading_to(lore: Lore, start: str, name: str, facts: Facts) -> list[Thing]:
    """Such things in this area, or else the first exit on the shortest way to one."""
    first_exits: dict[str, list[Thing]] = {start: []}
    queue = [start]
    for area in queue:
        things = list(_live_things(lore.areas[area], facts))
        if found := [thing for thing in things if thing.answers_to(name)]:
            return first_exits[area] or found

        for thing in things:
            beyond = thing.ways.to.partition("/")[0]
            if beyond and beyond not in first_exits and holds(thing.ways.needs, facts):
                first_exits[beyond] = first_exits[area] or [thing]
                queue.append(beyond)
    return []
