"""Careers set up for one rule at a time."""

from functools import cache

from msgspec.structs import replace

from domain.content import shipped_content
from domain.game import Context
from domain.games.wayfarer import GAME
from domain.games.wayfarer.combat.engaging import engage
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.galaxy import travel
from domain.games.wayfarer.ship.model import built, fitting_of
from domain.games.wayfarer.turn import Turn
from domain.games.wayfarer.world import World
from domain.randomness import Random
from domain.refusal import Refusal
from domain.stage import Stage

CONTENT = shipped_content(GAME.package)
WORLD = World(CONTENT)
NUMBERS = WORLD.numbers


class Loaded(Random):
    """Every chance comes out the same way."""

    def __init__(self, is_lucky):
        super().__init__("loaded")
        self.is_lucky = is_lucky

    def chance(self, percent):
        return self.is_lucky


@cache
def launched(seed):
    captain = Captain(GAME.initial(GAME.options_type(), 1), seed)
    captain.apply(GAME.start(captain.state, captain.context()))
    return captain.state


def ship_of(hull, *gear):
    hull = find(NUMBERS.hulls, hull)
    parts = [find(NUMBERS.gear, each) for each in gear]
    return built(hull, {each.slot: fitting_of(each) for each in parts}, hull.tank)


def captain(seed="test", **fields):
    """In port, under a clear sky."""
    state = launched(seed)
    systems = {name: replace(each, has_belt=False) for name, each in state.galaxy.systems.items()}
    clear = replace(state.galaxy, nebulae=(), systems=systems)
    return Captain(replace(state, galaxy=clear, weather=(), news=()), seed).given(**fields)


class Captain:
    def __init__(self, state, seed="test", game=GAME):
        self.state, self.game, self.random = state, game, Random(seed, state.day)
        self.events = []

    def context(self):
        return Context(0, self.random, frozenset({0}))

    def apply(self, events):
        self.events += events
        for event in events:
            self.state = self.game.evolve(self.state, event)
        return self

    def play(self, *actions):
        for action in actions:
            self.apply(self.game.decide(self.state, 0, action, self.context()))
        return self

    def refusal(self, action):
        try:
            self.play(action)
        except Refusal as refusal:
            assert self.game.speaker("ru").tell(refusal.message)
            return refusal.message.key
        return None

    @property
    def legal(self):
        return self.game.legal(self.state, 0, 0)

    @property
    def view(self):
        return self.game.view(self.state, 0, 0)

    def scene(self, language="en"):
        return self.game.scene(self.view, Stage(0, self.legal, (), self.game.speaker(language)))

    @property
    def neighbour(self):
        return min(self.state.system.lanes)

    def given(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def aboard(self, **fields):
        return self.given(ship=replace(self.state.ship, **fields))

    def lucky(self, is_lucky):
        self.random = Loaded(is_lucky)
        return self

    def system(self, name, **fields):
        galaxy = self.state.galaxy
        systems = galaxy.systems | {name: replace(galaxy.systems[name], **fields)}
        return self.given(galaxy=replace(galaxy, systems=systems))

    def run(self, step, *arguments):
        turn = Turn(WORLD, self.state, self.random)
        step(turn, *arguments)
        return self.apply(turn.events)

    def docked(self, **fields):
        return self.system(self.state.here, **fields).run(travel.dock)

    def fighting(self, foe):
        return self.run(engage, find(NUMBERS.foes, foe))

    def fly(self, name):
        """With no encounter on the way."""
        self.lucky(False).play(f"plot {name}")
        while self.state.course:
            self.aboard(fuel=self.state.ship.tank).play("jump")
        return self
