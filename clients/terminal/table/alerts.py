"""The one matter, besides moves, that wants an answer: an offer, a rematch or an absence."""

import math
from dataclasses import dataclass

from clients.terminal.table.buttons import ABSENCE, ACCEPT, AGAIN, DECLINE, NO_REMATCH
from clients.terminal.table.model import TableModel
from domain.scene import Move
from domain.scene.notation import clock_text
from domain.wire import Offer

# Neither begins a typed move, and neither picks anything.
YES, NO = "+", "-"


@dataclass(frozen=True)
class Alert:
    """`answers` are by their keys."""

    text: str
    answers: dict[str, Move]
    is_urgent: bool = False


def current_alert(model: TableModel) -> Alert | None:
    update, say = model.update, model.say
    if model.only_looks:
        return None
    if model.is_offered_rematch:
        answers = {
            YES: Move(AGAIN, label=say("accept")),
            NO: Move(NO_REMATCH, label=say("decline")),
        }
        text = say("run-again-offered" if model.game.cooperative else "again-offered")
        return Alert(text, answers, is_urgent=True)
    if update.result:
        return None
    if model.game.cooperative:
        return _absent_friends(model)

    offer = _offer(model, update.offer) if update.offer else None
    absence = _absence(model)
    alerts = [alert for alert in (offer, absence) if alert]
    return max(alerts, key=lambda alert: alert.is_urgent, default=None)


def _offer(model: TableModel, offer: Offer) -> Alert:
    update, say = model.update, model.say
    if offer.seat == update.seat:
        withdraw = Move(f"{DECLINE} {offer.id}", label=say("withdraw"))
        return Alert(say(f"you-offered-{offer.kind}"), {NO: withdraw})

    text = say(f"offered-{offer.kind}", name=update.seats[offer.seat].name)
    if update.seat not in offer.waiting:
        return Alert(text, {})

    answers = {
        YES: Move(f"{ACCEPT} {offer.id}", label=say("accept")),
        NO: Move(f"{DECLINE} {offer.id}", label=say("decline")),
    }
    return Alert(text, answers, is_urgent=True)


def _absent_friends(model: TableModel) -> Alert | None:
    held = [info.name for info in model.update.seats if info.kind == "person" and info.level]
    return Alert(model.say("run-away", name=held[0]), {}) if held else None


def _absence(model: TableModel) -> Alert | None:
    graces = model.graces()
    if not graces:
        return None

    seat = min(graces, key=lambda seat: graces[seat])
    say = model.say
    text = say("away-notice", name=model.update.seats[seat].name)
    if model.update.seat is None:
        return Alert(text, {})
    if graces[seat] > 0:
        rest = clock_text(1000 * math.ceil(graces[seat] / 1000))
        return Alert(f"{text} {say('claim-in', time=rest)}", {})
    return Alert(text, {YES: Move(f"{ABSENCE} {seat}", label=say("decide"))}, is_urgent=True)
