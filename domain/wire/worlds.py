"""What a follower of a real-time world is sent."""

from msgspec import Struct

from domain.scene import Move, Part
from domain.scene.worlds import Atlas, Camera, Cue, Sprite
from domain.units import MatchId, Millis


class Tick(Struct, frozen=True, omit_defaults=True, tag_field="op", tag="tick"):
    """What has changed since the last one. The first has the `atlas`, and everything else.

    `tiles` are x, y and a character. `moved` runs id, x, y, id, x, y for sprites that have changed
    in nothing else. A new `ground` replaces the old one and all of its sprites.
    """

    match: MatchId
    tick: int
    version: int
    atlas: Atlas | None = None
    camera: Camera | None = None
    ground: tuple[str, ...] | None = None
    tiles: list[tuple[int, int, str]] = []
    sprites: list[Sprite] = []
    moved: list[int] = []
    gone: list[int] = []
    cues: list[Cue] = []
    table: Part | None = None
    side: tuple[Part, ...] | None = None
    prompt: str | None = None
    moves: tuple[Move, ...] | None = None


class SaveSlot(Struct, frozen=True):
    """`options` are those that `create` opens it with. An empty slot has no match."""

    options: dict[str, int]
    match: MatchId | None = None
    summary: str = ""


class SaveInfo(Struct, frozen=True):
    """A save that exists. `options` are those that `create` opens it with."""

    game: str
    options: dict[str, int]
    match: MatchId
    updated: Millis
