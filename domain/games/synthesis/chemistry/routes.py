"""The cheapest way to each substance from what lies about, and the next step along it."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeAlias, get_args

from domain.games.synthesis.book.matter import Need
from domain.games.synthesis.chemistry.formulas import Amounts
from domain.games.synthesis.chemistry.matter import Chemistry, Reaction
from domain.units import rounded_up

# A substance to gather, or a reaction whose reagents are at hand.
Step: TypeAlias = str | Reaction

GATHERING, MIXING, TRAVELLING = 2, 1, 2


class Routes(NamedTuple):
    """`costs` are of substances and `efforts` of reactions. What cannot be had is in neither."""

    gathered: tuple[str, ...]
    makers: dict[str, Reaction]
    costs: dict[str, int]
    efforts: dict[str, int]

    def step_to_hold(self, bag: Amounts, formula: str, count: int) -> Step | None:
        return self._provide(Counter(bag), formula, count)

    def step_to_run(self, bag: Amounts, reaction: Reaction) -> Step:
        return self._prepare(Counter(bag), reaction, 1)

    def _provide(self, spare: Counter[str], formula: str, count: int) -> Step | None:
        lacking = count - spare[formula]
        spare[formula] = max(-lacking, 0)
        if lacking <= 0:
            return None
        if formula in self.gathered:
            return formula

        maker = self.makers[formula]
        return self._prepare(spare, maker, rounded_up(lacking, maker.products[formula]))

    def _prepare(self, spare: Counter[str], reaction: Reaction, batches: int) -> Step:
        wanted = {formula: count * batches for formula, count in reaction.reagents.items()}
        if reaction.catalyst:
            wanted[reaction.catalyst] = 1

        # The hardest goes first, since making it may use up some of the others.
        for formula in sorted(wanted, key=self.costs.__getitem__, reverse=True):
            if step := self._provide(spare, formula, wanted[formula]):
                return step
        return reaction


def find_routes(
    chemistry: Chemistry, gathered: Iterable[str], offered: Collection[Need] = get_args(Need)
) -> Routes:
    costs = dict.fromkeys(gathered, GATHERING)
    routes = Routes(tuple(costs), {}, costs, {})
    reactions = [each for each in chemistry.reactions.values() if each.needs in offered]

    while [reaction for reaction in reactions if _improves(routes, reaction)]:
        pass
    return routes


def _improves(routes: Routes, reaction: Reaction) -> bool:
    inputs = list(filter(None, [*reaction.reagents, reaction.catalyst]))
    if not all(formula in routes.costs for formula in inputs):
        return False

    toil = MIXING if reaction.needs in ("nothing", "spark") else MIXING + TRAVELLING
    effort = routes.efforts[reaction.id] = toil + sum(routes.costs[each] for each in inputs)
    cheaper = [each for each in reaction.products if effort < routes.costs.get(each, effort + 1)]
    for formula in cheaper:
        routes.costs[formula], routes.makers[formula] = effort, reaction
    return bool(cheaper)
