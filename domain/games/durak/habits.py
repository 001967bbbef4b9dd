"""Sound play by rule of thumb, from a seat's own hand and the table alone."""

from domain.bits import each_bit
from domain.bots import QuickRandom
from domain.games.durak.bits import BEATERS, BELOW_KING, PLAIN, cheapest, dearest
from domain.games.durak.position import PASS, TAKE, Play, Position

# Three players who always lead their cheapest card can hand the same cards round for ever.
ODD_LEAD_CHANCE = 0.1


def habit(position: Position, seat: int, random: QuickRandom) -> Play:
    if not position.table:
        return _lead(position, position.hands[seat], random)
    if seat == position.defender:
        return _defend(position, position.hands[seat])
    return _throw_in(position, position.hands[seat])


def _lead(position: Position, hand: int, random: QuickRandom) -> Play:
    if not position.stock and random.random() < ODD_LEAD_CHANCE:
        return "attack", random.choice(list(each_bit(hand))), 0
    return "attack", cheapest(hand), 0


def _throw_in(position: Position, hand: int) -> Play:
    """Good cards are kept while there is a stock, and trumps until nothing else is left."""
    spare = hand & PLAIN
    if position.stock:
        spare &= BELOW_KING
    elif not spare:
        spare = hand

    card = cheapest(spare & position.matching)
    return ("attack", card, 0) if card else PASS


def _defend(position: Position, hand: int) -> Play:
    transfer = cheapest(position.transfer_cards())
    if transfer & PLAIN:
        return "transfer", transfer, 0

    if beat := _start_of_full_defence(hand, position.unbeaten):
        return beat
    return ("transfer", transfer, 0) if transfer else TAKE


def _start_of_full_defence(hand: int, unbeaten: int) -> Play | None:
    """Nothing unless every card can be beaten. The dearest attack has first call on the hand."""
    first: Play | None = None
    while unbeaten:
        attack = dearest(unbeaten)
        card = cheapest(hand & BEATERS[attack])
        if not card:
            return None

        first = first or ("beat", card, attack)
        hand ^= card
        unbeaten ^= attack
    return first
