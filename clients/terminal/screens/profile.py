"""A player's ratings, a chart of each, and their finished matches."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from clients.terminal.drawing.look import QUIET
from clients.terminal.keys import letter
from clients.terminal.listed import tables
from clients.terminal.replies import Points, Standing
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.people import challenge, set_muted
from clients.terminal.widgets.bars import TitleBar
from clients.terminal.widgets.chart import RatingChart
from clients.terminal.widgets.listing import Listing, Row
from clients.terminal.wording import local_time, rating_text
from domain.scene.notation import dotted
from domain.wire import MatchInfo, Rating


class ProfileScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        letter("c", "challenge"),
        letter("m", "mute"),
    ]
    ACTING = ("challenge", "mute")
    AUTO_FOCUS = "#history"

    def __init__(self, player: str) -> None:
        super().__init__()
        self._player = player
        self._standing: Standing | None = None
        self._ratings: Listing[Rating] = Listing(self._show_history_of, id="ratings")
        self._history: Listing[MatchInfo] = Listing(self._replay, id="history")

    @property
    def _other(self) -> Standing | None:
        return None if self._player == self.link.player else self._standing

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal(id="standing", classes="headed") as standing:
            standing.border_title = self.say("ratings")
            yield self._ratings
            yield RatingChart()
        with Vertical(id="past", classes="headed"):
            yield self._history
        yield KeyHints("keys-profile")

    def on_mount(self) -> None:
        self.attempt(self._ratings.show(self._load_standing, "none-ratings"))
        self._show_history_of(None)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self._ratings and (rating := self._ratings.current):
            self.attempt(self._load_chart(rating.game))

    def catch_up(self) -> None:
        self.attempt(self._ratings.reload())

    def action_challenge(self) -> None:
        if self._other:
            self.attempt(challenge(self.bunker, self._other))

    def action_mute(self) -> None:
        if self._other:
            self.attempt(set_muted(self.bunker, self._player, muted=not self._other.muted))

    def _replay(self, info: MatchInfo) -> None:
        self.bunker.open_replay(info.match)

    def _show_history_of(self, rating: Rating | None) -> None:
        game = rating.game if rating else None
        title = dotted(self.say("list-history"), self.bunker.games[game].title if game else "")
        self.query_one("#past").border_title = plain(title)

        source = tables(self.bunker, "history", player=self._player, game=game)
        self.attempt(self._history.show(source, "none-history"))
        self.set_focus(self._history)

    async def _load_standing(self, after: None) -> tuple[list[Row[Rating]], Any]:
        say = self.say
        standing = self._standing = await self.link.fetch(Standing, "profile", player=self._player)
        facts = dotted(
            say("is-muted") if standing.muted else "",
            say("is-online" if standing.online else "is-offline"),
            say("member-since", date=local_time(standing.since, "%Y-%m-%d")),
        )
        self.query_one(TitleBar).show(standing.name, facts)
        self.query_one("#standing").set_class(not standing.ratings, "empty")
        if self._other:
            hints = "keys-profile-muted" if standing.muted else "keys-profile-other"
            self.query_one(KeyHints).show(hints)
        return list(map(self._rating_row, standing.ratings)), None

    def _rating_row(self, rating: Rating) -> Row[Rating]:
        cells = [
            plain(self.bunker.games[rating.game].title),
            plain(rating_text(rating), "bold"),
            plain(self.say("games-count", count=rating.games), QUIET),
        ]
        return Row(rating.game, rating, cells)

    async def _load_chart(self, game: str) -> None:
        found = await self.link.fetch(Points, "rating_history", game=game, player=self._player)
        self.query_one(RatingChart).show(found.points)
