"""What a bot is given, and how an outside engine is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import hypot
from random import Random as Twister
from typing import Generic, Literal, TypeAlias, TypeVar, get_args

from domain.actions import is_template, parse_range
from domain.randomness import Random
from domain.units import Seat

ViewT = TypeVar("ViewT")

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
EXPERT = "expert"

EngineProtocol: TypeAlias = Literal["uci", "gtp"]


@dataclass(frozen=True, slots=True)
class BotTurn(Generic[ViewT]):
    """All that a bot knows: its seat's view, which also carries the public history it may use.

    A bot that searches asks `out_of_time` about once a millisecond, and must have an answer
    even if the first call says yes.
    """

    view: ViewT
    seat: Seat
    legal: list[str]
    level: Level
    random: Random
    out_of_time: Callable[[], bool]


@dataclass(frozen=True, slots=True)
class Expert(Generic[ViewT]):
    """A level played by the operator's engine.

    `script` gives the commands that set up the position; for GTP the last one asks for the move.
    None leaves this turn to the hard bot.
    """

    protocol: EngineProtocol
    script: Callable[[ViewT], list[str] | None]


def random_action(legal: list[str], random: Random) -> str:
    listed = random.choice([each for each in legal if not is_template(each)])
    span = parse_range(listed)
    if span is None:
        return listed
    return span.action(random.choice(span.amounts))


QuickRandom: TypeAlias = Twister


def quick_random(random: Random) -> QuickRandom:
    """For playouts, which need speed and are never replayed. Rules must not use it."""
    return Twister(random.below(1 << 63))


def assured_gain(gains: Sequence[float], confidence: float) -> float:
    """Gains over imagined deals, less so many standard errors: above 0 only on firm evidence."""
    return sum(gains) - confidence * hypot(*gains)


def after_polls(polls: int) -> Callable[[], bool]:
    """An `out_of_time` that counts calls instead of reading a clock, so that runs repeat."""

    def out_of_time() -> bool:
        nonlocal polls
        polls -= 1
        return polls < 0

    return out_of_time
