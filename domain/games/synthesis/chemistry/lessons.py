"""Why a mix does nothing. No lesson claims more than is true of real chemistry."""

from typing import NamedTuple

from domain.games.synthesis.chemistry.formulas import Amounts
from domain.games.synthesis.chemistry.matter import Chemistry, Reaction, Substance
from domain.units import rounded_up

# These stand after hydrogen in the activity series.
UNREACTIVE_METALS = ("Cu", "Hg", "Au")


class Lesson(NamedTuple):
    """A message's key, and the formula that it is about."""

    key: str
    substance: str = ""


def lesson_of(chemistry: Chemistry, mix: Amounts) -> Lesson:
    """For a mix that is no reaction."""
    substances = [chemistry.substances[formula] for formula in mix]
    for substance in substances:
        if substance.element and substance.element.family == "noble":
            return Lesson("lesson-noble", substance.formula)

    if alike := chemistry.between(mix):
        return Lesson("lesson-ratio", _scarcest(mix, alike))
    if len(mix) == 1:
        return Lesson("lesson-alone", substances[0].formula)

    for formula in reversed(list(mix)):
        rest = chemistry.between(mix.keys() - {formula})
        if rest and rest[0].catalyst == formula:
            return Lesson("lesson-catalyst-kept", formula)
        if rest and len(mix) > 2:
            return Lesson("lesson-bystander", formula)
    return _lesson_of_kinds(substances)


def _scarcest(mix: Amounts, reactions: list[Reaction]) -> str:
    """What to add, for the reaction that is the fewest additions away."""

    def lacking(reaction: Reaction) -> dict[str, int]:
        batches = max(
            rounded_up(mix[formula], count) for formula, count in reaction.reagents.items()
        )
        return {each: count * batches - mix[each] for each, count in reaction.reagents.items()}

    nearest = min(map(lacking, reactions), key=lambda short: sum(short.values()))
    return max(nearest, key=nearest.__getitem__)


def _lesson_of_kinds(substances: list[Substance]) -> Lesson:
    formulas = {substance.formula for substance in substances}
    if all(each.element and each.element.family == "metal" for each in substances):
        return Lesson("lesson-alloy")
    if formulas == {"Au", "O"}:
        return Lesson("lesson-gold", "Au")

    for metal in UNREACTIVE_METALS:
        if formulas in ({metal, "HCl"}, {metal, "H2O"}):
            return Lesson("lesson-inactive", metal)

    for kind in ("acid", "base"):
        if all(substance.effect == kind for substance in substances):
            return Lesson(f"lesson-{kind}s")
    return Lesson("lesson-unknown")
