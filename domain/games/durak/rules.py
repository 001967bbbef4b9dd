"""What a player may do in Durak, and how the game ends."""

from domain.actions import unknown_action, words
from domain.cards.deck import Card, parse_card, require_held, split, suit_of
from domain.game import Context
from domain.games.durak import events
from domain.games.durak.between_bouts import begin_bout, end_bout, limit_against, next_player
from domain.games.durak.bout import Bout, beats, strength
from domain.games.durak.events import DurakEvent
from domain.games.durak.state import DECK, HAND_SIZE, State, current_bout, evolve
from domain.refusal import illegal, require, require_turn
from domain.result import Result, drawn, won_by
from domain.scene.notation import card_text
from domain.units import Millis, Seat, all_seats


def start(state: State, context: Context) -> list[DurakEvent]:
    deck = context.random.shuffled(DECK)
    hands, stock = split(deck, [HAND_SIZE] * len(state.hands))
    dealt = events.Dealt(hands, stock, trump_card=deck[-1])

    state = evolve(state, dealt)
    return [dealt, begin_bout(state, first_attacker(state))]


def first_attacker(state: State) -> Seat:
    """The holder of the lowest trump, or the first seat if no trump was dealt."""
    trumps = [
        (strength(card), Seat(seat))
        for seat, hand in enumerate(state.hands)
        for card in hand
        if suit_of(card) == state.trumps
    ]
    return min(trumps)[1] if trumps else Seat(0)


def decide(state: State, seat: Seat, action: str, context: Context) -> list[DurakEvent]:
    require_turn(_may_act(state, seat))

    played = _play(state, seat, action)
    state = evolve(state, played)
    if any(_may_act(state, other) for other in all_seats(len(state.hands))):
        return [played]
    return [played, *end_bout(state)]


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    if not _may_act(state, seat):
        return []

    bout, hand = current_bout(state), state.hands[seat]
    if seat != bout.defender:
        attacks = [f"attack {card}" for card in hand if bout.accepts(card)]
        return [*attacks, "pass"] if bout.pairs else attacks

    defences = [
        f"beat {attack} {card}"
        for attack in bout.unbeaten
        for card in hand
        if beats(card, attack, state.trumps)
    ]
    if _bar_to_transfer(state, bout) is None:
        defences += [f"transfer {card}" for card in hand if bout.accepts(card)]
    return [*defences, "take"]


def may_wait(state: State, seat: Seat) -> bool:
    """Attackers may throw in while the defender thinks, but need not."""
    return state.bout is not None and state.bout.awaits_defender and seat != state.bout.defender


def depart(state: State, seat: Seat, context: Context) -> list[DurakEvent]:
    return [events.Ended(seat, "resignation")] if state.is_playing(seat) else []


def result(state: State) -> Result | None:
    ending, seats = state.ending, len(state.hands)
    if ending is None:
        return None
    if ending.fool is None:
        return drawn(seats, ending.reason)
    return won_by(set(all_seats(seats)) - {ending.fool}, seats, ending.reason)


def _may_act(state: State, seat: Seat) -> bool:
    if state.bout is None or state.ending:
        return False
    if seat == state.bout.defender:
        return state.bout.awaits_defender
    return seat in state.bout.awaited_attackers(state.hand_sizes)


def _play(state: State, seat: Seat, action: str) -> DurakEvent:
    bout = current_bout(state)
    match words(action):
        case ["attack", card]:
            return _attack(state, bout, seat, parse_card(card))
        case ["beat", attack, card]:
            return _beat(state, bout, seat, parse_card(attack), parse_card(card))
        case ["transfer", card]:
            return _transfer(state, bout, seat, parse_card(card))
        case ["take"]:
            require(seat == bout.defender, "only-defender")
            return events.Yielded(seat)
        case ["pass"]:
            require(seat != bout.defender, "only-attackers")
            require(bout.pairs, "must-lead")
            return events.Passed(seat)
        case _:
            raise unknown_action(action)


def _attack(state: State, bout: Bout, seat: Seat, card: Card) -> events.Attacked:
    require(seat != bout.defender, "only-attackers")
    require_held(card, state.hands[seat])
    require(bout.accepts(card), "rank-not-on-table", card=card_text(card))
    return events.Attacked(seat, card)


def _beat(state: State, bout: Bout, seat: Seat, attack: Card, card: Card) -> events.Beat:
    require(seat == bout.defender, "only-defender")
    require(attack in bout.unbeaten, "not-unbeaten", attack=card_text(attack))
    require_held(card, state.hands[seat])

    if not beats(card, attack, state.trumps):
        key = "needs-higher-trump" if suit_of(attack) == state.trumps else "does-not-beat"
        raise illegal(key, card=card_text(card), attack=card_text(attack))
    return events.Beat(seat, attack, card)


def _transfer(state: State, bout: Bout, seat: Seat, card: Card) -> events.Transferred:
    require(seat == bout.defender, "only-defender")
    if bar := _bar_to_transfer(state, bout):
        raise illegal(bar)

    require_held(card, state.hands[seat])
    require(bout.accepts(card), "transfer-needs-same-rank")

    defender = next_player(state, seat)
    return events.Transferred(seat, card, defender, limit_against(state, defender))


def _bar_to_transfer(state: State, bout: Bout) -> str | None:
    """The message for the rule that forbids a transfer now, whatever the card."""
    if state.variant != "perevodnoy":
        return "no-transfers"
    if bout.has_defence:
        return "transfer-after-beating"

    receiver = next_player(state, bout.defender)
    if receiver == bout.defender or limit_against(state, receiver) <= len(bout.pairs):
        return "transfer-too-few-cards"
    return None
