"""Saves to test with."""

from functools import partial

from msgspec.structs import replace

from domain.content import shipped_content
from domain.games.idle import GAME
from domain.games.idle.book import read_book
from domain.games.idle.standing import Standing
from domain.games.idle.terms import Skill
from domain.match.presenting import Audience
from tests.support.content import with_edit
from tests.support.rules import Table

CONTENT = shipped_content(GAME.package)
BOOK = read_book(CONTENT)
edited = partial(with_edit, CONTENT)
ALL_ZONES = tuple(zone.after for zone in BOOK.zones.values() if zone.after)


class Island(Table):
    """Its clock moves only when it is told to wait."""

    def __init__(self, game=GAME, *, seed="test", now=0, level=1, **fields):
        super().__init__(game, seed=seed, now=now)
        self.given(**{"skills": dict.fromkeys(BOOK.skills, Skill(level)), **fields})
        state = replace(self.state, terms=Standing(BOOK, self.state).terms(None))
        self.given(terms=state.terms, health=fields.get("health", state.most_health))

    def act(self, seat, action):
        now = self.now
        events = super().act(seat, action)
        self.now = now
        return events

    def do(self, *actions):
        for action in actions:
            self.act(0, action)
        return self

    def after(self, millis):
        self.wait(millis)
        return self.view(0)

    def log(self, language="en"):
        update = self.moment().update(Audience(0, language), self.entries)
        return "\n".join(line.text for line in update.log)
