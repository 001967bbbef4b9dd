"""How hard the main quest is, for scripted players of several manners and speeds."""

from contextlib import suppress
from typing import NamedTuple, get_args

from domain.game import AnyGame
from domain.games.meadows.pilot import Manner, action_for
from domain.match.offline import OfflineMatch
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.refusal import Refusal
from domain.saves import OWNER
from domain.studies import Brief, Findings
from domain.units import PlayerId
from domain.worlds.geometry import SECOND, ticks

RUNS = 5
PATIENCE = 10 * 60 * SECOND

# From seeing something to the server's having the answer to it, in milliseconds.
DELAYS = (300, 600)


class Outing(NamedTuple):
    is_finished: bool
    ticks: int
    hearts_lost: int
    faints: int


def study(game: AnyGame, brief: Brief) -> Findings:
    rows = []
    for manner in get_args(Manner):
        for delay in DELAYS:
            seeds = [f"{brief.seed}-{run}" for run in range(brief.runs or RUNS)]
            outings = [play_main_quest(game, seed, manner, delay) for seed in seeds]
            rows.append({"player": manner, "delay ms": delay, **_figures(outings)})
    return Findings({"The main quest": rows})


def play_main_quest(game: AnyGame, seed: str, manner: Manner, delay: int) -> Outing:
    """The player looks, acts that much later, and looks again."""
    plan = Plan(occupants=[Occupant(player=PlayerId("pilot"))], options={"manual": True}, seed=seed)
    save = OfflineMatch(game, plan)
    view = save.view(OWNER)
    quest = next(iter(view.panel.open_quests), None)
    hearts_lost = faints = 0

    while quest in view.panel.open_quests and view.tick < PATIENCE:
        action, hearts = action_for(view, manner), view.panel.hearts
        save.act(OWNER, f"step {ticks(delay)}")
        left = save.view(OWNER).panel.hearts
        hearts_lost += max(hearts - left, 0)
        faints += hearts > 0 and left == 0

        with suppress(Refusal):
            save.act(OWNER, action)
        view = save.view(OWNER)
    return Outing(quest not in view.panel.open_quests, view.tick, hearts_lost, faints)


def _figures(outings: list[Outing]) -> dict[str, str | float]:
    runs = len(outings)
    return {
        "finished": f"{sum(each.is_finished for each in outings)}/{runs}",
        "seconds": round(sum(each.ticks for each in outings) / runs / SECOND),
        "hearts lost": round(sum(each.hearts_lost for each in outings) / runs, 1),
        "faints": round(sum(each.faints for each in outings) / runs, 1),
    }
