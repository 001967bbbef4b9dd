"""Reading actions as people type them, and writing amounts as `legal` lists them."""

import re

from msgspec import Struct

from domain.messages import Message
from domain.refusal import Refusal, illegal
from domain.text import quoted

RANGE_PATTERN = re.compile(r"(.+) (\d+)\.\.(\d+)(?:/(\d+))?")
NUMBER_PATTERN = re.compile(r"[0-9]{1,15}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4}")


def words(action: str) -> list[str]:
    return action.lower().split()


def unknown_action(action: str) -> Refusal:
    """Refuses text that is no action at all, with the game's `action-examples`."""
    from_game = Message("action-examples")
    return illegal("unknown-action", action=quoted(action), examples=from_game)


def parse_number(word: str) -> int:
    if not NUMBER_PATTERN.fullmatch(word):
        raise illegal("not-a-number", text=quoted(word))
    return int(word.replace(",", ""))


class Range(Struct, frozen=True):
    """An action with an amount, listed as `raise 200..5000` or `bid 100..300/5`."""

    verb: str
    low: int
    high: int
    step: int = 1

    def __str__(self) -> str:
        step = "" if self.step == 1 else f"/{self.step}"
        return f"{self.verb} {self.low}..{self.high}{step}"

    @property
    def amounts(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def action(self, amount: int) -> str:
        return f"{self.verb} {amount}"


def parse_range(listed: str) -> Range | None:
    found = RANGE_PATTERN.fullmatch(listed)
    if found is None:
        return None
    verb, low, high, step = found.groups(default="1")
    return Range(verb, int(low), int(high), int(step))


def is_template(listed: str) -> bool:
    """Arguments that are too many to list are named instead, as in `mix <elements>`."""
    return listed.endswith(">")


def is_listed(action: str, legal: list[str]) -> bool:
    """Whether an action, spelt as `legal` spells it, is among them or fits a range or template."""
    verb, _, amount = action.rpartition(" ")
    for listed in legal:
        span = parse_range(listed)
        if span is None and listed == action:
            return True
        if is_template(listed) and action.startswith(listed.partition("<")[0]):
            return True
        if span and span.verb == verb and amount.isdecimal() and int(amount) in span.amounts:
            return True
    return False
