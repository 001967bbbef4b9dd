"""A world of Synthesis with no log around it, for tests that set a scene by hand."""

from functools import cache

import msgspec
import pytest

from domain.content import shipped_content
from domain.games.synthesis import GAME, simulation_of
from domain.games.synthesis.book.reading import read_book
from domain.games.synthesis.ecology.life import found_species
from domain.games.synthesis.play.belongings import stow
from domain.games.synthesis.state import Synthesis
from domain.messages import LANGUAGES
from domain.refusal import Refusal
from domain.worlds.geometry import middle_of

CONTENT = shipped_content(GAME.package)
BOOK = read_book(CONTENT)
CHEMISTRY = BOOK.chemistry
SIMULATION = simulation_of(BOOK)


@cache
def _stored_world(seed):
    return msgspec.json.encode(SIMULATION.begin(seed))


class Sandbox:
    """An Alchemist who has just woken, with only what is `carried`. Invariants are checked."""

    def __init__(self, seed=1, school="alchemist", **carried):
        self.world = msgspec.json.decode(_stored_world(seed), type=Synthesis)
        self.act(f"school {school}")
        self.run.bag, self.run.slots = {}, [""] * len(self.run.slots)
        for formula, count in carried.items():
            stow(BOOK, self.world, formula, count)

    @property
    def run(self):
        return self.world.run

    @property
    def panel(self):
        return SIMULATION.panel(self.world)

    def act(self, *actions):
        for action in actions:
            SIMULATION.obey(
                self.world, SIMULATION.check(self.world, action.lower().split()).split()
            )
            assert not list(SIMULATION.faults(self.world))
        return self

    def wait(self, ticks):
        for _ in range(ticks):
            SIMULATION.step(self.world)
        assert not list(SIMULATION.faults(self.world))
        return self

    def read_cards(self):
        return self.act(*["close"] * len(self.world.cards))

    def refusal(self, action):
        with pytest.raises(Refusal) as refused:
            self.act(action)
        assert all(GAME.speaker(each).tell(refused.value.message) for each in LANGUAGES)
        return refused.value.message.key

    def stand_by(self, kind):
        entity = next(each for each, found in self.run.things.fixtures.items() if found == kind)
        self.run.hero.x, self.run.hero.y = self.run.things.bodies[entity].point
        return self

    def alone_with(self, species):
        """On open ground, two tiles from a creature that is full. Gives its number."""
        run = self.run
        for entity in list(run.things.creatures):
            run.things.remove(entity)

        y = next(y for y, row in enumerate(run.rows) if "......" in row.replace(",", "."))
        x = run.rows[y].replace(",", ".").index("......")
        run.hero.x, run.hero.y = middle_of((x + 1, y))

        one = msgspec.structs.replace(BOOK.species[species], founders=1, is_paired=False)
        found_species(run, one, [(x + 3, y)], self.world.luck)
        creature = run.things.creatures[run.things.last]
        creature.born, creature.starves, creature.lays = run.clock, run.clock + 10**5, 10**6
        return run.things.last
