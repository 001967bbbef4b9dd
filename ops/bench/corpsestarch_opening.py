"""How long a Corpse Starch save takes to open: python -m ops.bench.corpsestarch_opening"""

from domain.bots import BotTurn, after_polls
from domain.match import commands
from domain.match.state import due
from domain.randomness import Random
from domain.units import Millis, Seat
from ops.bench.opening import Sitting, time_opening
from server.matches.rows import Cause

PLAYER = Seat(0)
PRESS_MILLIS = 250
PRESSES_BETWEEN_CHOICES = 40


def play(sitting: Sitting) -> None:
    """A player who holds the key down, and now and then does what the game's bot would."""
    game = sitting.game
    now = sitting.now = Millis(sitting.now + PRESS_MILLIS * PRESSES_BETWEEN_CHOICES)
    if (deadline := due(game, sitting.match)) is not None and deadline <= now:
        sitting.keep(commands.tick(game, sitting.match, now), Cause(None, "tick"))

    state = sitting.match.state
    view, legal = game.view(state, PLAYER, now), game.legal(state, PLAYER, now)
    choice = game.bot(BotTurn(view, PLAYER, legal, "hard", Random("bench"), after_polls(0)))
    for action in [choice, *["press 2"] * PRESSES_BETWEEN_CHOICES]:
        change = commands.act(game, sitting.match, PLAYER, action, now)
        sitting.keep(change, Cause(sitting.owner, action))


if __name__ == "__main__":
    for events, days_away in [(2000, 0), (2000, 30), (100_000, 30)]:
        time_opening("corpsestarch", play, events, days_away)
