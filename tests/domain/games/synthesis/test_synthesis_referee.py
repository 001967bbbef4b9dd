"""The science, against the `periodictable` package and its own reader of formulas."""

import re
import tomllib
from collections import Counter

import pytest

from domain.games.synthesis.chemistry.matter import DALTON
from tests.support.synthesis import CHEMISTRY, CONTENT

periodictable = pytest.importorskip("periodictable")

SYMBOLS = "H He C N O Na Mg Al Si P S Cl K Ca Fe Cu Zn Sn Hg Au"


def atoms_on(side):
    atoms = Counter()
    for count, formula in re.findall(r"(\d*)([A-Z]\S*)", side):
        for element, each in periodictable.formula(formula).atoms.items():
            atoms[element.symbol] += each * int(count or 1)
    return atoms


def test_the_twenty_elements_have_their_real_numbers_names_and_masses():
    elements = [each.element for each in CHEMISTRY.substances.values() if each.element]
    assert [element.formula for element in elements] == SYMBOLS.split()

    for element in elements:
        real = periodictable.elements.symbol(element.formula)
        assert element.number == real.number
        assert element.name.en.replace("aluminium", "aluminum") == real.name
        assert element.mass == pytest.approx(real.mass, rel=5e-5)


def test_every_mass_follows_from_its_formula():
    for formula, substance in CHEMISTRY.substances.items():
        assert substance.atoms == atoms_on(formula)
        assert substance.mass / DALTON == pytest.approx(
            periodictable.formula(formula).mass, rel=2e-4
        )


def test_every_equation_as_it_is_written_conserves_atoms():
    chapters = [tomllib.loads(text) for text in CONTENT.values()]
    equations = [each["equation"] for chapter in chapters for each in chapter.get("reactions", ())]
    assert len(equations) == len(CHEMISTRY.reactions) >= 50

    for equation in equations:
        before, after = equation.split("->")
        assert atoms_on(before) == atoms_on(after) != Counter(), equation
