"""Playing on from a moment of a replay."""

from typing import Any

from clients.terminal.form import Field, Form
from clients.terminal.screens.form import FormScreen
from domain.messages import Speaker
from domain.scene.notation import dotted
from domain.wire import GameInfo, SeatInfo, Update


class ForkForm(Form):
    """The player starts in the seat that they are looking from, against bots."""

    def __init__(self, game: GameInfo, update: Update, say: Speaker) -> None:
        super().__init__(say)
        self._game = game
        self._update = update

    def fields(self) -> list[Field]:
        return [self._field(seat, info) for seat, info in enumerate(self._update.seats)]

    def request(self) -> dict[str, Any]:
        seats = [self.value(field) for field in self.fields()]
        return {"match": self._update.match, "at": self._update.version, "seats": seats}

    def _field(self, seat: int, info: SeatInfo) -> Field:
        game, say = self._game, self._say
        choices: dict[Any, str] = {"me": say("fork-me"), "open": say("friend")}
        choices |= {f"bot:{level}": say(f"level-{level}") for level in game.bots}

        default = "me" if seat == (self._update.seat or 0) else f"bot:{info.level or 'medium'}"
        label = dotted(game.sides[seat] if game.sides else "", info.name)
        return Field(f"seat-{seat}", label, default, choices)


class ForkScreen(FormScreen):
    def __init__(self, game: GameInfo, update: Update) -> None:
        form = ForkForm(game, update, self.say)
        super().__init__(game, form, "fork", self.say("fork"), self.say("fork-help"))
