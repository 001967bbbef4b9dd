"""Every substance and reaction that there is. What would not balance is refused with ValueError."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from math import gcd
from typing import TypeAlias

from msgspec import Struct

from domain.content import Words
from domain.games.synthesis.book.matter import (
    Compound,
    Element,
    MatterState,
    Need,
    Taken,
    Thrown,
    WrittenReaction,
)
from domain.games.synthesis.chemistry.formulas import Amounts, atoms_of, printed_sum, sides_of

# Masses are in thousandths of an atomic mass unit.
DALTON = 1000

Ratio: TypeAlias = tuple[tuple[str, int], ...]


class Substance(Struct, frozen=True):
    formula: str
    name: Words
    state: MatterState
    effect: Taken | Thrown
    power: int
    atoms: Amounts
    mass: int
    element: Element | None


class Reaction(Struct, frozen=True):
    id: str
    reagents: Amounts
    products: Amounts
    needs: Need
    catalyst: str
    science: Words

    @property
    def product(self) -> str:
        """The one that it is done for."""
        return next(iter(self.products))

    @property
    def equation(self) -> str:
        return f"{printed_sum(self.reagents)} → {printed_sum(self.products)}"


class Chemistry:
    def __init__(self) -> None:
        self.substances: dict[str, Substance] = {}
        self.reactions: dict[str, Reaction] = {}
        self._by_name: dict[str, Substance] = {}
        self._by_ratio: dict[Ratio, Reaction] = {}

    def called(self, name: str) -> Substance | None:
        """By its formula in any letter case, or by its name in either language."""
        return self._by_name.get(_plain_name(name))

    def reaction_of(self, reagents: Amounts) -> Reaction | None:
        """Any multiple of a reaction's reagents will do."""
        return self._by_ratio.get(_ratio(reagents))

    def between(self, formulas: Iterable[str]) -> list[Reaction]:
        """Those with just these reagents, in whatever ratio."""
        wanted = set(formulas)
        return [each for each in self.reactions.values() if each.reagents.keys() == wanted]

    def mass_of(self, amounts: Amounts) -> int:
        return sum(self.substances[formula].mass * count for formula, count in amounts.items())

    def add_substance(self, written: Compound) -> None:
        atoms = atoms_of(written.formula)
        element = written if isinstance(written, Element) else None
        mass = round(element.mass * DALTON) if element else self.mass_of(self._known(atoms))
        substance = Substance(
            written.formula, written.name, written.state, *written.effect, atoms, mass, element
        )

        # Actions come in lower case, so CO and Co could not be told apart.
        for name in (written.formula, written.name.en, written.name.ru):
            other = self._by_name.setdefault(_plain_name(name), substance)
            if other is not substance:
                raise ValueError(f"a player who types {name!r} might mean {other.formula}")
        self.substances[written.formula] = substance

    def add_reaction(self, written: WrittenReaction) -> None:
        reagents, products = sides_of(written.equation)
        before, after = self._atoms_in(reagents), self._atoms_in(products)
        if before != after:
            uneven = sorted((before - after) | (after - before))
            raise ValueError(f"the equation does not balance in {', '.join(uneven)}")

        if written.catalyst:
            self._known({written.catalyst: 1})
        if other := self.reaction_of(reagents):
            raise ValueError(f"{other.id!r} has the same reagents")

        reaction = Reaction(
            written.id, reagents, products, written.needs, written.catalyst, written.science
        )
        self.reactions[reaction.id] = self._by_ratio[_ratio(reagents)] = reaction

    def _atoms_in(self, amounts: Amounts) -> Counter[str]:
        atoms: Counter[str] = Counter()
        for formula, count in self._known(amounts).items():
            for symbol, each in self.substances[formula].atoms.items():
                atoms[symbol] += count * each
        return atoms

    def _known(self, amounts: Amounts) -> Amounts:
        for formula in amounts:
            if formula not in self.substances:
                raise ValueError(f"there is no substance {formula!r}")
        return amounts


def _plain_name(name: str) -> str:
    """Subscripts become digits. Spaces stay, since `na cl` is not the salt."""
    lower = unicodedata.normalize("NFKC", name).lower().replace("ё", "е")
    return " ".join(lower.replace("(", "").replace(")", "").split())


def _ratio(reagents: Amounts) -> Ratio:
    common = gcd(*reagents.values())
    return tuple(sorted((formula, count // common) for formula, count in reagents.items()))
