"""How tiles, sprites and effects look and sound: the shapes of their files, and the atlas."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.content import Count, Id, Section, Words
from domain.messages import Language
from domain.scene.worlds import Atlas, Effect, Look, Motion, Stroke

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Fill = Annotated[str, Meta(pattern=r"^#([0-9a-fA-F]{2}){3,4}\Z")]
Character = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]\Z")]
Path = Annotated[str, Meta(pattern=r"^\s*[Mm][-+.,0-9A-Za-z\s]*\Z")]
Verb = Literal[
    "talk", "read", "open", "pull", "take", "enter", "go", "climb", "rest", "ring", "look", "attack"
]

# The sprites and effects that the rules themselves call for.
OWN_SPRITES = ("hero", "spit")
OWN_EFFECTS = (
    *("swing", "hit", "damage", "slain", "parry", "hurt", "heal", "gain", "trade", "locked"),
    *("charge", "charged", "fizzle", "resonance", "rustle", "alarm", "travel", "quest"),
    *("bite-warning", "spit-warning", "slam-warning", "bite", "spit", "slam", "rumble", "surge"),
)


class Drawn(Section, frozen=True, kw_only=True):
    name: Words
    glyph: Character
    colour: Colour
    art: Id | None = None
    motion: Motion = "still"


class TileLook(Drawn, frozen=True, kw_only=True):
    """A "low" tile stops feet, and a "tall" one stops sight and spit too."""

    letter: Character
    ground: Colour
    bars: Literal["", "low", "tall"] = ""
    height: Count = 0
    rustles: bool = False


class SpriteLook(Drawn, frozen=True, kw_only=True):
    verb: Verb = "look"


class LooksFile(Section, frozen=True):
    tiles: dict[Id, TileLook]
    sprites: dict[Id, SpriteLook]
    effects: dict[Id, Effect]


class ArtFile(Section, frozen=True):
    art: dict[Id, tuple[tuple[Fill, Path], ...]]


class Looks(Struct, frozen=True):
    tiles: dict[str, TileLook]
    sprites: dict[str, SpriteLook]
    effects: dict[str, Effect]
    art: dict[str, tuple[tuple[str, str], ...]]

    def letters(self, *bars: str) -> str:
        return "".join(tile.letter for tile in self.tiles.values() if tile.bars in bars)

    def strokes(self, name: str, look: Drawn) -> tuple[Stroke, ...]:
        """A look has the art of its own name, unless it names another."""
        return tuple(Stroke(path, fill) for fill, path in self.art.get(look.art or name, ()))

    def atlas(self, language: Language, targets: set[str]) -> Atlas:
        tiles = {
            tile.letter: Look(
                tile.glyph,
                tile.colour,
                tile.name.said(language),
                tile.ground,
                self.strokes(name, tile),
                solid=bool(tile.bars),
                height=tile.height,
                motion=tile.motion,
            )
            for name, tile in self.tiles.items()
        }
        sprites = {
            name: Look(
                sprite.glyph,
                sprite.colour,
                sprite.name.said(language),
                art=self.strokes(name, sprite),
                motion=sprite.motion,
                target=name in targets,
            )
            for name, sprite in self.sprites.items()
        }
        return Atlas("isometric", tiles, sprites, self.effects)

    def faults(self) -> Iterator[str]:
        yield from (
            f"sprites.{name} is missing" for name in OWN_SPRITES if name not in self.sprites
        )
        yield from (
            f"effects.{name} is missing" for name in OWN_EFFECTS if name not in self.effects
        )

        owners: dict[str, str] = {}
        for name, tile in self.tiles.items():
            if owners.setdefault(tile.letter, name) != name:
                yield f"tiles.{name}: its letter is taken by {owners[tile.letter]}"

        for name, look in (*self.tiles.items(), *self.sprites.items()):
            if look.art and look.art not in self.art:
                yield f'{name}: there is no art "{look.art}"'
