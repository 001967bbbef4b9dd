"""The act's map."""

from domain.games.guild import journey
from domain.games.guild.run import Run, Stop
from domain.games.guild.scenes import goods, wording
from domain.games.guild.shapes import MOST_LANES
from domain.games.guild.steps import Sight
from domain.scene import Key, Map, Place

FLOOR_WIDTH, LANE_HEIGHT = 10, 8


def chart(sight: Sight) -> Map:
    """A place's id is the action that leads there."""
    run = sight.run
    open_stops = _reachable(run)
    links = [(stop.id, end) for stop in run.stops for end in stop.leads_to]
    nodes = filter(None, map(journey.node_of, dict.fromkeys(stop.node for stop in run.stops)))

    return Map(
        width=FLOOR_WIDTH * max((stop.floor for stop in run.stops), default=1),
        height=LANE_HEIGHT * (2 * MOST_LANES - 1),
        places=tuple(_place(sight, stop, stop.id in open_stops) for stop in run.stops),
        links=tuple((f"go {start}", f"go {end}") for start, end in links),
        here=f"go {run.trail[-1]}" if run.trail else "",
        route=tuple(f"go {stop}" for stop in run.trail),
        legend=tuple(Key(sight.say(f"node-{node.id}"), node.tone, node.badge) for node in nodes),
    )


def _reachable(run: Run) -> set[str]:
    found = set(run.ahead)
    for stop in run.stops:
        if stop.id in found:
            found.update(stop.leads_to)
    return found


def _place(sight: Sight, stop: Stop, is_open: bool) -> Place:
    say, node = sight.say, journey.node_of(stop.node)
    kind, about = (say(f"node-{node.id}"), say(f"about-{node.id}")) if node else (stop.node, "")
    topic = wording.name_of(sight.book, stop.topic, say)
    onward = say("leads-to", stops=", ".join(stop.leads_to)) if stop.leads_to else ""
    votes = goods.votes_for(sight, f"go {stop.id}")

    return Place(
        id=f"go {stop.id}",
        x=FLOOR_WIDTH * stop.floor - FLOOR_WIDTH // 2,
        y=LANE_HEIGHT * stop.lane + LANE_HEIGHT // 2,
        label=f"{stop.id} {kind}" if is_open else stop.id,
        tone=node.tone if node and is_open else "quiet",
        badge=votes[:1] or (node.badge if node else ""),
        detail=wording.dotted(topic, about, onward) if is_open else kind,
    )
