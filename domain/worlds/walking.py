"""The ways of walking that all worlds share, so that a client can steer any of them."""

from collections.abc import Mapping

from msgspec import Struct

from domain.actions import parse_number
from domain.refusal import illegal, require
from domain.scene.worlds import TILE
from domain.text import quoted
from domain.worlds.entities import Body
from domain.worlds.geometry import COMPASS, Cell, Point, along, distance, heading, middle_of
from domain.worlds.grid import Grid
from domain.worlds.paths import find_path

WALKING = (
    *(f"{verb} {way}" for verb in ("move", "nudge") for way in COMPASS),
    "stop",
    "goto <x> <y>",
    "approach <thing>",
)

LONG_NAMES = {"north": "n", "south": "s", "east": "e", "west": "w"}
SCREEN_NAMES = {"up": "n", "down": "s", "right": "e", "left": "w"}

# How many tiles of a route a walker looks along for a straight way.
FORESIGHT = 6


class Walker(Struct, omit_defaults=True):
    """It keeps to a `course`, for so far if anything is `left`, or else follows a `route`."""

    course: int | None = None
    left: int | None = None
    route: list[Cell] = []
    target: int | None = None

    @property
    def is_walking(self) -> bool:
        return self.course is not None or bool(self.route)

    def stop(self) -> None:
        self.course = self.left = self.target = None
        self.route = []

    def set_out(self, grid: Grid, body: Body, goal: Cell) -> bool:
        route = find_path(grid, body.cell, goal)
        self.route = [] if route is None else [body.cell, *route]
        return route is not None

    def walk(self, grid: Grid, body: Body, pace: int, radius: int) -> None:
        """One tick's way."""
        if self.course is not None:
            length = pace if self.left is None else min(pace, self.left)
            body.facing = self.course
            grid.slide(body, along(self.course, length), radius)
            if self.left is not None:
                self.left -= length
                if self.left <= 0:
                    self.stop()
        elif self.route:
            self._follow_route(grid, body, pace, radius)

    def pursue(self, grid: Grid, body: Body, quarry: Body, reach: int) -> bool:
        """Keeps a route to the quarry, and tells whether it is in reach. It may give up."""
        if distance(body.point, quarry.point) <= reach and grid.sees(body.point, quarry.point):
            body.facing, self.route = heading(body.point, quarry.point), []
            return True

        is_stale = not self.route or (self.route[-1] != quarry.cell and grid.is_open(*quarry.cell))
        if is_stale and not self.set_out(grid, body, quarry.cell):
            self.stop()
        return False

    def _follow_route(self, grid: Grid, body: Body, pace: int, radius: int) -> None:
        route = self.route
        for _ in range(FORESIGHT):
            if len(route) < 2 or not self._is_in_sight(grid, body, route[1], radius):
                break
            del route[0]

        aim = middle_of(route[0])
        if not _step_to(grid, body, aim, pace, radius):
            self.route = []
        elif body.point == aim:
            del route[0]

    @staticmethod
    def _is_in_sight(grid: Grid, body: Body, cell: Cell, radius: int) -> bool:
        aim = middle_of(cell)
        is_near = distance(body.point, aim) <= FORESIGHT * TILE
        return is_near and grid.is_clear(body.point, aim, radius)


def check_walk(
    words: list[str], grid: Grid, body: Body, targets: Mapping[int, object]
) -> str | None:
    """The action as it is stored, or None if these words are not about walking."""
    match words:
        case ["move" | "nudge" as verb, *way] if way:
            return f"{verb} {_compass_point(way)}"
        case ["stop"]:
            return "stop"
        case ["goto", across, down]:
            goal = parse_number(across.removesuffix(",")), parse_number(down)
            require(grid.holds(*goal), "off-the-map", x=grid.width - 1, y=grid.height - 1)
            require(find_path(grid, body.cell, goal) is not None, "no-way-there")
            return f"goto {goal[0]} {goal[1]}"
        case ["approach", number]:
            require(parse_number(number) in targets, "no-such-thing", thing=quoted(number))
            return f"approach {parse_number(number)}"
    return None


def obey_walk(words: list[str], walker: Walker, grid: Grid, body: Body) -> bool:
    """Tells whether a checked action was about walking. The game pursues a `target` itself."""
    if words[0] not in ("move", "nudge", "stop", "goto", "approach"):
        return False

    walker.stop()
    match words:
        case ["move" | "nudge" as verb, way]:
            walker.course = body.facing = COMPASS[way]
            walker.left = TILE if verb == "nudge" else None
        case ["goto", across, down]:
            walker.set_out(grid, body, (int(across), int(down)))
        case ["approach", number]:
            walker.target = int(number)
    return True


def _step_to(grid: Grid, body: Body, aim: Point, pace: int, radius: int) -> bool:
    if body.point == aim:
        return True

    body.facing = heading(body.point, aim)
    if distance(body.point, aim) <= pace:
        return grid.slide(body, (aim[0] - body.x, aim[1] - body.y), radius)
    return grid.slide(body, along(body.facing, pace), radius)


def _compass_point(way: list[str]) -> str:
    short = "".join(way).replace("-", "")
    for name, letter in (LONG_NAMES | SCREEN_NAMES).items():
        short = short.replace(name, letter)

    if short not in COMPASS:
        raise illegal("no-such-way", way=quoted(" ".join(way)), choices=", ".join(COMPASS))
    return short
