"""Choosing among the saves of a world."""

from typing import TYPE_CHECKING

from clients.terminal.replies import Slots
from clients.terminal.screens.dialogs import Choose
from domain.wire import GameInfo

if TYPE_CHECKING:
    from clients.terminal.app import BunkerApp


async def choose_save(app: "BunkerApp", game: GameInfo) -> str | None:
    """Gives its match, which is made if the slot is empty. A first save needs no choosing."""
    slots = (await app.link.fetch(Slots, "slots", game=game.id)).slots
    choices = {
        str(index): f"{index + 1}. {slot.summary if slot.match else app.say('slot-new')}"
        for index, slot in enumerate(slots)
        if slot.match or not app.link.only_looks
    }

    chosen = "0"
    if len(slots) > 1 and any(slot.match for slot in slots):
        chosen = await Choose(game.title, choices, [game.blurb]).answer()
    if not chosen:
        return None

    op = "watch_save" if app.link.only_looks else "create"
    reply = await app.link.request(op, game=game.id, options=slots[int(chosen)].options)
    return str(reply["match"])
