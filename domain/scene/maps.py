"""Places on a plane and the ways between them."""

from typing import Literal, TypeAlias

from domain.scene.boards import Element

Tone: TypeAlias = Literal["plain", "quiet", "good", "warning", "danger", "accent"]


class Place(Element, frozen=True):
    """`x` and `y` count from the top left. `detail` is a line that may show only in focus.

    `badge` is a character that says why the place matters, such as a contract that ends there.
    """

    id: str
    x: int
    y: int
    label: str
    tone: Tone = "plain"
    badge: str = ""
    detail: str = ""

    @property
    def caption(self) -> str:
        return f"{self.label}: {self.detail}" if self.detail else self.label


class Region(Element, frozen=True):
    """A round patch under the places, such as a nebula or a storm."""

    x: int
    y: int
    radius: int
    label: str
    tone: Tone = "quiet"


class Key(Element, frozen=True):
    """A line of the legend, for a tone or a badge."""

    label: str
    tone: Tone = "plain"
    badge: str = ""


class Map(Element, frozen=True, tag="map"):
    """`here` is the traveller's place, and `route` runs through places."""

    width: int
    height: int
    places: tuple[Place, ...]
    links: tuple[tuple[str, str], ...] = ()
    regions: tuple[Region, ...] = ()
    here: str = ""
    route: tuple[str, ...] = ()
    legend: tuple[Key, ...] = ()

    @property
    def focus(self) -> str:
        """The place that is of most interest until the player points at another."""
        return self.route[-1] if self.route else self.here
