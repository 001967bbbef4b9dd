"""A player who goes to a world's busiest place, and then makes three random moves a second."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from domain.worlds.geometry import COMPASS, SECOND

MOVE_TICKS = 7

# An action, and how many ticks to wait after it. A refused one does no harm.
Move = tuple[str, int]


class Outing(NamedTuple):
    """`way` is gone through again whenever the player is not in an `area` that starts so.

    `clearing` comes before each move, and shuts any page behind which the world would stand.
    """

    area: str
    way: list[Move]
    deeds: list[str]
    clearing: tuple[Move, ...] = ()


def _said(*actions: str) -> list[Move]:
    return [(action, 2) for action in actions]


OUTINGS = {
    "meadows": Outing(
        area="ponds",
        way=[
            *_said("next", "next"),
            ("approach way-out", 2 * SECOND),
            ("approach irwin", 3 * SECOND),
            *_said("next", "choose 1", "next"),
            ("approach mila", 3 * SECOND),
            *_said("next", "next", "next", "skip", "close"),
            ("approach ponds-road", 7 * SECOND),
        ],
        deeds=["goto 35 21", "goto 22 6", "strike", "strike", "resonate", "next"],
    ),
    "synthesis": Outing(
        area="wastes",
        way=[],
        deeds=["school alchemist", "wake", "guide", "strike", "observe"],
        clearing=(("close", 0),),
    ),
}


def roam(outing: Outing, area: Callable[[], str], seed: int) -> Iterator[Move]:
    random = Random(seed)
    while True:
        if not area().startswith(outing.area):
            yield from outing.way

        yield from outing.clearing
        walk = f"move {random.choice(list(COMPASS))}"
        yield random.choice([walk, *outing.deeds]), MOVE_TICKS
