"""A mix as people type it: `Na + Cl`, `na cl`, `2H + O`, `2 H2 + O2`, `sodium, water`."""

import re
import unicodedata
from collections import Counter

from domain.games.synthesis.chemistry.formulas import Amounts
from domain.games.synthesis.chemistry.matter import Chemistry, Substance
from domain.refusal import illegal, require
from domain.text import quoted

MOST_WORDS, MOST_OF_ONE = 48, 99

ARROW = re.compile("->|→|=")
PLUS = re.compile(r"[+,]|\b(?:and|и)\b")
COUNTED = re.compile(r"(?:([0-9]{1,6})[*×]?)?(.*)")
MOLECULE = re.compile(r"([a-z]{1,2})([2-9])")

# A formula that is typed on a Russian layout looks right to its writer.
LATIN_TWINS = str.maketrans("аекмнорс", "aekmhopc")
OTHER_SPELLINGS = {"sulph": "sulf", "aluminum": "aluminium", "hematite": "haematite"}


def read_mix(chemistry: Chemistry, words: list[str]) -> Amounts:
    """What follows an arrow is the player's guess at the products, and is passed over."""
    require(len(words) <= MOST_WORDS, "mix-too-large", most=MOST_OF_ONE)
    text = ARROW.split(unicodedata.normalize("NFKC", " ".join(words)))[0]

    amounts: Counter[str] = Counter()
    for term in PLUS.split(text):
        _read_term(chemistry, term.split(), amounts)

    require(amounts, "mix-of-nothing")
    require(max(amounts.values()) <= MOST_OF_ONE, "mix-too-large", most=MOST_OF_ONE)
    return dict(amounts)


def read_substance(chemistry: Chemistry, words: list[str]) -> Substance:
    substance = _called(chemistry, " ".join(words))
    if substance is None:
        raise illegal("no-such-substance", text=quoted(" ".join(words)))
    return substance


def _read_term(chemistry: Chemistry, words: list[str], amounts: Counter[str]) -> None:
    """A count goes before its substance. In `h 2 o` it might as well be a subscript."""
    term, is_after_uncounted = quoted(" ".join(words)), False
    while words:
        digits, name = COUNTED.findall(words[0])[0]
        count = int(digits or 1)
        words[:1] = name.split()

        require(count, "mix-of-nothing")
        require(
            name or (words and not is_after_uncounted), "count-ambiguous", text=term, count=count
        )
        formula, atoms = _take_substance(chemistry, words)
        amounts[formula] += count * atoms
        is_after_uncounted = not digits


def _take_substance(chemistry: Chemistry, words: list[str]) -> tuple[str, int]:
    """The longest name wins, so that `sodium peroxide` is one thing."""
    for length in range(min(len(words), 3), 0, -1):
        if substance := _called(chemistry, " ".join(words[:length])):
            del words[:length]
            return substance.formula, 1

    word = words.pop(0)
    if molecule := MOLECULE.fullmatch(word.translate(LATIN_TWINS)):
        substance = chemistry.called(molecule[1])
        if substance and substance.element:
            return substance.formula, int(molecule[2])
    raise illegal("no-such-substance", text=quoted(word))


def _called(chemistry: Chemistry, name: str) -> Substance | None:
    for other, ours in OTHER_SPELLINGS.items():
        name = name.replace(other, ours)
    return chemistry.called(name) or chemistry.called(name.translate(LATIN_TWINS))
