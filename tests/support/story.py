"""A story save in memory, and real matches to settle its errands with."""

from datetime import datetime

from domain.bots import after_polls
from domain.games.story import GAME
from domain.match.offline import OfflineMatch
from domain.match.seating import plan_errand
from domain.randomness import Random
from domain.registry import installed_games
from server.chronicle import imagined_result
from tests.support.rules import Table

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def instant(text):
    return int(datetime.fromisoformat(text).timestamp() * 1000)


class Bunker(Table):
    """The open camp at noon, unless told otherwise. Its clock moves only by `wait`."""

    def __init__(
        self,
        game=GAME,
        *,
        seed="test",
        at="2027-03-01T12:00Z",
        timezone="UTC",
        level="easy",
        **setup,
    ):
        super().__init__(
            game, seed=seed, setup={"stage": 3, **setup}, now=instant(at), timezone=timezone
        )
        self.play(f"difficulty {level}")

    @property
    def seen(self):
        return self.view(0)

    def play(self, *actions):
        now = self.now
        super().play(*actions)
        self.now = now
        return self

    def come_back(self, game, *, has_won=True):
        """The verdict on a match with an imagined result."""
        self.play(f"play {game}").settle(imagined_result(self.errand, has_won=has_won))
        return self.seen.returned.verdict

    def notices(self):
        """Reads every waiting screen."""
        read = []
        while notice := self.seen.notice:
            read.append(notice)
            self.play("continue")
        return read

    def ticks(self):
        return [entry.event for entry in self.entries if type(entry.event).__name__ == "DayPassed"]


def real_match(errand, seed, *, plays_well, leave_after_rounds=3):
    """The errand's own match, played by its bots and a stand-in for the player, to its end."""
    game = installed_games()[errand.game]
    table = OfflineMatch(game, plan_errand(errand, "player", "save", seed))
    random, rounds = Random(seed), 0

    for _ in range(5000):
        if table.match.result:
            return table.match.result

        seat = table.acting_seats()[0]
        is_summary = table.legal(seat) == ["next"]
        rounds += is_summary
        if is_summary and rounds >= leave_after_rounds and errand.game in LEFT_AT_WILL:
            table.act(seat, "leave")
        else:
            table.act(seat, _action(table, seat, random, is_good=(seat == 0) == plays_well))
    raise AssertionError(f"{errand.game} did not end")


LEFT_AT_WILL = ("tonk", "blackjack", "thousand")


def _action(table, seat, random, is_good):
    if is_good:
        level = "medium" if table.game.levels else "hard"
        return table.bot_action(seat, level, random, after_polls(10))
    if table.game.id == "go" and len(table.entries) > 12:
        return table.legal(seat)[0] if "accept" in table.legal(seat) else "pass"
    if table.game.id == "minesweeper":
        return next(action for action in table.legal(seat) if action.startswith("open"))
    return table.bot_action(seat, "easy", random, after_polls(0))
