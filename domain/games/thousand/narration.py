"""The lines of 1000 in the log."""

from domain.cards.deck import cards_text
from domain.cards.showing import suit_name
from domain.game import Event
from domain.games.thousand import events
from domain.games.thousand.events import Sheet
from domain.games.thousand.tricks import SEATS
from domain.games.thousand.view import DealSeen, GaveUnseen
from domain.scene.notation import card_text, signed
from domain.stage import Stage


def narrate(event: Event, stage: Stage) -> str | None:
    return _before_play(event, stage) or _in_play(event, stage)


def headline(sheet: Sheet, stage: Stage) -> str:
    return stage.say(
        f"ending-{sheet.ending}",
        name=stage.name(sheet.by),
        contract=sheet.contract,
        points=sheet.tallies[sheet.by].points,
    )


def _before_play(event: Event, stage: Stage) -> str | None:
    say, name = stage.say, stage.name
    match event:
        case DealSeen(number):
            return say("deal-number", number=number)
        case events.Bid(seat, amount):
            return say("log-bid", name=name(seat), amount=amount)
        case events.Passed(seat):
            return say("log-passed", name=name(seat))
        case events.TookPrikup(seat, cards):
            return say("log-prikup", name=name(seat), cards=cards_text(cards))
        case events.Gave(seat, to, card):
            return say("log-gave", name=name(seat), to=name(to), card=card_text(card))
        case GaveUnseen(seat, to):
            return say("log-gave-unseen", name=name(seat), to=name(to))
        case events.Raised(seat, amount):
            return say("log-raised", name=name(seat), amount=amount)
        case events.ShowedNines(seat):
            return say("log-nines", name=name(seat))
    return None


def _in_play(event: Event, stage: Stage) -> str | None:
    say, name = stage.say, stage.name
    match event:
        case events.Played(seat, card):
            return say("log-played", name=name(seat), card=card_text(card))
        case events.Married(seat, suit, points):
            return say("log-married", name=name(seat), suit=suit_name(suit), points=points)
        case events.TookTrick(seat, points):
            return say("log-trick", name=name(seat), points=points)
        case events.Scored(sheet):
            changes = (f"{name(seat)} {signed(sheet.tallies[seat].change)}" for seat in SEATS)
            return f"{headline(sheet, stage)} {', '.join(changes)}"
    return None
