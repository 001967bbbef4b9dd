"""The events of 101 as lines of the log."""

from domain.cards.deck import cards_text
from domain.cards.showing import suit_name
from domain.game import Event
from domain.games.oneohone import events
from domain.games.oneohone.cards import is_queen
from domain.games.oneohone.summary import score_text
from domain.games.oneohone.view import DealSeen, DrawSeen, ReshuffleSeen
from domain.scene.notation import card_text, signed
from domain.stage import Stage


def narrate(event: Event, stage: Stage) -> str | None:
    return _play(event, stage) or _between_rounds(event, stage)


def _play(event: Event, stage: Stage) -> str | None:
    say, name = stage.say, stage.name
    match event:
        case events.Played(seat, card, suit):
            key = "log-named" if is_queen(card) else "log-played"
            return say(key, name=name(seat), card=card_text(card), suit=suit_name(suit))
        case events.Drew(_, cards):
            return say("log-you-drew", cards=cards_text(cards))
        case DrawSeen(seat, count):
            return say("log-drew", name=name(seat), count=count)
        case ReshuffleSeen():
            return say("log-reshuffled")
        case events.Passed(seat):
            return say("log-passed", name=name(seat))
        case events.Skipped(seat):
            return say("log-skipped", name=name(seat))
    return None


def _between_rounds(event: Event, stage: Stage) -> str | None:
    say, name = stage.say, stage.name
    match event:
        case DealSeen(number, dealer):
            return say("log-dealt", round=number, name=name(dealer))
        case events.WentOut(seat):
            return say("log-went-out", name=name(seat))
        case events.Scored(seat, _, points, total, fate) if points:
            change = signed(points)
            return say(f"log-{fate}", name=name(seat), points=change, total=score_text(total))
        case events.Withdrew(seat, cards, points) if cards:
            shown = cards_text(cards)
            return say("log-withdrew", name=name(seat), cards=shown, points=signed(points))
    return None
