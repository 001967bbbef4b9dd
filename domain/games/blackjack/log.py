"""Events as lines of the log."""

from domain.cards.deck import cards_text
from domain.game import Event
from domain.games.blackjack import events
from domain.games.blackjack.hands import TWENTY_ONE, is_natural, total
from domain.scene.notation import card_text, signed
from domain.stage import Stage


def narrate(event: Event, stage: Stage) -> str | None:
    if isinstance(event, events.Play):
        return _play_line(event, stage)
    if isinstance(event, events.SeatEvent):
        return _seat_line(event, stage)

    match event:
        case events.ShuffleSeen():
            return stage.say("log-shuffled")
        case events.RoundOpened(number):
            return stage.say("log-round", number=number)
        case events.UpCardSeen(up):
            return stage.say("log-up-card", card=card_text(up))
        case events.Peeked():
            return stage.say("log-peeked")
        case events.HoleShown(card, points):
            count = stage.say("ending-blackjack") if points == TWENTY_ONE else str(points)
            return stage.say("log-hole-shown", card=card_text(card), count=count)
        case events.DealerDrew(card, points):
            name, count = stage.say("dealer"), count_text(points, stage)
            return stage.say("log-drew", name=name, card=card_text(card), count=count)
    return None


def _play_line(play: events.Play, stage: Stage) -> str:
    name = stage.name(play.seat)
    match play:
        case events.Drew() | events.Doubled():
            key = "log-drew" if isinstance(play, events.Drew) else "log-doubled"
            count = count_text(play.total, stage)
            return stage.say(key, name=name, card=card_text(play.card), count=count)
        case events.Stood():
            return stage.say("log-stood", name=name, total=play.total)
        case events.Split():
            return stage.say("log-split", name=name)
        case events.Surrendered():
            return stage.say("log-surrendered", name=name)


def _seat_line(event: events.SeatEvent, stage: Stage) -> str | None:
    name = stage.name(event.seat)
    match event:
        case events.BetPlaced(amount=amount):
            return stage.say("log-bet", name=name, amount=str(amount))
        case events.HandDealt(cards=cards):
            count = stage.say("ending-blackjack") if is_natural(cards) else str(total(cards))
            return stage.say("log-dealt", name=name, cards=cards_text(cards), count=count)
        case events.InsuranceChosen(amount=0):
            return stage.say("log-declined", name=name)
        case events.InsuranceChosen(amount=amount):
            return stage.say("log-insured", name=name, amount=str(amount))
        case events.Settled():
            return _settlement_line(event, stage)
        case events.CashedOut(forfeit=forfeit) if forfeit:
            return stage.say("log-forfeit", name=name, amount=str(forfeit))
    return None


def _settlement_line(settled: events.Settled, stage: Stage) -> str:
    endings = [stage.say(f"ending-{payout.ending}") for payout in settled.payouts]
    if settled.insurance_paid:
        endings.append(stage.say("note-insured"))
    return f"{stage.name(settled.seat)} {signed(settled.change)}: {', '.join(endings)}"


def count_text(points: int, stage: Stage) -> str:
    return stage.say("count-bust", total=points) if points > TWENTY_ONE else str(points)
