"""Walking by keys that report no release: a tap is one tile, and a held key is a run.

Both are sent as `goto`, so that the hero ends in the middle of the same tile whatever the delay,
and never catches on a corner that a character is too coarse to show.
"""

from collections import deque
from collections.abc import Callable
from typing import TypeAlias

from clients.terminal.world.ghost import Ghost
from clients.terminal.world.scenery import Scenery
from domain.scene.worlds import TILE, Sprite
from domain.worlds.geometry import COMPASS, Cell, Point, cell_of, heading

Way: TypeAlias = tuple[int, int]

WAY_NAMES = {degrees: name for name, degrees in COMPASS.items()}

# Nobody taps faster than this, and hardly a keyboard repeats more slowly.
REPEAT_SECONDS = 0.095
SHORTEST_RELEASE_SECONDS = 0.11

MOST_WAITING_TAPS = 2
LONGEST_RUN = 16

# A run is renewed so many tiles before its end.
RUN_OVERLAP = 3


class Gait:
    """`walk` sends an action and has the ghost obey it."""

    def __init__(self, ghost: Ghost, walk: Callable[[str], None]) -> None:
        self._ghost = ghost
        self._walk = walk
        self._taps: deque[Way] = deque()
        self._last_way: Way | None = None
        self._repeats = 0
        self._running: Way | None = None
        self._released_at: float | None = None
        self._goal: Cell | None = None
        self._bumped: Way | None = None

    def press(self, way: Way, gap: float, scenery: Scenery, now: float) -> None:
        """`gap` is the time since the key before. Two quick ones may be a burst of taps."""
        is_repeat = way == self._last_way and gap < REPEAT_SECONDS
        self._last_way, self._repeats = way, self._repeats + 1 if is_repeat else 0
        if self._repeats > 1:
            self._taps.clear()
            self._running = way
            self._released_at = now + max(2 * gap, SHORTEST_RELEASE_SECONDS)
        elif self._running == way:
            self._released_at = now
        elif len(self._taps) < MOST_WAITING_TAPS:
            self._taps.append(way)
            if self._running:
                self._running = self._goal = None
        self.keep_up(scenery, now)

    def run(self, way: Way, scenery: Scenery, now: float) -> None:
        """The tap form of a held key: it goes on until a wall or another key."""
        self.forget()
        self._running, self._released_at = way, None
        self.keep_up(scenery, now)

    def forget(self) -> None:
        self._taps.clear()
        self._running = self._goal = self._bumped = None
        self._repeats = 0

    def keep_up(self, scenery: Scenery, now: float) -> None:
        if not (scenery.hero and scenery.camera.pace):
            self.forget()
            return

        if not self._ghost.is_on_route:
            self._goal = None
        if self._running is None:
            if self._taps and self._goal is None:
                self._step(self._taps.popleft(), scenery)
        elif self._released_at is not None and now >= self._released_at:
            self._pull_up(self._running, scenery)
        else:
            self._run_on(self._running, scenery)

    def _point(self, scenery: Scenery) -> Point:
        body = self._ghost.shown or scenery.hero
        assert body is not None
        return body.x, body.y

    def _step(self, way: Way, scenery: Scenery) -> None:
        here = cell_of(*self._point(scenery))
        if ahead := _clear_way(scenery, here, way, most=1):
            self._go_to(ahead[0])
        else:
            self._bump(here, way, scenery)

    def _run_on(self, way: Way, scenery: Scenery) -> None:
        here = cell_of(*self._point(scenery))
        ahead = _clear_way(scenery, here, way, LONGEST_RUN)
        if ahead and self._goal not in (*ahead[RUN_OVERLAP:], ahead[-1]):
            self._go_to(ahead[-1])
        elif not ahead and self._goal not in (None, here):
            self._go_to(here)
        elif not (ahead or self._goal):
            if self._bumped != way:
                self._bump(here, way, scenery)
            if self._released_at is None:
                self._running = None

    def _pull_up(self, way: Way, scenery: Scenery) -> None:
        """At a tile whose middle is still ahead, as going back would turn the hero round."""
        self._running = None
        if self._goal is None:
            return

        x, y = self._point(scenery)
        here = cell_of(x, y)
        past_middle = (x % TILE - TILE // 2) * way[0] + (y % TILE - TILE // 2) * way[1]
        ahead = _clear_way(scenery, here, way, most=1) if past_middle > 0 else []
        goal = ahead[0] if ahead else here
        if goal != self._goal:
            self._go_to(goal)

    def _go_to(self, goal: Cell) -> None:
        self._goal, self._bumped = goal, None
        self._walk(f"goto {goal[0]} {goal[1]}")

    def _bump(self, here: Cell, way: Way, scenery: Scenery) -> None:
        """Walking into somebody is a word or a blow. Walking into a wall only turns the hero."""
        self._bumped = way
        met = _in_the_way(scenery, (here[0] + way[0], here[1] + way[1]))
        if met and scenery.look_of(met).target:
            self._walk(f"approach {met.id}")
        else:
            self._walk(f"nudge {WAY_NAMES[heading((0, 0), way)]}")


def _clear_way(scenery: Scenery, start: Cell, way: Way, most: int) -> list[Cell]:
    grid, cells = scenery.grid, list[Cell]()
    x, y = start
    while len(cells) < most:
        onward = x + way[0], y + way[1]
        is_open = (
            grid.is_open(*onward) and grid.is_open(onward[0], y) and grid.is_open(x, onward[1])
        )

        # Those further on will have moved by then.
        if not is_open or (not cells and _in_the_way(scenery, onward)):
            break
        cells.append(onward)
        x, y = onward
    return cells


def _in_the_way(scenery: Scenery, cell: Cell) -> Sprite | None:
    def blocks(sprite: Sprite) -> bool:
        look = scenery.look_of(sprite)
        return look.solid or (look.target and sprite.health > 0)

    return next(filter(blocks, scenery.standing_on(cell)), None)
