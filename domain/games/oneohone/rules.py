"""What a player may do in 101, and how the match ends."""

from domain.actions import unknown_action, words
from domain.cards.deck import SUITS, Card, parse_card, parse_suit, require_held, suit_of
from domain.cards.showing import suit_name
from domain.game import Context
from domain.games.oneohone import events, flow
from domain.games.oneohone.cards import is_queen
from domain.games.oneohone.events import OneOhOneEvent
from domain.games.oneohone.state import State, Turn
from domain.refusal import illegal, require, require_turn
from domain.result import Result, won_by
from domain.scene.notation import card_text
from domain.units import Millis, Seat


def decide(state: State, seat: Seat, action: str, context: Context) -> list[OneOhOneEvent]:
    if state.pause:
        state.pause.require_next(seat, action)
        return flow.ready(state, seat, context)

    turn = state.turn
    require_turn(turn and turn.seat == seat)
    assert turn is not None

    match words(action):
        case ["play", card]:
            return flow.play(state, _played(state, seat, parse_card(card), None), context)
        case ["play", card, suit]:
            played = _played(state, seat, parse_card(card), parse_suit(suit))
            return flow.play(state, played, context)
        case ["draw"]:
            _require_no(_bar_to_drawing(state, turn))
            return flow.draw(state, seat, 1, context)
        case ["pass"]:
            _require_no(_bar_to_passing(state, turn))
            return [events.Passed(seat), events.TurnBegan(state.next_player(seat))]
        case ["next"]:
            raise illegal("round-not-over")
        case _:
            raise unknown_action(action)


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    if state.pause:
        return state.pause.legal(seat)
    if state.turn is None or state.turn.seat != seat:
        return []

    actions = []
    for card in filter(state.accepts, state.hands[seat]):
        if _names_suit(state, seat, card):
            actions += [f"play {card} {suit}" for suit in SUITS]
        else:
            actions.append(f"play {card}")

    if _bar_to_drawing(state, state.turn) is None:
        actions.append("draw")
    if _bar_to_passing(state, state.turn) is None:
        actions.append("pass")
    return actions


def result(state: State) -> Result | None:
    if state.ending is None:
        return None

    finished_rounds = state.round if state.summary else state.round - 1
    return won_by(
        [state.ending.winner],
        len(state.scores),
        state.ending.reason,
        scores=state.scores,
        rounds=finished_rounds,
    )


def _played(state: State, seat: Seat, card: Card, named: str | None) -> events.Played:
    require_held(card, state.hands[seat])
    require(named is None or is_queen(card), "only-queens-name-suits")

    if not state.accepts(card):
        top = state.discards[-1]
        key = "suit-was-named" if is_queen(top) else "does-not-fit"
        raise illegal(key, card=card_text(card), top=card_text(top), suit=suit_name(state.suit))

    if not _names_suit(state, seat, card):
        return events.Played(seat, card, suit_of(card))
    if named is None:
        raise illegal("name-a-suit", card=card)
    return events.Played(seat, card, named)


def _names_suit(state: State, seat: Seat, card: Card) -> bool:
    """A queen that ends the round has nobody to name a suit to."""
    return is_queen(card) and len(state.hands[seat]) > 1


def _bar_to_drawing(state: State, turn: Turn) -> str | None:
    """The message for the rule that forbids it, if one does."""
    if not state.has_cards_to_draw:
        return "nothing-to-draw"
    if turn.covering:
        return "must-cover" if _can_play(state, turn.seat) else None
    return "one-draw" if turn.has_drawn else None


def _bar_to_passing(state: State, turn: Turn) -> str | None:
    if turn.has_drawn and not turn.covering:
        newest = state.hands[turn.seat][-1]
        return "drawn-card-fits" if state.accepts(newest) else None

    if state.has_cards_to_draw or _can_play(state, turn.seat):
        return "must-cover" if turn.covering else "play-or-draw"
    return None


def _can_play(state: State, seat: Seat) -> bool:
    return any(map(state.accepts, state.hands[seat]))


def _require_no(bar: str | None) -> None:
    if bar:
        raise illegal(bar)
