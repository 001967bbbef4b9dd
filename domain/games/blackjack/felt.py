"""What lies on the table: the other seats, the dealer's cards and the viewer's hands."""

from domain.cards.deck import Pile
from domain.games.blackjack.dealer import INSURANCE_ODDS
from domain.games.blackjack.hands import Hand, is_natural, is_soft, total
from domain.games.blackjack.log import count_text
from domain.games.blackjack.state import Player
from domain.games.blackjack.view import View
from domain.rounds import summary_table
from domain.scene import CardFace, Cards, Column, Part, Plate, Row, Text
from domain.scene.notation import dotted, signed
from domain.stage import Stage
from domain.units import Seat, all_seats


def table(view: View, stage: Stage) -> Part:
    is_summary = view.pause is not None or view.is_closed
    top = (_summary(view, stage),) if is_summary else _other_plates(view, stage)
    return Column((*top, _dealer(view, stage), *_near_hands(view, stage)))


def _faces(view: View, place: str, cards: Pile, is_fresh: bool = False) -> tuple[CardFace, ...]:
    """Six decks repeat cards, so a card's id is its place in this round."""
    newest = len(cards) - 1 if is_fresh and len(cards) > 2 else None
    return tuple(
        CardFace(f"{view.round}-{place}-{index}", card, "last" if index == newest else None)
        for index, card in enumerate(cards)
    )


def hand_count(hand: Hand, stage: Stage) -> str:
    points = total(hand.cards)
    if hand.early_ending:
        return stage.say(f"ending-{hand.early_ending}")
    if is_soft(hand.cards) and not hand.is_finished:
        return stage.say("count-soft", total=points)
    return str(points)


def _dealer(view: View, stage: Stage) -> Cards:
    if not view.dealer:
        return Cards("row", (), label=stage.say("dealer"))

    cards = _faces(view, "dealer", view.dealer, is_fresh=True)
    if view.has_hole_card:
        cards += (CardFace(f"{view.round}-dealer-1"),)

    points = count_text(total(view.dealer), stage)
    count = stage.say("ending-blackjack") if is_natural(view.dealer) else points
    return Cards("row", cards, label=stage.say("dealer-has", count=count))


def _near_hands(view: View, stage: Stage) -> tuple[Part, ...]:
    """The viewer's hands. A spectator follows whoever is playing."""
    seat = stage.near_seat
    if stage.seat is None and view.hand is not None:
        seat = view.awaited[0]

    player = view.players[seat]
    if not player.hands:
        return ()

    groups = []
    for place, hand in enumerate(player.hands):
        is_open = view.awaited == (seat,) and view.hand == place
        pointer = "▸ " if is_open and len(player.hands) > 1 else ""
        cards = _faces(view, f"{seat}-{place}", hand.cards, is_fresh=is_open)
        groups.append(Cards("row", cards, label=pointer + _hand_label(hand)))

    owner = stage.name(seat) if stage.seat is None else ""
    facts = [owner, _stakes(player, stage), _insurance(view, player, stage)]
    return Row(tuple(groups)), Text(dotted(*facts))


def _hand_label(hand: Hand) -> str:
    """No wider than two cards, so that four split hands fit."""
    points = str(total(hand.cards)) if hand.cards else ""
    if hand.payout is None or hand.payout.chips == hand.bet:
        return points
    return f"{points} · {signed(hand.payout.chips - hand.bet)}"


def _stakes(player: Player, stage: Stage) -> str:
    """The bets, and once they are settled how each ended."""
    endings = [stage.say(f"ending-{hand.payout.ending}") for hand in player.hands if hand.payout]
    if endings:
        return ", ".join(endings).capitalize()

    amounts = ", ".join(str(hand.bet) for hand in player.hands)
    return stage.say("bets", count=len(player.hands), amounts=amounts)


def _insurance(view: View, player: Player, stage: Stage) -> str:
    if not player.insurance:
        return ""
    if view.phase == "peek":
        return stage.say("insured-for", amount=str(player.insurance))
    if is_natural(view.dealer):
        return stage.say("insurance-won", amount=str(INSURANCE_ODDS * player.insurance))
    return stage.say("insurance-lost", amount=str(player.insurance))


def _other_plates(view: View, stage: Stage) -> tuple[Part, ...]:
    others = all_seats(len(view.players)) if stage.seat is None else stage.far_seats
    return (Row(tuple(_far_plate(view, seat, stage) for seat in others)),) if others else ()


def _far_plate(view: View, seat: Seat, stage: Stage) -> Plate:
    """It has room for one hand's cards: the one in play, or else the last."""
    player = view.players[seat]
    is_active = seat in view.awaited
    if not player.hands:
        notes = [str(player.chips), _absence(player, stage)]
        return stage.plate(seat, active=is_active, out=not player.is_playing, notes=notes)

    place = view.hand if is_active and view.hand is not None else len(player.hands) - 1
    cards = _faces(view, f"plate-{seat}-{place}", player.hands[place].cards)
    bet = stage.say("note-bet", amount=str(sum(hand.bet for hand in player.hands)))
    if not cards:
        notes = [str(player.chips), bet]
    elif len(player.hands) == 1:
        notes = [hand_count(player.hands[0], stage), bet]
    else:
        notes = [_totals(player)]
    return stage.plate(seat, active=is_active, notes=notes, cards=cards)


def _totals(player: Player) -> str:
    return ", ".join(str(total(hand.cards)) for hand in player.hands)


def _absence(player: Player, stage: Stage) -> str:
    if player.is_playing:
        return ""
    return stage.say("note-left" if player.left else "note-broke")


def _summary(view: View, stage: Stage) -> Part:
    rows = {}
    for seat, player in enumerate(view.players):
        change = "" if player.change is None else signed(player.change)
        rows[Seat(seat)] = [_round_story(player, stage), change, str(player.chips)]
    return summary_table(stage, ["", "±", stage.say("heading-chips")], rows)


def _round_story(player: Player, stage: Stage) -> str:
    if not player.hands or player.hands[0].payout is None:
        return _absence(player, stage)

    story = [_totals(player)]
    if len(player.hands) == 1:
        story.append(stage.say(f"ending-{player.hands[0].payout.ending}"))
    if player.insurance:
        story.append(stage.say("note-insured"))
    return dotted(*story)
