"""Keeps what users type as inert text."""

import unicodedata

CONTROL_PICTURES = 0x2400
LONGEST_QUOTE = 40
DIRECTION_OVERRIDES = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def printable(text: str) -> str:
    """Swaps characters that would steer a terminal or reorder a line for visible ones."""
    if text.isprintable():
        return text
    return "".join(_visible(character) for character in text)


def quoted(text: str) -> str:
    """A user's text, made fit to repeat inside a message."""
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "…"
    return printable(text)


def squeezed(text: str) -> str:
    return " ".join(text.split())


def spelling(name: str) -> str:
    """The same for all the ways in which a thing's name may be typed."""
    return "".join(filter(str.isalnum, name.lower().replace("ё", "е")))


def _visible(character: str) -> str:
    if character < " ":
        return chr(CONTROL_PICTURES + ord(character))

    is_control = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
    if is_control or unicodedata.bidirectional(character) in DIRECTION_OVERRIDES:
        return "\N{REPLACEMENT CHARACTER}"
    return character
