"""A field of figures on a grid, and a fight on it that clients play back by themselves."""

from typing import Literal, TypeAlias

from domain.scene.boards import Element

Arms: TypeAlias = Literal[
    "none", "sword", "dagger", "shield", "bow", "staff", "cross", "axe", "horn", "club", "fang"
]
Deed: TypeAlias = Literal["move", "hit", "shot", "heal", "guard", "cast", "stun", "fall", "appear"]


class Fighter(Element, frozen=True):
    """`x` and `y` count squares from the top left. `sign` is the letter that stands for it.

    One with no `health` is not there until it appears. `detail` may show only in focus.
    """

    id: str
    label: str
    sign: str
    x: int
    y: int
    health: int
    most: int
    arms: Arms = "none"
    is_enemy: bool = False
    is_own: bool = False
    is_large: bool = False
    detail: str = ""


class Square(Element, frozen=True):
    """An empty place that a move may name."""

    id: str
    x: int
    y: int


class Beat(Element, frozen=True, array_like=True):
    """What the fighter numbered `who` does at a tick.

    It moves or appears at `x` and `y`. It hits, shoots or heals `whom` for an `amount` of health,
    guards them with that much of a shield, or stuns them for so many ticks. It casts the ability
    whose name has that number in the fight's `names`.
    """

    tick: int
    deed: Deed
    who: int
    whom: int = 0
    amount: int = 0
    x: int = 0
    y: int = 0


class Fight(Element, frozen=True):
    """A client plays each `id` once, with pause, speed, steps and skip, and totals the damage.

    The `ending` is held back until the last tick.
    """

    id: str
    ticks: int
    tick_millis: int
    beats: tuple[Beat, ...]
    ending: str
    names: tuple[str, ...] = ()


class Field(Element, frozen=True, tag="field"):
    """With a `fight`, the fighters are given as they were before it."""

    width: int
    height: int
    fighters: tuple[Fighter, ...]
    squares: tuple[Square, ...] = ()
    fight: Fight | None = None
