"""An action as typed: a verb, a name of any number of words, and perhaps an amount."""

from typing import NamedTuple

from domain.actions import parse_number, words
from domain.games.idle.naming import EVERYTHING
from domain.messages import Message
from domain.refusal import require

SYNONYMS = {
    "gather": ("chop", "mine", "fish", "forage"),
    "craft": ("make", "cook", "brew", "smith"),
    "fight": ("attack", "hunt"),
    "go": ("travel", "move"),
    "use": ("eat", "drink"),
    "stop": ("rest", "flee"),
}
VERBS = {other: verb for verb, others in SYNONYMS.items() for other in others}


class Order(NamedTuple):
    verb: str
    name: str
    amount: str

    def counted(self, most: int, usual: int, limit: Message) -> int:
        """From 1 to `most`; the `limit` says why there can be no more."""
        if self.amount in ("", *EVERYTHING):
            count = most if self.amount else usual
        else:
            count = parse_number(self.amount)
            require(count > 0, "at-least-one")
        require(0 < count <= most, "too-many", limit=limit)
        return count


def parse_order(action: str) -> Order:
    verb, *rest = words(action) or [""]
    amount = ""
    if len(rest) > 1 and _is_amount(rest[-1]):
        amount = rest.pop()
    elif len(rest) > 1 and _is_amount(rest[0]):
        amount = rest.pop(0)
    return Order(VERBS.get(verb, verb), " ".join(rest), amount)


def _is_amount(word: str) -> bool:
    return word in EVERYTHING or word.lstrip("+-")[:1].isdigit()
