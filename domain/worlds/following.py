"""What one follower has been shown of a world, so that it is sent only what changes."""

from typing import Any

from msgspec.structs import astuple, replace

from domain.scene import Scene
from domain.scene.worlds import TILE, Atlas, Cue, Picture, Sprite
from domain.units import MatchId
from domain.wire.worlds import Tick
from domain.worlds.geometry import in_circle
from domain.worlds.pictures import SIGHT, sprites_near

SCENE_FIELDS = ("table", "side", "prompt", "moves")

# Where a sprite's fields go on, after its id, look and position.
BEARING = 4


class Follower:
    def __init__(self) -> None:
        self._picture: Picture | None = None
        self._atlas: Atlas | None = None
        self._scene: Scene | None = None
        self._sprites: dict[int, Sprite] = {}
        self._last_cue = 0
        self._version = 0

    def news(
        self, match: MatchId, tick: int, version: int, atlas: Atlas, picture: Picture, scene: Scene
    ) -> Tick | None:
        changes = self._ground_changes(picture)
        changes |= self._sprite_changes(picture) | self._scene_changes(scene)
        changes["cues"] = self._new_cues(picture)
        if atlas is not self._atlas:
            changes["atlas"] = atlas
        if self._picture is None or picture.camera != self._picture.camera:
            changes["camera"] = picture.camera

        frame, is_same_version = Tick(match, tick, version), version == self._version
        self._picture, self._atlas, self._scene, self._version = picture, atlas, scene, version
        changed = replace(frame, **changes)
        return None if changed == frame and is_same_version else changed

    def _ground_changes(self, picture: Picture) -> dict[str, Any]:
        before, ground = self._picture, picture.ground
        if before and before.camera.area == picture.camera.area and _is_as_large(before, picture):
            tiles = []
            for y, (old_row, row) in enumerate(zip(before.ground, ground, strict=True)):
                if old_row != row:
                    tiles += [(x, y, tile) for x, tile in enumerate(row) if tile != old_row[x]]
            return {"tiles": tiles}

        self._sprites = {}
        return {"ground": ground}

    def _sprite_changes(self, picture: Picture) -> dict[str, Any]:
        before = self._sprites
        self._sprites = {sprite.id: sprite for sprite in sprites_near(picture, SIGHT, SIGHT)}
        whole: list[Sprite] = []
        moved: list[int] = []

        for sprite in self._sprites.values():
            old = before.pop(sprite.id, None)
            if old == sprite:
                continue
            if (
                old
                and old.look == sprite.look
                and astuple(old)[BEARING:] == astuple(sprite)[BEARING:]
            ):
                moved += sprite.id, sprite.x, sprite.y
            else:
                whole.append(sprite)
        return {"sprites": whole, "moved": moved, "gone": list(before)}

    def _scene_changes(self, scene: Scene) -> dict[str, Any]:
        if scene is self._scene:
            return {}

        fields = {name: getattr(scene, name) for name in SCENE_FIELDS}
        before = self._scene
        return {
            name: new for name, new in fields.items() if not before or getattr(before, name) != new
        }

    def _new_cues(self, picture: Picture) -> list[Cue]:
        """A newcomer is not shown what is already over."""
        cues = [cue for cue in picture.cues if cue.number > self._last_cue]
        if cues:
            self._last_cue = cues[-1].number
        if self._picture is None:
            return []
        return [cue for cue in cues if in_circle(picture.centre, SIGHT * TILE, (cue.x, cue.y))]


def _is_as_large(before: Picture, after: Picture) -> bool:
    return (len(before.ground), len(before.ground[0])) == (len(after.ground), len(after.ground[0]))
