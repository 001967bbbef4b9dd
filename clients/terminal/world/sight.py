"""How the viewer looks at a world: where the window lies, and what is pointed at."""

from dataclasses import dataclass

from msgspec.structs import replace

from clients.terminal.world.scenery import Scenery, place_of
from domain.scene.worlds import TILE, Sprite
from domain.worlds.entities import Body
from domain.worlds.geometry import Cell, Point, cell_of, in_circle

# The hero may stray from the middle by this share of the window before it follows.
SLACK = 1 / 8

AT_HAND = 3 * TILE


@dataclass
class Sight:
    """Its `corner` and the mouse's `pointer` count columns and rows: of the world, and the window.

    `ahead` is where the hero is expected to be, and `goal` the tile that a click sent them to.
    """

    corner: Cell = (0, 0)
    size: tuple[int, int] = (0, 0)
    area: str | None = None
    ahead: Body | None = None
    goal: Cell | None = None
    pointer: Cell | None = None
    chosen: int | None = None
    shows_map: bool = False

    def hero(self, scenery: Scenery) -> Sprite | None:
        hero, ahead = scenery.hero, self.ahead
        return replace(hero, x=ahead.x, y=ahead.y, facing=ahead.facing) if hero and ahead else hero

    def centre(self, scenery: Scenery) -> Point:
        hero = self.hero(scenery)
        return scenery.camera.focus or ((hero.x, hero.y) if hero else (0, 0))

    def follow(self, scenery: Scenery, width: int, height: int) -> None:
        """Some slack spares the terminal a whole new picture at every step."""
        is_cut = scenery.camera.area != self.area or not scenery.is_live
        slack = 0 if is_cut or scenery.camera.focus else SLACK
        column, row = place_of(self.centre(scenery))
        across = 2 * scenery.left, 2 * len(scenery.ground[0])
        down = scenery.top, len(scenery.ground)

        self.area, self.size = scenery.camera.area, (width, height)
        self.corner = (
            _followed(self.corner[0], column, width, slack, *across),
            _followed(self.corner[1], row, height, slack, *down),
        )

    def on_screen(self, point: Point) -> Cell:
        column, row = place_of(point)
        return column - self.corner[0], row - self.corner[1]

    def sees(self, sprite: Sprite) -> bool:
        x, y = self.on_screen((sprite.x, sprite.y))
        return 0 <= x < self.size[0] and 0 <= y < self.size[1]

    def pointed_tile(self) -> Cell | None:
        if self.pointer is None:
            return None
        return (self.pointer[0] + self.corner[0]) // 2, self.pointer[1] + self.corner[1]

    def pointed_sprite(self, scenery: Scenery) -> Sprite | None:
        """Under the mouse, a target before any other; or else the one that has been chosen."""
        if self.pointer is None:
            chosen = scenery.sprites.get(self.chosen) if self.chosen is not None else None
            return chosen if chosen and self.sees(chosen) else None

        x, y = self.pointer
        under = [
            sprite
            for sprite in scenery.others(self.centre(scenery))
            if self.on_screen((sprite.x, sprite.y)) in ((x, y), (x - 1, y))
        ]
        return max(under, key=lambda sprite: scenery.look_of(sprite).target, default=None)

    def aim(self, scenery: Scenery) -> Cell | None:
        if sprite := self.pointed_sprite(scenery):
            return cell_of(sprite.x, sprite.y)

        tile = self.pointed_tile()
        return tile if tile and scenery.tile_at(tile) else None

    def next_to_approach(self, scenery: Scenery) -> Sprite | None:
        """What Enter goes to: the sprite that is pointed at, or else a target at hand."""
        if not scenery.camera.pace:
            return None

        centre = self.centre(scenery)
        at_hand = (
            sprite
            for sprite in scenery.others(centre)
            if scenery.look_of(sprite).target and in_circle(centre, AT_HAND, (sprite.x, sprite.y))
        )
        return self.pointed_sprite(scenery) or next(at_hand, None)

    def choose_next(self, scenery: Scenery, by: int) -> None:
        """Among what is in sight and has a name: targets first, and the nearest first."""
        looks = [(each, scenery.look_of(each)) for each in scenery.others(self.centre(scenery))]
        looks.sort(key=lambda pair: not pair[1].target)
        ids = [sprite.id for sprite, look in looks if look.name and self.sees(sprite)]

        stops = [None, *ids]
        here = stops.index(self.chosen) if self.chosen in stops else 0
        self.pointer, self.chosen = None, stops[(here + by) % len(stops)]


def _followed(start: int, centre: int, room: int, slack: float, first: int, length: int) -> int:
    """Where the window begins along one axis. It shows no more of the outside than it must."""
    if length <= room:
        return first - (room - length) // 2

    centred, give = centre - room // 2, int(room * slack)
    start = min(max(start, centred - give), centred + give)
    return min(max(start, first), first + length - room)
