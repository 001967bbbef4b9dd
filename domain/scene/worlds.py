"""A real-time world as clients draw it. docs/protocol-worlds.md has the whole story."""

from typing import Literal, TypeAlias

from msgspec import field

from domain.scene.boards import Element

# Positions and distances are in thousandths of a tile, with y growing southwards.
TILE = 1000
TICK_MILLIS = 50

Projection: TypeAlias = Literal["flat", "isometric"]
Motion: TypeAlias = Literal["still", "ripple", "glow", "float"]
Pose: TypeAlias = Literal["", "asleep", "winding", "striking", "charging", "hurt", "faint"]
Veil: TypeAlias = Literal["fog", "poison", "warp", "dark", "fractal"]
Shape: TypeAlias = Literal["none", "flash", "burst", "ring", "cone", "text"]
Wave: TypeAlias = Literal["sine", "triangle", "square", "sawtooth", "noise"]


class Stroke(Element, frozen=True, array_like=True):
    """An SVG path and its fill. A tile is 100 wide, the feet are at 0,0 and up is negative."""

    path: str
    fill: str


class Look(Element, frozen=True):
    """A kind of tile or sprite: a `glyph` in a `colour` for terminals, and `art` for a canvas.

    A tile has a `ground` colour, and with a `height` it stands as a block of so many hundredths.
    Colours are like "#aabbcc". A sprite that is a `target` can be approached.
    """

    glyph: str
    colour: str
    name: str = ""
    ground: str = ""
    art: tuple[Stroke, ...] = ()
    solid: bool = False
    height: int = 0
    motion: Motion = "still"
    target: bool = False


class Note(Element, frozen=True, array_like=True):
    """A tone that starts `after` so many milliseconds, slides in pitch and dies away."""

    wave: Wave
    from_hertz: int
    to_hertz: int
    millis: int
    after: int = 0


class Effect(Element, frozen=True):
    """How a cue looks and sounds. `shake` is in hundredths of a tile, and `arc` in degrees."""

    shape: Shape
    colour: str = "#ffffff"
    millis: int = 200
    shake: int = 0
    arc: int = 90
    sound: tuple[Note, ...] = ()


class Atlas(Element, frozen=True):
    """`tiles` are keyed by their character in a picture's ground."""

    projection: Projection
    tiles: dict[str, Look]
    sprites: dict[str, Look]
    effects: dict[str, Effect] = field(default_factory=dict)


class Sprite(Element, frozen=True, array_like=True):
    """`facing` is in degrees, clockwise from east. `health` is a percentage, or 0 for no bar.

    `mark` is a character over its head, such as "!".
    """

    id: int
    look: str
    x: int
    y: int
    facing: int = 90
    pose: Pose = ""
    health: int = 0
    mark: str = ""


class Cue(Element, frozen=True, array_like=True):
    """Something to show once. A "flash" is of the sprite `on`, and `size` is a radius."""

    number: int
    tick: int
    effect: str
    x: int
    y: int
    size: int = 0
    facing: int = 0
    on: int = 0
    text: str = ""


class Camera(Element, frozen=True):
    """It follows the sprite `hero`, unless it has a `focus`. A new `area` is a cut.

    The hero covers `pace` in a tick, which is 0 while they cannot walk, and keeps `radius` clear
    of solid tiles. `veils` lie over the picture, each with a strength up to 100.
    """

    area: str
    hero: int
    pace: int
    radius: int
    focus: tuple[int, int] | None = None
    veils: dict[Veil, int] = field(default_factory=dict)


class Picture(Element, frozen=True):
    """`ground` has a character for each tile, and starts at the tile `left`, `top`."""

    camera: Camera
    ground: tuple[str, ...]
    sprites: tuple[Sprite, ...]
    cues: tuple[Cue, ...] = ()
    left: int = 0
    top: int = 0

    @property
    def centre(self) -> tuple[int, int]:
        hero = (sprite for sprite in self.sprites if sprite.id == self.camera.hero)
        return self.camera.focus or next(((sprite.x, sprite.y) for sprite in hero), (0, 0))


class Viewport(Element, frozen=True, tag="viewport"):
    """A still of the hero's surroundings, with as much of the atlas as it needs."""

    picture: Picture
    atlas: Atlas

    def __hash__(self) -> int:
        return hash(self.picture.sprites)
