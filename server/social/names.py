"""Players' names, and when two of them are the same to a reader."""

import secrets
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from domain.refusal import invalid
from domain.text import printable, squeezed

# Spaces, and the marks that join, steer or vary a letter without showing.
UNSEEN_CATEGORIES = ("Zs", "Cf")
UNSEEN_WORDS = ("VARIATION SELECTOR", "FILLER", "GRAPHEME JOINER", "PATTERN BLANK")

# A skeleton has no case, so it can follow only one of a letter's forms: Ν is an N, but ν a v.
OTHER_LOOKS = str.maketrans("νυημωϲϹΓſƽ", "vunuwcCГfs")


def checked_name(typed: str, longest: int) -> str:
    name = printable(squeezed(typed))
    if len(name) > longest:
        raise invalid("name-too-long", longest=longest)
    if not skeleton(name):
        raise invalid("name-empty")
    return name


def skeleton(name: str) -> str:
    """The same for names that differ only in case, spaces or look-alike letters."""
    plain = unicodedata.normalize("NFKC", name).casefold()

    # A capital I is both an i and the double of an l.
    return "".join(map(_shape, plain)).replace("rn", "m").replace("l", "i")


def other_skeleton(name: str) -> str | None:
    """Of a name that this one passes for only in the case in which it is typed."""
    seen = name.translate(OTHER_LOOKS)
    return None if seen == name else skeleton(seen)


def candidates(name: str, longest: int) -> Iterator[str]:
    """The name, and then ones with a number after it."""
    yield name

    numbers = [2, 3, *(secrets.randbelow(10**digits) for digits in (2, 4, 6, 9, 12))]
    for number in numbers:
        room = max(longest - len(f" {number}"), 0)
        yield f"{name[:room].rstrip()} {number}".lstrip()


@lru_cache(maxsize=4096)
def _shape(letter: str) -> str:
    if unicodedata.category(letter) in UNSEEN_CATEGORIES:
        return ""
    if any(word in unicodedata.name(letter, "") for word in UNSEEN_WORDS):
        return ""

    # Either case may be the one that looks Latin: В like B, but г like r.
    shapes = [_plainest_like(letter.upper()), _plainest_like(letter)]
    return min(shapes, key=lambda shape: not shape.isascii()).lower()


def _plainest_like(letter: str) -> str:
    """By Unicode's table of confusables, which ties each look-alike to one prototype."""
    from confusable_homoglyphs.confusables import confusables_data

    alike = {letter}
    for _ in range(2):
        alike |= {glyph["c"] for each in alike for glyph in confusables_data.get(each, ())}
    return min(
        alike, key=lambda glyph: (not glyph.isascii(), not glyph.isalpha(), len(glyph), glyph)
    )
