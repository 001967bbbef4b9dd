"""The part of a picture that is near its camera."""

from msgspec.structs import replace

from domain.messages import LANGUAGES, speaker
from domain.refusal import illegal
from domain.scene.worlds import TILE, Atlas, Picture, Sprite, Viewport
from domain.text import quoted, spelling
from domain.worlds.geometry import distance
from domain.worlds.simulation import AnySimulation, World

# In tiles on each side of the camera: for a still, and for the sprites that followers are sent.
STILL_ACROSS, STILL_DOWN = 12, 8
SIGHT = 20


def sprites_near(picture: Picture, across: int, down: int) -> tuple[Sprite, ...]:
    x, y = picture.centre
    return tuple(
        sprite
        for sprite in picture.sprites
        if abs(sprite.x // TILE - x // TILE) <= across and abs(sprite.y // TILE - y // TILE) <= down
    )


def still_of(picture: Picture) -> Picture:
    x, y = (each // TILE for each in picture.centre)
    left, top = max(x - STILL_ACROSS, 0), max(y - STILL_DOWN, 0)
    rows = picture.ground[top : y + STILL_DOWN + 1]

    return replace(
        picture,
        ground=tuple(row[left : x + STILL_ACROSS + 1] for row in rows),
        sprites=sprites_near(picture, STILL_ACROSS, STILL_DOWN),
        left=left,
        top=top,
    )


def viewport_of(still: Picture, atlas: Atlas) -> Viewport:
    tiles = {tile: atlas.tiles[tile] for tile in sorted(set("".join(still.ground)))}
    sprites = {sprite.look: atlas.sprites[sprite.look] for sprite in still.sprites}
    effects = {cue.effect: atlas.effects[cue.effect] for cue in still.cues}
    return Viewport(still, Atlas(atlas.projection, tiles, sprites, effects))


def nearest_called(simulation: AnySimulation, package: str, world: World, name: str) -> int:
    """The target that goes by a name, in either language or as the key of its look."""
    atlases = [simulation.atlas_for(speaker(each, package, "domain")) for each in LANGUAGES]
    looks = {
        key
        for atlas in atlases
        for key, look in atlas.sprites.items()
        if look.target and spelling(name) in (spelling(key), spelling(look.name))
    }

    picture = simulation.picture(world)
    found = [sprite for sprite in picture.sprites if sprite.look in looks]
    if not found:
        raise illegal("no-such-thing", thing=quoted(name))
    return min(found, key=lambda sprite: distance(picture.centre, (sprite.x, sprite.y))).id
