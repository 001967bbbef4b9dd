"""Tonk's lines in the log."""

from domain.cards.deck import cards_text
from domain.game import Event
from domain.games.tonk import events
from domain.games.tonk.events import Settlement
from domain.games.tonk.view import DealSeen, DrewUnseen
from domain.scene.notation import card_text, signed
from domain.stage import Stage
from domain.units import all_seats


def narrate(event: Event, stage: Stage) -> str | None:
    say, name = stage.say, stage.name
    match event:
        case DealSeen():
            return say("log-dealt", round=event.round, card=card_text(event.upcard))
        case DrewUnseen(seat):
            return say("log-drew-unseen", name=name(seat))
        case events.Drew(seat, card):
            return say("log-drew", name=name(seat), card=card_text(card))
        case events.TookDiscard(seat, card):
            return say("log-took", name=name(seat), card=card_text(card))
        case events.Spread(seat, cards):
            return say("log-spread", name=name(seat), cards=cards_text(cards))
        case events.Hit(seat, number, card):
            return say("log-hit", name=name(seat), number=number, card=card_text(card))
        case events.Discarded(seat, card):
            return say("log-discarded", name=name(seat), card=card_text(card))
        case events.Settled(settlement):
            return f"{headline(settlement, stage)} {_changes(settlement, stage)}".rstrip()
    return None


def headline(settlement: Settlement, stage: Stage) -> str:
    by = settlement.by
    return stage.say(
        f"ending-{settlement.ending}", name=stage.name(by), points=settlement.points[by]
    )


def _changes(settlement: Settlement, stage: Stage) -> str:
    changes = {seat: settlement.change(seat) for seat in all_seats(len(settlement.hands))}
    return ", ".join(
        f"{stage.name(seat)} {signed(change)}" for seat, change in changes.items() if change
    )
