"""The hero's walking, and what comes of walking up to something."""

from domain.games.meadows import combat
from domain.games.meadows.lore.areas import Thing
from domain.games.meadows.play import Play
from domain.games.meadows.senses import make_noise
from domain.games.meadows.state import RADIUS, News
from domain.games.meadows.things import set_off
from domain.scene.worlds import TILE
from domain.worlds.entities import Body
from domain.worlds.geometry import Point, along, distance, in_circle

ARMS_LENGTH = 1300

# What `use` picks without being pointed at.
NEAR_THING, NEAR_FOE = 2200, 4 * TILE

# The hero closes in by this much more than a strike needs, so that it does not graze.
MARGIN = 100


def walk(play: Play) -> None:
    hero, here = play.hero, play.here
    if hero.walker.target is not None:
        _pursue(play, hero.walker.target)
        if play.world.is_reading or play.here is not here:
            return

    before = hero.body.cell
    hero.walker.walk(here.grid, hero.body, here.pace, RADIUS)

    x, y = hero.body.cell
    if (x, y) != before and here.ground[y][x] in play.lore.rustling and not here.is_muffled:
        play.cue("rustle", size=play.numbers.hero.footfall)
        make_noise(play, hero.body.point, play.numbers.hero.footfall)


def nearest_target(play: Play) -> int | None:
    """A foe that is on the hero's trail, or else a thing at hand, or else any foe close by."""
    hunters: dict[int, Point] = {}
    others: dict[int, Point] = {}
    for entity, foe in play.world.creatures.foes.items():
        group = others if foe.mood.name in ("asleep", "patrolling") else hunters
        group[entity] = play.world.creatures.bodies[entity].point

    things, underfoot = play.here.targets.items(), play.world.underfoot
    usable = {number: thing.point for number, thing in things if thing.key not in underfoot}
    return (
        _nearest(play, hunters, NEAR_FOE)
        or _nearest(play, usable, NEAR_THING)
        or _nearest(play, others, NEAR_THING)
    )


def _nearest(play: Play, points: dict[int, Point], reach: int) -> int | None:
    """Of two that are about as near, it is the one that the hero faces."""
    hero, (across, down) = play.hero.body.point, along(play.hero.body.facing, RADIUS)
    ahead = hero[0] + across, hero[1] + down
    near = [
        (distance(ahead, point), number)
        for number, point in points.items()
        if in_circle(hero, reach, point) and play.here.sight.sees(hero, point)
    ]
    return min(near)[1] if near else None


def _pursue(play: Play, target: int) -> None:
    """A foe is struck again and again, until it falls or the player does something else."""
    hero, creatures = play.hero, play.world.creatures
    if target in creatures.foes:
        is_close = _close_in(play, creatures.bodies[target], play.numbers.strike.reach - MARGIN)
        if is_close and hero.arm.is_ready(play.world.clock):
            combat.strike(play)
    elif thing := play.here.targets.get(target):
        _go_up_to(play, thing)
    else:
        hero.walker.stop()


def _go_up_to(play: Play, thing: Thing) -> None:
    """What fires on a step needs only the walk, unless the hero already stands on it."""
    if thing.ways.on == "step" and thing.key not in play.world.underfoot:
        _close_in(play, Body(*thing.point), 0)
    elif thing.ways.on == "step" or _close_in(play, Body(*thing.point), ARMS_LENGTH):
        play.hero.walker.stop()
        if thing.ways.on == "resonance":
            combat.begin_charge(play, lets_go=True)
        else:
            set_off(play, thing)


def _close_in(play: Play, quarry: Body, reach: int) -> bool:
    walker = play.hero.walker
    is_close = walker.pursue(play.here.grid, play.hero.body, quarry, reach)
    if walker.target is None:
        play.tell(News("no-way"))
    return is_close
