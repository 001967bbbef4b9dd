"""The little language of scripts: conditions like `trust >= 2`, and effects like `credits -50`."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from domain.text import squeezed

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
CONDITION = re.compile(r"([a-z][a-z0-9_-]*?) *(>=|<=|>|<|=) *(-?[0-9]{1,7})")
EFFECT = re.compile(r"([a-z][a-z0-9_-]*?) *([+-]) *([0-9]{1,7})")

# Variables stay within this of zero, so that a script has only so many states.
LIMIT = 20


class Condition(Struct, frozen=True):
    name: str
    sign: str
    amount: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.amount)


class Effect(Struct, frozen=True):
    name: str
    amount: int


def conditions_in(text: str) -> tuple[Condition, ...]:
    terms = _terms(text, CONDITION, "credits >= 100")
    return tuple(Condition(name, sign, int(amount)) for name, sign, amount in terms)


def effects_in(text: str) -> tuple[Effect, ...]:
    terms = _terms(text, EFFECT, "credits -100")
    return tuple(Effect(name, int(sign + amount)) for name, sign, amount in terms)


def changed(variables: Mapping[str, int], effects: Iterable[Effect]) -> dict[str, int]:
    after = dict(variables)
    for effect in effects:
        if effect.name in after:
            after[effect.name] = min(max(after[effect.name] + effect.amount, -LIMIT), LIMIT)
    return after


def _terms(text: str, pattern: re.Pattern[str], example: str) -> list[tuple[str, ...]]:
    terms = []
    for term in filter(None, map(str.strip, squeezed(text).lower().split(","))):
        found = pattern.fullmatch(term)
        if found is None:
            raise ValueError(f"cannot read {term!r}; write it like {example!r}")
        terms.append(found.groups())
    return terms
