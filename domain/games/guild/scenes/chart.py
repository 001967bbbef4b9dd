"""The act's map."""

from domain.games.guild import journey
from domain.games.guild.run import Run, Stop
from domain.games.guild.scenes import goods, wording
from domain.games.guild.shapes import MOST_LANES
from domain.games.guild.steps import Sight
from domain.scene import Column, Key, Map, Menu, MenuItem, Part, Place
from domain.scene.notation import dotted

FLOOR_WIDTH, LANE_HEIGHT = 10, 6


def signpost(sight: Sight) -> Part:
    """The map, with the next stops listed under it. Either can be picked."""
    rows = [
        MenuItem(
            id=f"go {stop.id}",
            label=f"{stop.id} {_kind(sight, stop)}",
            note=_prospect(sight, stop),
            badge=_votes(sight, stop.id),
        )
        for stop in map(sight.run.stop, sight.run.ahead)
    ]
    return Column((chart(sight), Menu(tuple(rows))))


def chart(sight: Sight) -> Map:
    run = sight.run
    open_stops = _reachable(run)
    links = [(stop.id, end) for stop in run.stops for end in stop.leads_to]
    nodes = filter(None, map(journey.node_of, dict.fromkeys(stop.node for stop in run.stops)))

    return Map(
        width=FLOOR_WIDTH * max((stop.floor for stop in run.stops), default=1),
        height=LANE_HEIGHT * (2 * MOST_LANES - 1),
        places=tuple(_place(sight, stop, stop.id in open_stops) for stop in run.stops),
        links=tuple(links),
        here=run.trail[-1] if run.trail else "",
        route=run.trail,
        legend=tuple(Key(sight.say(f"node-{node.id}"), node.tone, node.badge) for node in nodes),
    )


def _votes(sight: Sight, stop: str) -> str:
    return goods.votes_for(sight, f"go {stop}")


def _reachable(run: Run) -> set[str]:
    found = {*run.trail[-1:], *run.ahead}
    for stop in run.stops:
        if stop.id in found:
            found.update(stop.leads_to)
    return found


def _kind(sight: Sight, stop: Stop) -> str:
    return sight.say(f"node-{stop.node}") if journey.node_of(stop.node) else stop.node


def _prospect(sight: Sight, stop: Stop) -> str:
    if stop.topic:
        return wording.name_of(sight.book, stop.topic, sight.say)
    return sight.say(f"about-{stop.node}") if journey.node_of(stop.node) else ""


def _place(sight: Sight, stop: Stop, is_open: bool) -> Place:
    """Labels are short, or they would hide the ways."""
    node = journey.node_of(stop.node)
    return Place(
        id=stop.id,
        x=FLOOR_WIDTH * stop.floor - FLOOR_WIDTH // 2,
        y=LANE_HEIGHT * stop.lane + LANE_HEIGHT // 2,
        label=stop.id,
        tone=node.tone if node and is_open else "quiet",
        badge=_votes(sight, stop.id)[:1] or (node.badge if node else ""),
        detail=dotted(_kind(sight, stop), _prospect(sight, stop)),
    )
