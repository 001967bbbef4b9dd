"""For each game, its best ratings or, if it is played alone, its best times."""

from collections import Counter
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from clients.terminal.drawing.look import ACCENT, QUIET
from clients.terminal.replies import Ratings, Times
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.widgets.bars import TitleBar
from clients.terminal.widgets.listing import Listing, Row
from clients.terminal.wording import rating_text
from domain.scene.notation import clock_text


class LeaderboardScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("left", "to_games"),
        Binding("right", "to_ranks"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._ranks: Listing[str] = Listing(self.bunker.open_profile, id="ranks")

    def compose(self) -> ComposeResult:
        games = [game for game in self.bunker.games.values() if not game.saved]
        games.sort(key=lambda game: (game.seats[1] == 1, game.title))

        yield TitleBar(self.say("leaderboards"))
        with Horizontal():
            options = [Option(plain(game.title), id=game.id) for game in games]
            yield OptionList(*options, compact=True, id="games")
            with Vertical(classes="headed"):
                yield self._ranks
        yield KeyHints("keys-leaderboards")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self._ranks:
            return

        say, game = self.say, self.bunker.games[event.option_id or ""]
        frame = self.query_one(Vertical)
        if game.seats[1] == 1:
            frame.border_title = plain(f"{game.title} · {say('everyones-times')}")
            self.attempt(self._ranks.show(partial(self._times, game.id), "none-times"))
        else:
            frame.border_title = plain(f"{game.title} · {say('ratings')}")
            self.attempt(self._ranks.show(partial(self._ratings, game.id), "none-ratings"))
        self.query_one(TitleBar).show(say("leaderboards"))

    def on_option_list_option_selected(self) -> None:
        self.action_to_ranks()

    def action_to_games(self) -> None:
        self.set_focus(self.query_one("#games"))

    def action_to_ranks(self) -> None:
        if self._ranks.items:
            self.set_focus(self._ranks)

    async def _ratings(self, game: str, cursor: Any) -> tuple[list[Row[str]], Any]:
        """The cursor carries the number of ranks above its page."""
        above, after = cursor or (0, None)
        found = await self.link.fetch(Ratings, "leaderboard", game=game, after=after)
        if any(rating.provisional for rating in found.ratings):
            self.query_one(TitleBar).show(self.say("leaderboards"), self.say("provisional"))

        rows = []
        for rank, rating in enumerate(found.ratings, start=above + 1):
            cells = [
                plain(f"{rank:>3}", QUIET),
                plain(rating.name, self._style_of(rating.player)),
                plain(rating_text(rating), "bold"),
                plain(self.say("games-count", count=rating.games), QUIET),
            ]
            rows.append(Row(rating.player, str(rating.player), cells))
        return rows, None if found.next is None else (above + len(rows), found.next)

    async def _times(self, game: str, after: None) -> tuple[list[Row[str]], Any]:
        found = await self.link.fetch(Times, "best_times", game=game, everyone=True)
        ranks: Counter[str] = Counter()
        rows = []
        for best in found.times:
            ranks[best.category] += 1
            cells = [
                plain(best.title if ranks[best.category] == 1 else ""),
                plain(f"{ranks[best.category]:>2}", QUIET),
                plain(clock_text(best.millis), "bold"),
                plain(best.name, self._style_of(best.player)),
            ]
            rows.append(Row(best.match, str(best.player), cells))
        return rows, None

    def _style_of(self, player: str) -> str:
        return f"bold {ACCENT}" if player == self.link.player else ""
