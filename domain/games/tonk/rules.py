"""The rules of Tonk."""

from collections.abc import Sequence

from domain.actions import parse_number, unknown_action, words
from domain.cards.deck import Card, Pile, cards_text, parse_card, require_held, split
from domain.cards.melds import SMALLEST_MELD, arranged, extends, is_meld, melds_in
from domain.game import Context
from domain.games.tonk import events
from domain.games.tonk.events import Ending, TonkEvent
from domain.games.tonk.stakes import DECK, is_caught, points, settlement
from domain.games.tonk.state import State, evolve
from domain.refusal import require, require_turn
from domain.result import Result, drawn, won_by
from domain.rounds import Pause, pause_for
from domain.scene.notation import card_text
from domain.units import Millis, Seat, all_seats

HAND_SIZE = 5
DEALT_TONK = 49


def deal(state: State, context: Context) -> list[TonkEvent]:
    piles, rest = split(context.random.shuffled(DECK), [HAND_SIZE] * state.seats)
    hands = tuple(arranged(pile) for pile in piles)
    first = Seat(state.deals % state.seats)
    dealt = events.Dealt(state.rounds + 1, first, hands, upcard=rest[0], stock=rest[1:])

    tonks = [seat for seat in all_seats(state.seats) if points(hands[seat]) >= DEALT_TONK]
    if not tonks:
        return [dealt]

    ending: Ending = "dealt-tonk" if len(tonks) == 1 else "void"
    return [dealt, *_settle(evolve(state, dealt), ending, tonks[0], context)]


def decide(state: State, seat: Seat, action: str, context: Context) -> list[TonkEvent]:
    if state.pause:
        state.pause.require_next(seat, action)
        others_are_reading = state.pause.without(seat).waiting
        return [events.Readied(seat)] if others_are_reading else deal(state, context)

    require_turn(seat == state.turn)
    match words(action.replace(",", " ")):
        case ["drop"]:
            return _drop(state, seat, context)
        case ["draw", "stock" | "discard" as source]:
            return _draw(state, seat, source, context)
        case ["spread", *cards]:
            return _spread(state, seat, [parse_card(card) for card in cards], context)
        case ["hit", number, card]:
            return _hit(state, seat, parse_number(number), parse_card(card), context)
        case ["discard", card]:
            return _discard(state, seat, parse_card(card), context)
        case _:
            raise unknown_action(action)


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    if state.pause:
        return state.pause.legal(seat)
    if seat != state.turn:
        return []
    if state.drawn is None:
        return ["draw stock", "draw discard", "drop"]

    hand = state.hands[seat]
    return [
        *(spread_action(meld) for meld in melds_in(hand)),
        *(f"hit {number} {card}" for number, card in hits(hand, state.spreads)),
        *(f"discard {card}" for card in hand),
    ]


def spread_action(meld: Pile) -> str:
    return " ".join(["spread", *meld])


def hits(hand: Pile, spreads: Sequence[Pile]) -> list[tuple[int, Card]]:
    """Each card that fits a spread, after the number of that spread."""
    numbered = enumerate(spreads, start=1)
    return [(number, card) for number, spread in numbered for card in hand if extends(spread, card)]


def depart(state: State, seat: Seat, context: Context) -> list[TonkEvent]:
    if state.pause:
        return [events.Closed(seat)]

    forfeit = events.Settled(settlement("forfeit", seat, state.hands), Pause(()))
    return [forfeit, events.Closed(seat)]


def result(state: State) -> Result | None:
    if not state.closed:
        return None

    best = max(state.balances)
    leaders = [seat for seat in all_seats(state.seats) if state.balances[seat] == best]
    if len(leaders) == state.seats:
        return drawn(state.seats, "all-square", scores=state.balances, rounds=state.rounds)
    return won_by(leaders, state.seats, "best-balance", scores=state.balances, rounds=state.rounds)


def _drop(state: State, seat: Seat, context: Context) -> list[TonkEvent]:
    require(state.drawn is None, "drop-before-drawing")

    counts = [points(hand) for hand in state.hands]
    return _settle(state, "caught" if is_caught(seat, counts) else "drop", seat, context)


def _draw(state: State, seat: Seat, source: str, context: Context) -> list[TonkEvent]:
    require(state.drawn is None, "one-draw-a-turn")

    if source == "discard":
        return [events.TookDiscard(seat, state.discards[-1])]
    if state.stock:
        return [events.Drew(seat, state.stock[0])]
    return _settle(state, "stock-out", seat, context)


def _spread(state: State, seat: Seat, cards: list[Card], context: Context) -> list[TonkEvent]:
    _require_playable(state, seat, cards)
    require(len(set(cards)) == len(cards), "card-named-twice")
    require(len(cards) >= SMALLEST_MELD, "spread-too-short")

    meld = arranged(cards)
    require(is_meld(meld), "not-a-spread", cards=cards_text(meld))
    return _shed(state, events.Spread(seat, meld), "tonk-out", context)


def _hit(state: State, seat: Seat, number: int, card: Card, context: Context) -> list[TonkEvent]:
    _require_playable(state, seat, [card])
    require(state.spreads, "nothing-to-hit")
    require(1 <= number <= len(state.spreads), "no-such-spread", last=len(state.spreads))

    spread = state.spreads[number - 1]
    require(extends(spread, card), "does-not-fit", card=card_text(card), cards=cards_text(spread))
    return _shed(state, events.Hit(seat, number, card), "tonk-out", context)


def _discard(state: State, seat: Seat, card: Card, context: Context) -> list[TonkEvent]:
    _require_playable(state, seat, [card])
    return _shed(state, events.Discarded(seat, card), "out", context)


def _require_playable(state: State, seat: Seat, cards: list[Card]) -> None:
    require(state.drawn, "draw-first")
    for card in cards:
        require_held(card, state.hands[seat])


def _shed(
    state: State,
    event: events.Spread | events.Hit | events.Discarded,
    if_last: Ending,
    context: Context,
) -> list[TonkEvent]:
    """Cards leave a hand, which ends the round if they were its last."""
    after = evolve(state, event)
    if after.hands[event.seat]:
        return [event]
    return [event, *_settle(after, if_last, event.seat, context)]


def _settle(state: State, ending: Ending, by: Seat, context: Context) -> list[TonkEvent]:
    settled = events.Settled(settlement(ending, by, state.hands), pause_for(context))
    if settled.pause.waiting:
        return [settled]
    return [settled, *deal(evolve(state, settled), context)]
