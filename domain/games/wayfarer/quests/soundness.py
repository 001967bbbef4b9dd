"""Walks every state of a script's variables, to find nodes out of reach and ways with no end."""

from collections import defaultdict
from typing import TypeAlias

from domain.games.wayfarer.quests.script import START, Script
from domain.games.wayfarer.quests.terms import changed

MOST_STATES = 20_000

Spot: TypeAlias = tuple[str, tuple[tuple[str, int], ...]]
OUT: Spot = ("", ())


def check(script: Script) -> None:
    spots, sure_ways_in = _explore(script)
    reached = {name for name, _ in spots}
    for name in script.nodes:
        if name not in reached:
            raise ValueError(f"node `{name}`: unreachable, as no open choice leads to it")

    can_end, waiting = {OUT}, [OUT]
    while waiting:
        earlier = sure_ways_in[waiting.pop()] - can_end
        can_end |= earlier
        waiting += earlier

    # The last found is the deepest, which is where the fault lies.
    for name, values in reversed(spots):
        if (name, values) not in can_end:
            held = "".join(f", with {variable} = {value}" for variable, value in values)
            raise ValueError(f"node `{name}`: a dead end for a captain who has nothing{held}")


def _explore(script: Script) -> tuple[list[Spot], dict[Spot, set[Spot]]]:
    """Every spot, and for each the spots that lead to it by a choice that asks nothing."""
    spots = [_entered(script, START, dict.fromkeys(script.variables, 0))]
    seen = {OUT, *spots}
    sure_ways_in: dict[Spot, set[Spot]] = defaultdict(set)

    for spot in spots:
        node, variables = script.nodes[spot[0]], dict(spot[1])
        if len(spots) > MOST_STATES:
            raise ValueError(f"node `{spot[0]}`: the variables have over {MOST_STATES} states")
        if not node.choices:
            sure_ways_in[OUT].add(spot)

        for choice in node.choices:
            for outcome in choice.outcomes if choice.is_shown(variables) else ():
                after = _entered(script, outcome, changed(variables, choice.effects))
                if not choice.needs:
                    sure_ways_in[after].add(spot)
                if after not in seen:
                    seen.add(after)
                    spots.append(after)
    return spots, sure_ways_in


def _entered(script: Script, name: str, variables: dict[str, int]) -> Spot:
    if not name:
        return OUT
    return name, tuple(changed(variables, script.nodes[name].effects).items())
