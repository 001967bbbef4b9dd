"""A Tonk table as it is drawn: the round in play, or its summary."""

from collections.abc import Iterator

from domain.cards.deck import Card, cards_text
from domain.cards.melds import melds_in
from domain.cards.showing import backs, faces, stock_pile
from domain.games.tonk.events import Payment, Settlement
from domain.games.tonk.narration import headline
from domain.games.tonk.rules import hits, spread_action
from domain.games.tonk.stakes import points
from domain.games.tonk.view import View
from domain.rounds import Pause, pause_moves, pause_prompt, summary_table
from domain.scene import Cards, Column, Move, Part, Plate, Row, Scene, Text
from domain.scene.notation import card_text, signed
from domain.stage import Stage
from domain.units import Seat, all_seats

DISCARDS = "discards"


def scene(view: View, stage: Stage) -> Scene:
    if view.settlement and view.pause:
        return _summary(view, view.settlement, view.pause, stage)

    table: list[Part] = [
        Row(tuple(_plate(view, seat, stage) for seat in stage.far_seats)),
        Row((stock_pile(view.stock_size, stage), _discards(view, stage), *_spreads(view, stage))),
    ]
    side: list[Part] = [
        _plate(view, stage.near_seat, stage),
        Text(stage.say("round-number", round=view.rounds + 1)),
    ]
    if view.hand:
        fresh = [view.drawn] if view.drawn else []
        table.append(Cards("hand", faces(view.hand, fresh)))
        side.append(Text(stage.say("hand-points", points=points(view.hand))))

    moves = tuple(_moves(view, stage))
    return Scene(Column(tuple(table)), _prompt(view, stage), tuple(side), moves)


def _plate(view: View, seat: Seat, stage: Stage) -> Plate:
    is_in_play = view.settlement is None
    shows_backs = is_in_play and seat != stage.seat
    return stage.plate(
        seat,
        active=is_in_play and seat == view.turn,
        notes=[stage.say("balance", balance=signed(view.balances[seat]))],
        cards=backs(f"hand-{seat}", view.hand_sizes[seat]) if shows_backs else (),
    )


def _discards(view: View, stage: Stage) -> Cards:
    top = faces(view.discards[-1:], view.laid)
    return Cards("pile", top, id=DISCARDS, label=stage.say("discards"))


def _spreads(view: View, stage: Stage) -> Iterator[Cards]:
    for number, spread in enumerate(view.spreads, start=1):
        label = stage.say("spread-number", number=number)
        yield Cards("row", faces(spread, view.laid), id=_spread_id(number), label=label)


def _spread_id(number: int) -> str:
    return f"spread-{number}"


def _prompt(view: View, stage: Stage) -> str:
    if not stage.legal:
        return stage.turn_prompt(view.turn)
    if not view.has_drawn:
        return stage.say("prompt-draw" if view.stock_size else "prompt-no-stock")

    verbs = {action.split()[0] for action in stage.legal}
    if "spread" in verbs:
        return stage.say("prompt-spread-or-hit" if "hit" in verbs else "prompt-spread")
    return stage.say("prompt-hit" if "hit" in verbs else "prompt-discard")


def _moves(view: View, stage: Stage) -> Iterator[Move]:
    if not stage.legal:
        return
    if view.has_drawn:
        yield from _shedding_moves(view, stage)
        return

    yield Move("draw stock", ("stock",))
    yield Move("draw discard", (DISCARDS,))
    yield Move("drop", label=stage.say("drop-with", points=points(view.hand)))
    if not view.stock_size:
        yield Move("draw stock", label=stage.say("show-hands"))


def _shedding_moves(view: View, stage: Stage) -> Iterator[Move]:
    layable: set[Card] = set()
    for meld in melds_in(view.hand):
        layable.update(meld)
        label = stage.say("spread-cards", cards=cards_text(meld))
        yield Move(spread_action(meld), meld, label, any_order=True)

    for number, card in hits(view.hand, view.spreads):
        layable.add(card)
        yield Move(f"hit {number} {card}", (card, _spread_id(number)))

    for card in view.hand:
        yield Move(f"discard {card}", (card,), stage.say("discard-card", card=card_text(card)))

        # Picking such a card sends nothing yet, and the pile is where a player will look next.
        if card in layable:
            yield Move(f"discard {card}", (card, DISCARDS))


def _summary(view: View, settlement: Settlement, pause: Pause, stage: Stage) -> Scene:
    say = stage.say
    headings = [say("column-hand"), say("column-points"), say("column-won"), say("column-balance")]
    rows = {
        seat: [
            cards_text(settlement.hands[seat]) or "—",
            str(settlement.points[seat]),
            signed(settlement.change(seat)),
            signed(view.balances[seat]),
        ]
        for seat in all_seats(len(view.balances))
    }
    payments = [_payment_line(payment, stage) for payment in settlement.payments]
    table: list[Part] = [
        Text(headline(settlement, stage), "heading"),
        summary_table(stage, headings, rows),
        Column(tuple(payments) or (Text(say("nobody-pays")),)),
    ]
    if stage.legal:
        table.append(Text(say("free-to-leave"), "quiet"))

    side = (_plate(view, stage.near_seat, stage), Text(say("rounds-played", rounds=view.rounds)))
    return Scene(Column(tuple(table)), pause_prompt(pause, stage), side, pause_moves(stage))


def _payment_line(payment: Payment, stage: Stage) -> Text:
    payer, payee = stage.name(payment.payer), stage.name(payment.payee)
    return Text(
        stage.say(f"paid-{payment.ground}", payer=payer, payee=payee, stakes=payment.stakes)
    )
