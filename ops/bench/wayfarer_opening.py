"""How long a Wayfarer save takes to open: python -m ops.bench.wayfarer_opening"""

from domain.bots import random_action
from domain.match import commands
from domain.randomness import Random
from domain.units import Seat
from ops.bench.opening import Sitting, time_opening
from server.matches.rows import Cause

CAPTAIN = Seat(0)
WISHES = ("jump", "refuel", "work")


def play(sitting: Sitting) -> None:
    """A captain who is mostly on the move, and never resets."""
    random = Random("bench", sitting.match.version)
    legal = sitting.game.legal(sitting.match.state, CAPTAIN, sitting.now)
    action = random_action([each for each in legal if each != "reset"], random)
    if random.chance(80):
        action = next((each for each in WISHES if each in legal), action)

    change = commands.act(sitting.game, sitting.match, CAPTAIN, action, sitting.now)
    sitting.keep(change, Cause(sitting.owner, action))


if __name__ == "__main__":
    for events in (2000, 100_000):
        time_opening("wayfarer", play, events, days_away=30)
