"""Creatures go from tile to tile, and feel their way round what blocks them."""

from typing import NamedTuple

from domain.games.synthesis.book.nature import Species
from domain.games.synthesis.state import Creature, Run
from domain.games.synthesis.wastes.tiles import ACID, MOSS, SOLID
from domain.scene.worlds import TILE
from domain.worlds.entities import Body
from domain.worlds.geometry import SECOND, Point
from domain.worlds.luck import Luck

# By the facing in eighths of a turn.
WAYS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
EIGHTH = 45
VEERS = (0, 1, -1, 2, -2, 3, -3, 4)

# For each way: the others, from straight ahead to straight behind.
FANS = [[((way + veer) % 8, *WAYS[(way + veer) % 8]) for veer in VEERS] for way in range(8)]

TAME_STRIDE = 6
WILD_BARS = SOLID + MOSS
SWIMMER_BARS = WILD_BARS.replace(ACID, "")


class Turn(NamedTuple):
    """One creature, when it is due."""

    run: Run
    luck: Luck
    entity: int
    creature: Creature
    body: Body
    species: Species

    def rest(self, ticks: int) -> None:
        self.creature.due = self.run.clock + ticks

    def step(self, way: int) -> None:
        body, creature, rows = self.body, self.creature, self.run.rows
        x, y = body.x // TILE, body.y // TILE
        bars = bars_of(creature, self.species)

        for turned, across, down in FANS[way]:
            if rows[y + down][x + across] not in bars:
                body.x, body.y = body.x + across * TILE, body.y + down * TILE
                body.facing = turned * EIGHTH
                stride = TAME_STRIDE if creature.is_tame else self.species.stride
                creature.stride = stride * 7 // 5 if across and down else stride
                self.rest(creature.stride)
                return
        self.rest(SECOND)

    def step_towards(self, other: Body) -> None:
        self.step(way_between(self.body, other))

    def stroll(self) -> None:
        veer = (1, -1, 0, 0, 0, 0, 0, 0)[self.luck.below(8)]
        self.step((self.body.facing // EIGHTH + veer) % 8)


def bars_of(creature: Creature, species: Species) -> str:
    if creature.is_tame:
        return SOLID.replace(ACID, "") if species.swims else SOLID
    return SWIMMER_BARS if species.swims else WILD_BARS


def way_between(start: Body, end: Body) -> int:
    across, down = end.x // TILE - start.x // TILE, end.y // TILE - start.y // TILE
    way = (across > 0) - (across < 0), (down > 0) - (down < 0)
    return WAYS.index(way) if any(way) else start.facing // EIGHTH


def steps_between(first: Body, second: Body) -> int:
    return max(abs(first.x // TILE - second.x // TILE), abs(first.y // TILE - second.y // TILE))


def whereabouts(run: Run, entity: int) -> Point:
    """Where a thing is seen. Each creature has its own part of a tile, so none hides another."""
    body, creature = run.things.bodies[entity], run.things.creatures.get(entity)
    if creature is None:
        return body.point

    x, y = body.x + (entity % 5 - 2) * 90, body.y + (entity % 3 - 1) * 150
    if not creature.stride or creature.due <= run.clock:
        return x, y

    across, down = WAYS[body.facing // EIGHTH]
    behind = TILE * (creature.due - run.clock) // creature.stride
    return x - across * behind, y - down * behind
