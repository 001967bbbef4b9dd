"""The shapes of the content on art and sound."""

from typing import Annotated

from msgspec import Meta

from domain.content import Count, Id, Section, Words
from domain.games.synthesis.book.matter import Colour
from domain.scene.worlds import Motion, Note, Shape, Stroke

# In a drawing for several looks, a fill that starts with this takes each one's colour.
TINT = "tint"


class Drawing(Section, frozen=True):
    id: Id
    art: tuple[Stroke, ...]


class Figure(Section, frozen=True):
    """A tile or a sprite. A creature's takes its name from its species."""

    id: Id
    glyph: Annotated[str, Meta(min_length=1, max_length=2)]
    colour: Colour
    name: Words | None = None
    ground: Colour | None = None
    art: tuple[Stroke, ...] = ()
    height: Count = 0
    motion: Motion = "still"


class Flourish(Section, frozen=True):
    id: Id
    shape: Shape
    colour: Colour
    millis: Count
    shake: Count = 0
    arc: Count = 90
    sound: tuple[Note, ...] = ()
