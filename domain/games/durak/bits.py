"""Sets of cards as bits, cheapest first, so that bots can imagine many games quickly.

The 27 plain cards come in order of rank, and the nine trumps after them.
"""

from collections.abc import Iterable
from functools import cache

from domain.cards.deck import Card, Pile, rank_of, suit_of
from domain.games.durak.bout import beats, strength
from domain.games.durak.state import DECK


class Numbering:
    """Which bit is which card, under one trump suit."""

    def __init__(self, trumps: str) -> None:
        by_cost = sorted(DECK, key=lambda card: (suit_of(card) == trumps, strength(card)))
        self.bit = {card: 1 << place for place, card in enumerate(by_cost)}
        self.card = {bit: card for card, bit in self.bit.items()}

    def bits(self, cards: Iterable[Card]) -> int:
        return sum(self.bit[card] for card in cards)


@cache
def numbering(trumps: str) -> Numbering:
    return Numbering(trumps)


def cheapest(cards: int) -> int:
    return cards & -cards


def dearest(cards: int) -> int:
    return 1 << (cards.bit_length() - 1)


def _beaters(attack: Card) -> Pile:
    return tuple(card for card in DECK if beats(card, attack, _TRUMPS))


def _of_ranks(ranks: str) -> Pile:
    return tuple(card for card in DECK if rank_of(card) in ranks)


# The bits relate in the same way whichever suit is trumps, so any suit serves to work them out.
_TRUMPS = "s"
_ANY = numbering(_TRUMPS)

BEATERS = {bit: _ANY.bits(_beaters(card)) for card, bit in _ANY.bit.items()}
SAME_RANK = {bit: _ANY.bits(_of_ranks(rank_of(card))) for card, bit in _ANY.bit.items()}
PLAIN = _ANY.bits(card for card in DECK if suit_of(card) != _TRUMPS)
BELOW_KING = _ANY.bits(_of_ranks("6789TJQ"))
