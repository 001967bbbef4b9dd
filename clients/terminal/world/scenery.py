"""The client's copy of a world: kept up by ticks, or made of one still."""

import time
from typing import NamedTuple

from msgspec.structs import replace

from domain.scene.worlds import TICK_MILLIS, TILE, Atlas, Cue, Effect, Look, Sprite, Viewport
from domain.wire.worlds import Tick
from domain.worlds.geometry import Cell, Point, cell_of, distance
from domain.worlds.grid import Grid, paint

# A tile is two characters wide, so a sprite crosses it in two steps.
COLUMN = TILE // 2

# Anything briefer could fall between two frames.
SHORTEST_EFFECT_MILLIS = 120

UNKNOWN = Look("?", "#ffffff")


class Showing(NamedTuple):
    """A cue, `share` of the way through its effect."""

    cue: Cue
    effect: Effect
    share: float


def place_of(point: Point) -> Cell:
    """The column and row at which a sprite's two characters begin."""
    return (point[0] - COLUMN // 2) // COLUMN, point[1] // TILE


class Scenery:
    def __init__(self, still: Viewport, tick: int) -> None:
        picture = still.picture
        self.atlas: Atlas = still.atlas
        self.camera = picture.camera
        self.ground = picture.ground
        self.left, self.top = picture.left, picture.top
        self.sprites = {sprite.id: sprite for sprite in picture.sprites}
        self.is_live = False
        self._tick = tick
        self._cues = [(cue.tick * TICK_MILLIS, cue) for cue in picture.cues]

    @property
    def millis(self) -> int:
        """The clock of all that moves by itself. A still's has stopped at its tick."""
        return int(time.monotonic() * 1000) if self.is_live else self._tick * TICK_MILLIS

    @property
    def hero(self) -> Sprite | None:
        return self.sprites.get(self.camera.hero)

    @property
    def grid(self) -> Grid:
        return Grid(
            self.ground, "".join(key for key, look in self.atlas.tiles.items() if look.solid)
        )

    def look_of(self, sprite: Sprite) -> Look:
        return self.atlas.sprites.get(sprite.look, UNKNOWN)

    def tile_at(self, cell: Cell) -> Look | None:
        x, y = cell[0] - self.left, cell[1] - self.top
        is_inside = 0 <= y < len(self.ground) and 0 <= x < len(self.ground[y])
        return self.atlas.tiles.get(self.ground[y][x]) if is_inside else None

    def others(self, near: Point) -> list[Sprite]:
        """All but the hero, the nearest first."""
        found = (sprite for sprite in self.sprites.values() if sprite.id != self.camera.hero)
        return sorted(found, key=lambda sprite: distance(near, (sprite.x, sprite.y)))

    def standing_on(self, cell: Cell) -> list[Sprite]:
        found = (each for each in self.sprites.values() if cell_of(each.x, each.y) == cell)
        return [sprite for sprite in found if sprite.id != self.camera.hero]

    def showing(self) -> list[Showing]:
        now, found = self.millis, []
        for born, cue in self._cues:
            effect = self.atlas.effects.get(cue.effect)
            if effect and (share := (now - born) / max(effect.millis, SHORTEST_EFFECT_MILLIS)) < 1:
                found.append((born, Showing(cue, effect, max(share, 0))))

        self._cues = [(born, showing.cue) for born, showing in found]
        return [showing for _, showing in found]

    def apply(self, tick: Tick) -> None:
        self.atlas, self.camera = tick.atlas or self.atlas, tick.camera or self.camera
        self.is_live = True
        if tick.ground:
            self.ground, self.left, self.top = tick.ground, 0, 0
            self.sprites, self._cues = {}, []
        if tick.tiles:
            rows = list(self.ground)
            for x, y, tile in tick.tiles:
                paint(rows, (x, y), tile)
            self.ground = tuple(rows)

        self._cues += ((self.millis, cue) for cue in tick.cues)
        for id in tick.gone:
            del self.sprites[id]

        shifts = zip(tick.moved[::3], tick.moved[1::3], tick.moved[2::3], strict=True)
        changed = [*tick.sprites, *(replace(self.sprites[id], x=x, y=y) for id, x, y in shifts)]
        self.sprites |= {sprite.id: sprite for sprite in changed}
