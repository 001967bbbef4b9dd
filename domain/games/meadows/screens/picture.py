"""The sprites and the camera. A mark over a foe's head tells its mood."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.games.meadows.lore.areas import HERO, SPOT
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.play import Beast, Play
from domain.games.meadows.state import RADIUS, Meadows
from domain.games.meadows.story import Company
from domain.games.meadows.weather import weather_at
from domain.messages import Speaker
from domain.scene.worlds import Atlas, Camera, Picture, Pose, Sprite
from domain.units import rounded_up
from domain.worlds.geometry import ticks

SWING_TICKS = 4

MARKS = {
    "asleep": "z",
    "wary": "?",
    "chasing": "!",
    "recovering": "!",
    "reeling": "!",
    "winding": "*",
    "fleeing": "~",
}
POSES: dict[str, Pose] = {"asleep": "asleep", "winding": "winding", "reeling": "hurt"}


def picture(lore: Lore, world: Meadows) -> Picture:
    play = Play(lore, world)
    body, bodies = world.hero.body, world.creatures.bodies
    sprites = (
        *_things(play),
        *map(_foe, play.beasts()),
        *(Sprite(each, "spit", *bodies[each].point) for each in world.creatures.spits),
        Sprite(HERO, "hero", body.x, body.y, body.facing, _hero_pose(play)),
    )
    return Picture(_camera(play), play.here.ground, sprites, tuple(world.cues))


def atlas(lore: Lore, say: Speaker) -> Atlas:
    targets = {thing.look for thing in lore.all_things() if not thing.is_inert} - {SPOT}
    return lore.looks.atlas(say.language, targets | set(lore.numbers.foes))


def _camera(play: Play) -> Camera:
    world, here, show = play.world, play.here, play.world.show
    veils = dict(here.veils)
    if weather_at(play, world.clock) == "surge":
        veils["fog"] = here.thinned(play.numbers.surge.fog)
    if not world.hero.hearts:
        veils["dark"] = 80

    focus = (
        Company(play, show).point_of(show.playing.focus) if show and show.playing.focus else None
    )
    pace = 0 if world.is_reading else here.pace
    return Camera(world.area, HERO, pace, RADIUS, focus, veils)


def _things(play: Play) -> Iterator[Sprite]:
    show = play.world.show
    if show is None:
        yield from play.here.sprites
        return

    moved = {play.here.area.things[name].id: body for name, body in show.moved.items()}
    for sprite in play.here.sprites:
        body = moved.get(sprite.id, sprite)
        yield replace(sprite, x=body.x, y=body.y, facing=body.facing, mark="")


def _foe(beast: Beast) -> Sprite:
    body, mood, whole = beast.body, beast.foe.mood.name, beast.breed.health
    pose = POSES.get(mood, "")
    if mood == "recovering" and beast.waited < SWING_TICKS:
        pose = "striking"

    health = rounded_up(100 * beast.foe.health, whole) if beast.foe.health < whole else 0
    mark = MARKS.get(mood, "")
    return Sprite(beast.id, beast.lair.breed, body.x, body.y, body.facing, pose, health, mark)


def _hero_pose(play: Play) -> Pose:
    hero, clock = play.hero, play.world.clock
    struck_at = hero.arm.ready_at - ticks(play.numbers.strike.cooldown)
    if not hero.hearts:
        return "faint"
    if play.world.is_reading:
        return ""
    if hero.arm.ready_at and clock < struck_at + SWING_TICKS:
        return "striking"
    if hero.charging_since is not None:
        return "charging"
    return "" if hero.safety.is_ready(clock) else "hurt"
