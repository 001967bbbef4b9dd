"""Rule tests read: given this table, when this action, then these events or this refusal."""

from functools import reduce

import pytest
from msgspec.structs import replace

from domain.match.offline import OfflineMatch
from domain.match.presenting import Audience
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.messages import LANGUAGES
from domain.refusal import Refusal
from domain.scene.picking import Picking


class Table(OfflineMatch):
    """A started match between people, but for the seats in `bots`."""

    def __init__(self, game, *, seats=None, bots=(), seed="test", setup=None, now=0, **options):
        occupants = [
            Occupant(level="hard") if seat in bots else Occupant(player=f"player-{seat}")
            for seat in range(seats or game.seats[0])
        ]
        super().__init__(
            game, Plan(occupants=occupants, options=options, seed=seed, setup=setup), now
        )

    @property
    def state(self):
        return self.match.state

    @property
    def result(self):
        return self.match.result

    def given(self, *events, **fields):
        """Applies events without asking the rules, then overwrites fields of the state."""
        state = self.state
        for event in events:
            state = self.game.evolve(state, event)
        self.match = replace(self.match, state=replace(state, **fields))
        return self

    def play(self, *actions):
        """Plays each action for the first seat that can act."""
        for action in actions:
            self.act(self.acting_seats()[0], action)
        return self

    def refusal(self, seat, action):
        """The key of the message that refuses an action. It must read in every language."""
        with pytest.raises(Refusal) as refused:
            self.act(seat, action)

        told(self.game, refused.value.message)
        return refused.value.message.key

    def scene(self, seat, language="en"):
        return self.moment().update(Audience(seat, language), []).scene

    def picked(self, seat, *ids):
        """Where a client stands after picking these things in the seat's scene."""
        return reduce(Picking.pick, ids, Picking(self.scene(seat).moves))


def told(game, message):
    """In English, once it has been seen to read in every language."""
    assert all(game.speaker(language).tell(message) for language in LANGUAGES)
    return game.speaker("en").tell(message)
