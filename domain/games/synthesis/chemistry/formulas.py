"""Formulas and equations as chemists write them."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

# How many of each substance, by its formula.
Amounts: TypeAlias = Mapping[str, int]

ATOMS = r"[A-Z][a-z]?(?:[1-9][0-9]?)?"
FORMULA = re.compile(rf"(?:{ATOMS}|\((?:{ATOMS})+\)[2-9])+")
PART = re.compile(r"(?:([A-Z][a-z]?)|\((\w+)\))([0-9]*)")
TERM = re.compile(r"([1-9][0-9]?)?\s*(.*)", re.DOTALL)
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def atoms_of(formula: str) -> Counter[str]:
    if not FORMULA.fullmatch(formula):
        raise ValueError(f"{formula!r} is not a formula like Ca(OH)2")

    atoms: Counter[str] = Counter()
    for symbol, group, times in PART.findall(formula):
        for inner, count in (atoms_of(group) if group else {symbol: 1}).items():
            atoms[inner] += count * int(times or 1)
    return atoms


def sides_of(equation: str) -> tuple[Amounts, Amounts]:
    sides = re.split("->|→", equation)
    if len(sides) != 2:
        raise ValueError("an equation has one arrow, as in 2H + O -> H2O")
    return _amounts(sides[0]), _amounts(sides[1])


def printed(formula: str) -> str:
    return formula.translate(SUBSCRIPTS)


def printed_sum(amounts: Amounts) -> str:
    return _sum({printed(formula): count for formula, count in amounts.items()})


def typed_sum(amounts: Amounts) -> str:
    return _sum(amounts).lower()


def _sum(amounts: Amounts) -> str:
    return " + ".join(f"{count if count > 1 else ''}{name}" for name, count in amounts.items())


def _amounts(side: str) -> Amounts:
    amounts: Counter[str] = Counter()
    for term in side.split("+"):
        count, formula = TERM.findall(term.strip())[0]
        amounts[formula] += int(count or 1)
    return dict(amounts)
