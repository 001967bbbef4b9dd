"""A quick model of the game with every card known, for bots to think in.

One seat acts at a time: the defender while a card is unbeaten, and then the attackers in turn.
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from domain.bits import each_bit
from domain.games.durak.bits import BEATERS, SAME_RANK
from domain.games.durak.state import HAND_SIZE, MOST_ATTACKS

# The verb, the card that is played and the card that it beats; 0 where there is none.
Play: TypeAlias = tuple[Literal["attack", "beat", "transfer", "take", "pass"], int, int]

TAKE: Play = ("take", 0, 0)
PASS: Play = ("pass", 0, 0)

WIN, DRAW, LOSS = 1.0, 0.5, 0.0


@dataclass(slots=True)
class Position:
    """`stock` is drawn from its end, and `throwers` are the attackers who have yet to pass.

    `matching` holds every card whose rank is on the table; `room` counts the attacks left.
    """

    hands: list[int]
    stock: list[int]
    transfers: bool
    attacker: int
    defender: int
    room: int
    throwers: tuple[int, ...] = ()
    table: int = 0
    unbeaten: int = 0
    matching: int = 0
    taking: bool = False
    over: bool = False

    def copy(self) -> "Position":
        return replace(self, hands=self.hands.copy(), stock=self.stock.copy())

    def to_act(self) -> int:
        if self.unbeaten and not self.taking:
            return self.defender
        return self.throwers[0] if self.table else self.attacker

    def plays(self, seat: int) -> list[Play]:
        hand = self.hands[seat]
        if not self.table:
            return [("attack", card, 0) for card in each_bit(hand)]

        plays: list[Play] = []
        if seat != self.defender:
            plays += [("attack", card, 0) for card in each_bit(hand & self.matching)]
            return [*plays, PASS]

        for attack in each_bit(self.unbeaten):
            plays += [("beat", card, attack) for card in each_bit(hand & BEATERS[attack])]
        plays += [("transfer", card, 0) for card in each_bit(self.transfer_cards())]
        return [*plays, TAKE]

    def transfer_cards(self) -> int:
        if not self.transfers or self.table != self.unbeaten:
            return 0

        receiver = self._next_player(self.defender)
        if receiver == self.defender or self._limit(receiver) <= self.table.bit_count():
            return 0
        return self.hands[self.defender] & self.matching

    def play(self, seat: int, play: Play) -> None:
        verb, card, attack = play
        is_lead = not self.table
        if card:
            self.hands[seat] ^= card
            self.table |= card
            self.matching |= SAME_RANK[card]

        if verb == "attack":
            self.unbeaten |= card
            self.room -= 1
        elif verb == "beat":
            self.unbeaten ^= attack
        elif verb == "transfer":
            self.unbeaten |= card
            self._face(seat)
        elif verb == "take":
            self.taking = True

        if is_lead or verb in ("beat", "transfer", "take"):
            self.throwers = tuple(other for other in self._attackers() if self.hands[other])
        elif verb == "pass" or not self.hands[seat]:
            self.throwers = tuple(other for other in self.throwers if other != seat)

        is_answered = self.taking or not self.unbeaten
        if is_answered and not (self.room and self.throwers):
            self._end_bout()

    def outcome(self, seat: int) -> float | None:
        """How the game has ended for a seat, if it has."""
        if self.table:
            return None
        if self.hands[seat]:
            return LOSS if self.over else None
        return WIN if any(self.hands) else DRAW

    def _end_bout(self) -> None:
        if self.taking:
            self.hands[self.defender] |= self.table
        if self.stock:
            self._refill()

        keeps_lead = self.hands[self.defender] and not self.taking
        self.table = self.unbeaten = self.matching = 0
        self.taking = False
        self.over = len(self.hands) - self.hands.count(0) < 2
        self._face(self.defender if keeps_lead else self._next_player(self.defender))

    def _refill(self) -> None:
        for seat in (*self._attackers(), self.defender):
            while self.stock and self.hands[seat].bit_count() < HAND_SIZE:
                self.hands[seat] |= self.stock.pop()

    def _face(self, attacker: int) -> None:
        self.attacker = attacker
        self.defender = self._next_player(attacker)
        self.room = self._limit(self.defender) - self.table.bit_count()

    def _attackers(self) -> list[int]:
        in_turn = (*range(self.attacker, len(self.hands)), *range(self.attacker))
        return [seat for seat in in_turn if seat != self.defender]

    def _next_player(self, seat: int) -> int:
        for step in range(1, len(self.hands)):
            other = (seat + step) % len(self.hands)
            if self.hands[other] or self.stock:
                return other
        return seat

    def _limit(self, defender: int) -> int:
        return min(MOST_ATTACKS, self.hands[defender].bit_count())
