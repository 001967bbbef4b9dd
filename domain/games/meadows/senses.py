"""What foes see and hear."""

from domain.games.meadows.play import Beast, Play
from domain.worlds.geometry import Point, heading, in_circle, in_cone

# A foe sees this many degrees around its facing, and feels whoever is this close behind it.
FIELD_OF_VIEW = 200
CLOSE_BEHIND = 1300

AT_EASE = ("asleep", "patrolling", "returning")
HUNTING = ("chasing", "winding", "recovering", "reeling")


def has_line_to_hero(beast: Beast) -> bool:
    return beast.play.here.sight.sees(beast.body.point, beast.play.hero.body.point)


def sees_hero(beast: Beast) -> bool:
    eye, hero = beast.body.point, beast.play.hero.body.point
    is_ahead = in_cone(eye, beast.body.facing, beast.breed.sight, FIELD_OF_VIEW, hero)
    return (is_ahead or in_circle(eye, CLOSE_BEHIND, hero)) and has_line_to_hero(beast)


def is_hunted(play: Play) -> bool:
    """Only foes that a resonance would reach count, so that one always buys some calm."""
    reach = play.numbers.resonance.reach
    return any(beast.foe.mood.name in HUNTING and beast.gap <= reach for beast in play.beasts())


def make_noise(play: Play, at: Point, radius: int) -> None:
    for beast in play.beasts():
        if beast.foe.mood.name in AT_EASE and in_circle(at, radius, beast.body.point):
            alert(beast, at)


def alert(beast: Beast, at: Point) -> None:
    beast.become("wary")
    beast.foe.aim, beast.body.facing = at, heading(beast.body.point, at)


def give_chase(beast: Beast) -> None:
    """It calls its pack, but for those that a resonance holds asleep."""
    play = beast.play
    play.world.cue("alarm", beast.body.point, on=beast.id)

    for other in play.beasts():
        is_lulled = other.foe.mood.name == "asleep" and other.foe.until
        is_free = other.foe.mood.name in ("asleep", "patrolling", "wary") and not is_lulled
        is_kin = other.breed is beast.breed
        is_called = is_kin and in_circle(beast.body.point, beast.breed.calls, other.body.point)
        if other.id == beast.id or (is_free and is_called):
            other.become("chasing")
            other.foe.aim, other.foe.seen = play.hero.body.point, play.world.clock
