"""Choosing opponents, terms and options before a match."""

from textual.widgets import Static

from clients.terminal.replies import Standing, Times
from clients.terminal.screens.base import plain
from clients.terminal.screens.form import FormScreen
from clients.terminal.setup_form import PairingForm, SetupForm
from domain.scene.notation import clock_text, dotted
from domain.wire import GameInfo


class SetupScreen(FormScreen):
    def __init__(
        self, game: GameInfo, *, for_lobby: bool = False, rival: Standing | None = None
    ) -> None:
        form = SetupForm(game, self.say, for_lobby=for_lobby, rival=rival.player if rival else None)
        purpose = self.say("challenge-title", name=rival.name) if rival else ""
        if game.cooperative:
            purpose = dotted(self.say("run-new"), rival.name if rival else "")
        super().__init__(game, form, "create", dotted(game.title, purpose), game.blurb)

    def on_mount(self) -> None:
        self.attempt(self._show_best_times())

    async def _show_best_times(self) -> None:
        if times := (await self.link.fetch(Times, "best_times", game=self._game.id)).times:
            listed = dotted(*(f"{best.title} {clock_text(best.millis)}" for best in times))
            self.query_one("#remark", Static).update(plain(f"{self.say('best-times')}: {listed}"))


class PairingScreen(FormScreen):
    def __init__(self, game: GameInfo) -> None:
        heading = dotted(game.title, self.say("quick-pair"))
        super().__init__(game, PairingForm(game, self.say), "pair", heading, self.say("pair-help"))
