"""Starting and stopping a real-time world's clock, which only the server does."""

from domain.game import AnyGame
from domain.match.change import Change
from domain.match.state import AnyMatch
from domain.units import Millis
from domain.worlds import rules

RESUME, PAUSE = "resume", "pause"


def switch(game: AnyGame, match: AnyMatch, action: str, tick: int, now: Millis) -> Change:
    assert game.world is not None
    if action == RESUME:
        return Change(match).then(game, rules.resume(match.state, tick, now))
    return Change(match).then(game, rules.pause(game.world, match.state, tick))
