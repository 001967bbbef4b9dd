"""Puts a track game together."""

from domain.game import Game, GameOptions, in_the_open
from domain.track.bot import TrackBot
from domain.track.scene import Scenery
from domain.track.state import Moved, State, Thrown, evolve, view


def track_game(
    package: str, scenery: Scenery, bot: TrackBot
) -> Game[GameOptions, State, Thrown | Moved, State]:
    course = scenery.course
    return Game(
        package=package,
        group="board",
        seats=(2, 2),
        icon=scenery.icon,
        options_type=GameOptions,
        state_type=State,
        event_type=course.thrown | course.moved,
        initial=course.initial,
        decide=course.decide,
        evolve=evolve,
        legal=course.legal,
        result=course.result,
        view=view,
        reveal=in_the_open,
        chance=(Thrown,),
        scene=scenery.scene,
        narrate=scenery.narrate,
        bot=bot,
    )
