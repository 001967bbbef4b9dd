"""The ash surge: a calm, a rumble of warning, and then thick fog in which the clots wake."""

from typing import Literal, TypeAlias

from domain.games.meadows.play import Play
from domain.games.meadows.senses import alert
from domain.worlds.geometry import in_circle, ticks

Weather: TypeAlias = Literal["calm", "rumble", "surge"]


def weather_at(play: Play, clock: int) -> Weather:
    if not play.here.area.air.surges:
        return "calm"

    surge = play.numbers.surge
    calm, warning = ticks(surge.calm), ticks(surge.warning)
    into = (clock - play.world.entered) % (calm + warning + ticks(surge.length))
    if into < calm:
        return "calm"
    return "rumble" if into < calm + warning else "surge"


def blow(play: Play) -> None:
    clock, hero = play.world.clock, play.hero.body.point
    weather = weather_at(play, clock)
    if weather == "calm" or weather == weather_at(play, clock - 1):
        return

    play.cue(weather)
    for beast in play.beasts() if weather == "surge" else ():
        if beast.breed.rides_surge and beast.foe.mood.name == "asleep" and not beast.foe.until:
            is_near = in_circle(hero, 2 * beast.breed.sight, beast.body.point)
            alert(beast, hero if is_near else beast.home)
