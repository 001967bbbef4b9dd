"""The table's menu, and the questions that some of its choices ask."""

from typing import Any

from clients.terminal.screens.base import Page
from clients.terminal.screens.dialogs import Ask, Choose, Confirm, Note
from clients.terminal.table.buttons import OFFER, REPLAY
from clients.terminal.table.layout import invitation
from clients.terminal.table.model import TableModel
from domain.scene.notation import dotted


class Options:
    """Each method is one errand, to be given to the page's `attempt`."""

    def __init__(self, page: Page[Any], model: TableModel) -> None:
        self._app = page.bunker
        self._link = page.link
        self._say = page.say
        self._model = model
        self._match = model.update.match

    async def choose(self) -> str:
        """The answer is a command of the table's, or the action that gives up the seat."""
        model, say = self._model, self._say
        update = model.update
        choices = {"": say("resume"), "/menu": say(f"to-{model.way_back}")}
        choices |= {f"{OFFER} {kind}": say(f"offer-{kind}") for kind in update.may_offer}
        if update.hints:
            choices["/hint"] = say("hint")
        choices["/rules"] = say("rules")

        if not model.game.saved:
            choices["/invite"] = say("invite")
        if model.has_company:
            choices |= {"/history": say("chat"), "/players": say("at-the-table")}
            choices["/bell"] = f"{say('bell')}: {say('on' if self._app.rings else 'off').lower()}"
        if update.status != "waiting":
            choices[REPLAY] = say("replay")
        choices["/language"] = self._app.other_language_name
        if not model.only_looks:
            choices |= {"/report": say("report")} | self._ways_out()
        return await Choose(model.game.title, choices).answer()

    def _ways_out(self) -> dict[str, str]:
        model, update = self._model, self._model.update
        is_in_it = update.seat is not None or (model.is_host and update.status == "waiting")
        if not is_in_it or update.result or model.game.saved:
            return {}
        if model.game.cashes_out or update.status == "waiting":
            return {"leave": self._say("leave")}
        return {"resign": self._say("run-resign" if model.game.cooperative else "resign")}

    async def give_up(self, action: str) -> None:
        model, say = self._model, self._say
        question, notes = say(f"{action}-confirm"), []
        if model.game.cooperative and model.update.status != "waiting":
            question = say("run-resign-confirm")
            notes = [say("run-resign-team") if model.has_rivals else "", say("run-resign-help")]

        if await Confirm(question, notes).answer():
            await self._link.act(self._match, action)

    async def invite(self) -> None:
        title, *notes = invitation(self._say, self._link.public_address, self._match)
        await Note(title.text, [note.text for note in notes]).answer()

    async def fill(self) -> None:
        say = self._say
        note = say("fill-unrates") if self._model.update.rated else ""
        if level := await Choose(say("fill"), self._levels(), [note]).answer():
            await self._link.request("fill", match=self._match, level=level)

    async def settle_absence(self, seat: int) -> None:
        say, seats = self._say, self._model.update.seats
        choices = {
            "": say("keep-waiting"),
            "claim": say("claim" if len(seats) == 2 else "claim-seat"),
            "stand_in": say("stand-in"),
        }
        if op := await Choose(say("away-notice", name=seats[seat].name), choices).answer():
            await self._link.request(op, match=self._match, seat=seat)

    async def list_players(self) -> None:
        model = self._model
        choices = {
            str(info.player): dotted(info.name, *model.tag_of(seat)[:2])
            for seat, info in enumerate(model.update.seats)
            if info.player
        }
        if player := await Choose(self._say("at-the-table"), choices).answer():
            await self._app.meet(player)

    async def report(self) -> None:
        say = self._say
        if note := await Ask(
            say("report"), "", say("report-prompt"), [say("report-help")]
        ).answer():
            reply = await self._link.request("report", match=self._match, note=note)
            await Note(say("report"), [say("report-sent", name=reply["report"])]).answer()

    def _levels(self) -> dict[str, str]:
        return {level: self._say(f"level-{level}") for level in self._model.game.bots}
