"""The whole picture that one seat is shown."""

from domain.result import Outcome
from domain.scene.boards import Element
from domain.scene.moves import Move
from domain.scene.parts import Part


class Verdict(Element, frozen=True):
    headline: str
    reason: str
    outcome: Outcome | None = None


class Door(Element, frozen=True):
    """A way to another match. A client goes through it at once if its own move has opened it."""

    match: str
    label: str


class Illustration(Element, frozen=True, tag="picture"):
    """An SVG drawing. It only adorns: a client may leave it out, and play loses nothing."""

    svg: str


class Scene(Element, frozen=True):
    """`table` takes most of the screen; `side` goes in a narrow panel above the log.

    `prompt` is one line on whose turn it is and what to do. `out` tells that the viewer has no
    more part in a match that goes on. The match around the game adds the `verdict`. The `picture`
    takes whatever room the table leaves.
    """

    table: Part
    prompt: str
    side: tuple[Part, ...] = ()
    moves: tuple[Move, ...] = ()
    out: bool = False
    door: Door | None = None
    verdict: Verdict | None = None
    picture: Illustration | None = None
