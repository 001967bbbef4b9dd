"""A save in a given condition."""

from domain.content import shipped_content
from domain.games.corpsestarch import GAME
from domain.games.corpsestarch.book import read_book
from domain.games.corpsestarch.state import WHOLE
from domain.match import commands
from domain.scene.plain import plain_text
from tests.support.content import with_edit
from tests.support.rules import Table

CONTENT = shipped_content(GAME.package)
BOOK = read_book(CONTENT)
SECOND = 1000


class Plant(Table):
    """`bars` and `favour` are whole, and other keywords are fields of the state."""

    def __init__(self, game=GAME, *, bars=0, favour=0, seed="test", **fields):
        super().__init__(game, seed=seed, now=1_800_000_000_000)
        if bars or favour or fields:
            self.given(bars=bars * WHOLE, favour=favour * WHOLE, **fields)
            self.refresh()

    def refresh(self):
        """An action that changes nothing, so that rates and timers follow from the state."""
        self.given(lever_at=self.now)
        self.do("press")
        self.given(lever_at=0)

    def do(self, *actions):
        for action in actions:
            self.act(0, action)
        return self

    def act(self, seat, action):
        """Unlike at other tables, it takes no time."""
        change = commands.act(self.game, self.match, seat, action, self.now)
        self._apply(change)
        return change.events

    def work(self, seconds):
        """Stays on shift for that long."""
        for passed in range(0, seconds, 120):
            self.wait(min(120, seconds - passed) * SECOND)
            self.refresh()
        return self

    def stock(self, currency="bars"):
        return int(self.view(0).purses[currency].stock)

    def prospect(self, verb, target=""):
        prospects = self.view(0).prospects
        return next(each for each in prospects if (each.verb, each.target) == (verb, target))

    def text(self, language="en"):
        return plain_text(self.scene(0, language))

    def happened(self, kind):
        return [entry.event for entry in self.entries if isinstance(entry.event, kind)]


def edited(file, old, new):
    """The shipped content with one change."""
    name = file if file == "corpsestarch.toml" else f"corpsestarch/{file}"
    return with_edit(CONTENT, name, old, new)
