"""How soon each calling can afford the second hull."""

from collections.abc import Iterator
from typing import get_args

from domain.game import Context
from domain.games.wayfarer import rules
from domain.games.wayfarer.entries import current
from domain.games.wayfarer.evolving import evolve
from domain.games.wayfarer.pilot.captain import Calling, next_action
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.state import State
from domain.games.wayfarer.view import view
from domain.games.wayfarer.world import World
from domain.randomness import Random
from domain.studies import Brief, Findings
from domain.units import Millis, Seat

GALAXIES = 5
SECONDS_AN_ACTION, SECONDS_TO_READ = 6, 15
MOST_MINUTES = 120

# Turning to an action's page takes as long as an action, and so does the yard's question.
PAGES = {
    "port": ("repair", "borrow", "hunt"),
    "market": ("buy", "sell"),
    "jobs": ("take", "drop"),
    "map": ("plot",),
    "yard": ("fit",),
}

CAPTAIN, NOW = Seat(0), Millis(0)


def pacing(world: World, brief: Brief) -> Findings:
    rows = [
        second_hull(world, calling, f"{brief.seed}-{number}")
        for calling in get_args(Calling)
        for number in range(1, (brief.runs or GALAXIES) + 1)
    ]
    title = f"The second hull, at {SECONDS_AN_ACTION} s an action and {SECONDS_TO_READ} s a page"
    return Findings({title: rows})


def second_hull(world: World, calling: Calling, seed: str) -> dict[str, str | int | float]:
    """Affording it means its price after trade-in, and any debt besides, in cash."""
    hull = current(world.numbers.hulls)[:2][-1]
    seconds, page = 0, "port"

    for actions, (state, action) in enumerate(career(world, calling, seed)):
        is_afforded = state.credits - state.debt >= yard.hull_cost(world, state.ship, hull)
        if is_afforded or seconds > MOST_MINUTES * 60:
            return {
                "calling": calling,
                "seed": seed,
                "minutes": round(seconds / 60) if is_afforded else f">{MOST_MINUTES}",
                "actions": actions,
                "days": state.day,
                "jumps": state.tally.jumps,
                "contracts": state.tally.contracts,
                "victories": state.tally.victories,
                "wrecks": state.tally.wrecks,
            }

        verb = action.split()[0]
        needed = next((name for name, verbs in PAGES.items() if verb in verbs), page)
        seconds += SECONDS_TO_READ if state.tale else SECONDS_AN_ACTION
        seconds += SECONDS_AN_ACTION * ((needed != page) + (verb == "fit"))
        page = "port" if verb == "jump" else needed
    raise AssertionError("a career has no end")


def career(world: World, calling: Calling, seed: str) -> Iterator[tuple[State, str]]:
    """Each state and the action taken in it, for ever."""
    context = Context(NOW, Random(seed), frozenset({CAPTAIN}))
    state = State()
    events = rules.start(world, state, context)

    while True:
        for event in events:
            state = evolve(state, event)

        legal = rules.legal(world, state, CAPTAIN, NOW)
        action = next_action(view(world, state, CAPTAIN, NOW), legal, calling)
        yield state, action
        events = rules.decide(world, state, CAPTAIN, action, context)
