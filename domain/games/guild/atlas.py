"""Drawing an act's map."""

from itertools import pairwise
from string import ascii_lowercase

from msgspec.structs import replace

from domain.games.guild.run import Stop
from domain.games.guild.shapes import MOST_LANES, Act, Prologue
from domain.randomness import Random

FEWEST_LANES = 2


def chain(prologue: Prologue) -> list[Stop]:
    floors = [
        [replace(_stop(floor, 0, 1, lesson.node), topic=lesson.topic)]
        for floor, lesson in enumerate(prologue.lessons, start=1)
    ]
    return _linked(floors, Random("a chain leaves no choice"))


def branching(act: Act, random: Random) -> list[Stop]:
    floors = []
    for floor, bag in enumerate(act.floors, start=1):
        nodes = random.shuffled(bag)[: random.between(FEWEST_LANES, MOST_LANES)]
        floors.append([_stop(floor, place, len(nodes), node) for place, node in enumerate(nodes)])
    return _linked(floors, random)


def _stop(floor: int, place: int, of: int, node: str) -> Stop:
    """Lanes count in halves, so that a floor of any width is centred."""
    return Stop(f"{floor}{ascii_lowercase[place]}", floor, MOST_LANES - of + 2 * place, node)


def _linked(floors: list[list[Stop]], random: Random) -> list[Stop]:
    stops = []
    for near, far in pairwise(floors):
        ways = _ways(len(near), len(far), random)
        for place, stop in enumerate(near):
            leads_to = tuple(far[end].id for start, end in ways if start == place)
            stops.append(replace(stop, leads_to=leads_to))
    return stops + floors[-1]


def _ways(near: int, far: int, random: Random) -> list[tuple[int, int]]:
    """A zigzag down both floors: it touches every node of each, and never crosses itself."""
    start = end = 0
    ways = [(start, end)]
    while (start, end) != (near - 1, far - 1):
        # The side that has come less of its way goes next, so that no way is steep.
        lead = (start + 1) * far - (end + 1) * near
        if end == far - 1 or (start < near - 1 and (lead or random.choice((-1, 1))) < 0):
            start += 1
        else:
            end += 1
        ways.append((start, end))
    return ways
