"""Rule tests read: given this table, when this action, then these events or this refusal."""

import pytest
from msgspec.structs import replace

from domain.match.offline import OfflineMatch
from domain.match.presenting import Audience
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.messages import LANGUAGES
from domain.refusal import Refusal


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

        for language in LANGUAGES:
            assert self.game.speaker(language).tell(refused.value.message)
        return refused.value.message.key

    def scene(self, seat, language="en"):
        return self.moment().update(Audience(seat, language), []).scene
