"""How foes behave. Each mood acts for a tick, and may turn into another."""

from itertools import combinations

from domain.games.meadows.combat import land_attack
from domain.games.meadows.play import Beast, Play
from domain.games.meadows.senses import alert, give_chase, has_line_to_hero, sees_hero
from domain.games.meadows.state import RADIUS
from domain.scene.worlds import TILE
from domain.worlds.entities import Machine
from domain.worlds.geometry import (
    SECOND,
    Point,
    along,
    cell_of,
    distance,
    heading,
    in_circle,
    middle_of,
    ticks,
)
from domain.worlds.paths import find_path

STARTLED_TICKS, SEARCH_TICKS = 12, 4 * SECOND
REELING_TICKS, FLIGHT_TICKS, MEMORY_TICKS = 6, 2 * SECOND, 3 * SECOND

# How far from home a foe will chase, and from how far off the hero makes it stir at all.
LEASH, STAGE = 9 * TILE, 16 * TILE

# A pack takes turns, so that there are never more blows coming than a player can read.
MOST_WINDING = 2

# A foe looks for its way once in so many ticks, over so many tiles at most.
THINK_TICKS, EFFORT = 6, 160

ELBOW_ROOM, SHOVE = 650, 50


def drive_foes(play: Play) -> None:
    hero = play.hero.body.point
    astir = [
        beast
        for beast in play.beasts()
        if beast.foe.mood.name != "patrolling" or in_circle(hero, STAGE, beast.body.point)
    ]
    for beast in astir:
        MIND.run(beast.foe.mood, beast, play.world.clock)
    _keep_apart([beast for beast in astir if beast.foe.mood.name in ("chasing", "recovering")])


def _sleep(beast: Beast) -> None:
    if beast.foe.until and beast.play.world.clock >= beast.foe.until:
        alert(beast, beast.foe.aim)


def _patrol(beast: Beast) -> None:
    """To its post and back with a rest at each end, or else about its home."""
    foe, world = beast.foe, beast.play.world
    if sees_hero(beast):
        give_chase(beast)
    elif not foe.until:
        if _go(beast, foe.aim, beast.breed.pace // 2):
            foe.until = world.clock + world.luck.between(SECOND, 2 * SECOND)
    elif world.clock >= foe.until:
        foe.until, foe.aim = 0, _next_stop(beast)


def _be_wary(beast: Beast) -> None:
    if beast.waited < STARTLED_TICKS:
        return

    if sees_hero(beast):
        give_chase(beast)
    elif beast.waited >= SEARCH_TICKS:
        beast.become("returning")
    else:
        _go(beast, beast.foe.aim, beast.breed.pace // 2)


def _chase(beast: Beast) -> None:
    foe, breed, play = beast.foe, beast.breed, beast.play
    hero, gap = play.hero.body.point, beast.gap
    is_in_view = gap <= LEASH and has_line_to_hero(beast)
    if is_in_view:
        foe.aim, foe.seen = hero, play.world.clock

    has_lost_hero = play.world.clock - foe.seen > MEMORY_TICKS
    if has_lost_hero or not in_circle(beast.home, LEASH, beast.body.point):
        beast.become("returning")
    elif not is_in_view or gap > breed.reach:
        _go(beast, foe.aim, breed.pace)
    elif gap < breed.keeps and beast.waited < SECOND and _back_away(beast):
        return
    elif _has_its_turn(play):
        beast.become("winding")
        beast.body.facing = heading(beast.body.point, hero)
        play.world.cue(f"{breed.attack}-warning", beast.body.point, size=breed.area, on=beast.id)


def _wind_up(beast: Beast) -> None:
    """Its facing is fixed by now, so a step aside is enough to make spit miss."""
    if beast.waited >= ticks(beast.breed.windup):
        beast.become("recovering")
        land_attack(beast)


def _recover(beast: Beast) -> None:
    if beast.gap < beast.breed.keeps:
        _back_away(beast)
    if beast.waited >= ticks(beast.breed.recovery):
        beast.become("chasing")
        beast.foe.seen = beast.play.world.clock


def _reel(beast: Beast) -> None:
    if beast.waited < REELING_TICKS:
        return

    if beast.foe.health <= beast.breed.flees_at and not beast.foe.has_fled:
        beast.foe.has_fled = True
        beast.become("fleeing")
    else:
        give_chase(beast)


def _flee(beast: Beast) -> None:
    _back_away(beast)
    if beast.waited >= FLIGHT_TICKS:
        beast.become("returning")


def _return(beast: Beast) -> None:
    """At home it is whole again. On the way it minds only a hero who is in its reach."""
    foe = beast.foe
    is_near_home = in_circle(beast.home, LEASH - TILE, beast.body.point)
    if is_near_home and beast.gap <= beast.breed.reach and sees_hero(beast):
        give_chase(beast)
    elif _go(beast, beast.home, beast.breed.pace):
        foe.health, foe.has_fled, foe.aim = beast.breed.health, False, beast.home
        beast.become("asleep" if beast.lair.habits.asleep else "patrolling")


MIND: Machine[Beast] = Machine(
    asleep=_sleep,
    patrolling=_patrol,
    wary=_be_wary,
    chasing=_chase,
    winding=_wind_up,
    recovering=_recover,
    reeling=_reel,
    fleeing=_flee,
    returning=_return,
)


def _has_its_turn(play: Play) -> bool:
    foes = play.world.creatures.foes.values()
    return sum(foe.mood.name == "winding" for foe in foes) < MOST_WINDING


def _next_stop(beast: Beast) -> Point:
    play, home = beast.play, beast.home
    if beast.foe.aim != home:
        return home
    if beast.lair.habits.patrol:
        return play.here.area.things[beast.lair.habits.patrol].point

    across, down = along(play.world.luck.below(360), 3 * TILE // 2)
    cell = cell_of(home[0] + across, home[1] + down)
    return middle_of(cell) if play.here.grid.is_open(*cell) else home


def _go(beast: Beast, goal: Point, pace: int) -> bool:
    """One tick's way. Tells whether it has arrived."""
    foe, body, grid = beast.foe, beast.body, beast.play.here.grid
    if in_circle(goal, pace, body.point):
        return True

    if (beast.play.world.clock + beast.id) % THINK_TICKS == 0:
        is_straight = grid.is_clear(body.point, goal, RADIUS)
        foe.route = [] if is_straight else find_path(grid, body.cell, cell_of(*goal), EFFORT) or []
    if foe.route and in_circle(middle_of(foe.route[0]), pace, body.point):
        del foe.route[0]

    body.facing = heading(body.point, middle_of(foe.route[0]) if foe.route else goal)
    grid.slide(body, along(body.facing, pace), RADIUS)
    return False


def _back_away(beast: Beast) -> bool:
    body = beast.body
    body.facing = heading(beast.play.hero.body.point, body.point)
    return beast.play.here.grid.slide(body, along(body.facing, beast.breed.pace), RADIUS)


def _keep_apart(beasts: list[Beast]) -> None:
    """A pack spreads out around the hero, so that each of it can be seen."""
    for first, second in combinations(beasts, 2):
        if distance(first.body.point, second.body.point) < ELBOW_ROOM:
            grid, apart = first.play.here.grid, heading(first.body.point, second.body.point)
            grid.slide(second.body, along(apart, SHOVE), RADIUS)
            grid.slide(first.body, along(apart + 180, SHOVE), RADIUS)
