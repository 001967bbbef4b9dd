"""Seeded random play of any game, with what was true after each action."""

from dataclasses import dataclass
from functools import cache

from domain.bots import after_polls, random_action
from domain.catalogue import describe
from domain.game import AnyGame
from domain.match.pausing import PAUSE, RESUME
from domain.match.presenting import Entry, Moment
from domain.match.state import AnyMatch, due, fold
from domain.randomness import Random
from server.chronicle import DAY, imagined_result
from tests.support.rules import Table

RANDOM_ACTIONS = 150
MOST_ACTIONS = 6000
SAVE_ACTIONS = 400
WORLD_ACTIONS = 60


@dataclass(frozen=True)
class Step:
    before: AnyMatch
    now: int
    seat: int
    action: str
    events: tuple
    after: AnyMatch


@dataclass(frozen=True)
class Playthrough:
    game: AnyGame
    entries: list[Entry]
    steps: list[Step]
    final: AnyMatch

    @property
    def viewers(self):
        return [None, *range(len(self.final.occupants))]

    def sample(self, count):
        """Steps from all through the game, the first and the last among them."""
        stride = max(len(self.steps) // count, 1)
        return [*self.steps[:-1:stride], self.steps[-1]]

    def versions(self):
        """The match after every event, with that event's entry."""
        match = None
        for entry in self.entries:
            match = fold(self.game, [entry.event], match)
            yield entry, match

    def moment(self, match, now, at_rest=True):
        return Moment("offline", self.game, match, {}, now, at_rest)


def variations(game):
    """The default table, the fullest one, and one for every other choice of each option."""
    fewest, most = game.seats
    found = [(seats, ()) for seats in sorted({fewest, min(fewest + 1, most), most})]

    if game.world:
        return [*found, (1, (("manual", True),))]

    for name, schema in describe(game, "en", []).options["properties"].items():
        choices = [True, False] if schema.get("type") == "boolean" else schema.get("enum", [])
        others = [choice for choice in choices if choice != schema["default"]]
        found += [(min(fewest + 1, most), ((name, choice),)) for choice in others]
    return found


@cache
def playthrough(game, seats, options=(), seed="conformance"):
    """Random play, which finds odd corners, and then mostly the easy bot, which gets somewhere.

    Players leave, one by one, a game that could go on for ever.
    """
    if game.world:
        return _wander(game, seed, dict(options))

    table = Table(game, seats=seats, seed=seed, **dict(options))
    random = Random(seed)
    steps = []

    while table.result is None and len(steps) < (SAVE_ACTIONS if game.save else MOST_ACTIONS):
        if game.save:
            _let_life_go_on(table, random)

        acting = table.acting_seats()
        if not acting:
            deadline = due(game, table.match)
            assert deadline is not None, "nobody can act and nothing is due"
            table.wait(deadline - table.now)
            continue

        seat = random.choice(acting)
        if game.endless and len(steps) >= 2 * RANDOM_ACTIONS:
            action = "leave"
        elif len(steps) < RANDOM_ACTIONS or random.chance(10):
            action = random_action(table.legal(seat), random)
        else:
            action = table.bot_action(seat, "easy", random, after_polls(1))

        before, now = table.match, table.now
        events = table.act(seat, action)
        after = fold(game, events, before)
        steps.append(Step(before, now, seat, action, events, after))

    return Playthrough(game, table.entries, steps, table.match)


def _wander(game, seed, options):
    """Few ticks and many checkpoints, since tests look at the versions in any order."""
    table = Table(game, seed=seed, **options)
    random = Random(seed)
    steps = []

    for number in range(WORLD_ACTIONS):
        if number % 10 == 0:
            table.switch(PAUSE)
            if not table.state.manual:
                table.switch(RESUME)

        listed = [each for each in table.legal(0) if not each.startswith("step ")]
        action = random_action(listed, random) if listed else "step 1"
        if table.state.manual and number % 2:
            action = f"step {random.between(1, 8)}"

        before, now = table.match, table.now
        events = table.act(0, action, pace=random.below(250))
        steps.append(Step(before, now, 0, action, events, fold(game, events, before)))
    return Playthrough(game, table.entries, steps, table.match)


def _let_life_go_on(save, random):
    if save.errand and random.chance(70):
        save.settle(imagined_result(save.errand, has_won=random.chance(80)))
    if random.chance(8):
        save.wait(random.between(1, 3) * DAY)
