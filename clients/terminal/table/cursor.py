"""Moving the cursor among whatever a scene has drawn."""

from collections.abc import Container, Sequence

from clients.terminal.drawing.canvas import Spot

# Going straight counts for more than going far.
SIDEWAYS_COST = 3


def stops(spots: Sequence[Spot], wanted: Container[str]) -> list[Spot]:
    return [spot for spot in spots if spot.fixed or spot.readable or spot.id in wanted]


def step(here: Spot, among: Sequence[Spot], across: int, down: int) -> Spot:
    """The nearest stop in a direction, or the same one at an edge."""
    best, least = here, float("inf")
    for spot in among:
        right, below = _offset(here, spot)
        ahead = right * across + below * down
        sideways = abs(right * down + below * across)
        cost = ahead + SIDEWAYS_COST * sideways
        if ahead > 0 and cost < least:
            best, least = spot, cost
    return best


def nearest(here: Spot | None, among: Sequence[Spot]) -> Spot:
    if here is None:
        return among[len(among) // 2] if among[0].fixed else among[0]
    return min(among, key=lambda spot: sum(map(abs, _offset(here, spot))))


def cycle(cursor: str | None, among: Sequence[Spot], by: int) -> Spot:
    ids = [spot.id for spot in among]
    if cursor not in ids:
        return among[0 if by > 0 else -1]
    return among[(ids.index(cursor) + by) % len(ids)]


def _offset(here: Spot, there: Spot) -> tuple[int, int]:
    """A character is about twice as tall as it is wide. A raised card is still in its row."""
    right, below = there.x - here.x, there.y - here.y
    if (
        right
        and abs(below) == 1
        and min(here.height, there.height) > 2
        and not (here.fixed or here.readable)
    ):
        below = 0
    return right, 2 * below
