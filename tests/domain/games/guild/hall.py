"""A table of Guildmaster that can be put at any node."""

from functools import partial

from msgspec.structs import replace

from domain.bots import after_polls
from domain.content import shipped_content
from domain.games.guild import GAME, grid, journey
from domain.games.guild.book import read_book
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Relic, Stop, Vessel
from domain.randomness import Random
from tests.support.content import with_edit
from tests.support.rules import Table

CONTENT = shipped_content("domain.games.guild")
BOOK = read_book(CONTENT)
edited = partial(with_edit, CONTENT)

TEAM = ("defender2", "archer2", "mage2", "berserker2")
CHAMPIONS = ("defender3", "archer3", "mage3", "berserker3")
CLAY = (None,) * 4


def relic(token):
    return token and Relic(token[:-1], int(token[-1]))


def vessels(tokens):
    squares = [grid.BY_NAME[name] for name in ("d3", "b3", "b4", "d4")]
    return tuple(map(Vessel, squares, map(relic, tokens)))


class Hall(Table):
    def __init__(self, game=GAME, **table):
        super().__init__(game, **table)

    @property
    def run(self):
        return self.state.run

    @property
    def step(self):
        return self.view(0).step

    def having(self, team=None, spares=None, **fields):
        if team:
            fields["vessels"] = vessels(team)
        if spares is not None:
            fields["spares"] = tuple(map(relic, spares))
        return self.given(run=replace(self.run, **fields))

    def at(self, node, topic=""):
        """On a road's first floor, with a fork after it."""
        stops = (
            Stop("1a", 1, 3, node, ("2a", "2b"), topic),
            Stop("2a", 2, 2, "shop"),
            Stop("2b", 2, 4, "kiln"),
        )
        ledger = Ledger(BOOK, self.having(act="road", stops=stops, trail=()).state)
        journey.enter(ledger, "1a")
        return self.given(*ledger.events)

    def agree(self, *actions):
        for action in actions:
            for seat in self.run.party.commanders:
                self.act(seat, action)
        return self

    def play_until(self, is_there):
        while not self.result and not is_there(self):
            self.act(0, self.bot_action(0, "medium", Random("bot"), after_polls(0)))
        return self
