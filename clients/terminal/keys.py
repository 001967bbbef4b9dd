"""Keys that work on a Russian layout too, where the Q key types й."""

import re
from collections.abc import Callable

from rich.cells import cell_len
from textual.binding import Binding

LATIN = "qwertyuiopasdfghjklzxcvbnm"
RUSSIAN = "йцукенгшщзфывапролдячсмить"

TO_LATIN = str.maketrans(RUSSIAN + RUSSIAN.upper(), LATIN + LATIN.upper())
TO_RUSSIAN = str.maketrans(LATIN, RUSSIAN)

SHORTEST_NAME = 3

# The slash key types a full stop on a Russian layout.
CHAT_KEYS = "slash,full_stop"

HINT_GAP = " · "
KEYS_BY_HINT = {
    "Enter": "enter",
    "Esc": "escape",
    "End": "end",
    "Tab": "tab",
    "Space": "space",
    "Пробел": "space",
    "/": "slash",
    "?": "question_mark",
    "!": "exclamation_mark",
}


def letter(key: str, action: str) -> Binding:
    russian = key.translate(TO_RUSSIAN)
    return Binding(",".join([key, key.upper(), russian, russian.upper()]), action)


def as_latin(text: str) -> str:
    return text.translate(TO_LATIN)


def as_meant(typed: str, shown: Callable[[], str]) -> str:
    """A move in Latin letters, but for the names in it that were meant in Russian.

    Those follow a word that was typed in Latin, or begin a word that is `shown`.
    """
    verb, *words = typed.split(" ")
    if typed.isascii() or (verb.isascii() and verb.isalpha()):
        return typed

    text = shown().lower().replace("ё", "е")

    def is_name(word: str) -> bool:
        start = re.escape(word.lower().replace("ё", "е"))
        return len(word) >= SHORTEST_NAME and re.search(rf"\b{start}", text) is not None

    return " ".join(
        [as_latin(verb), *(word if is_name(word) else as_latin(word) for word in words)]
    )


def hinted_key(hints: str, column: int) -> str | None:
    """The key whose hint, such as "Esc back", is at a column of a line of hints."""
    for hint in hints.split(HINT_GAP):
        if 0 <= column < cell_len(hint):
            name = hint.split()[0].rstrip(":")
            return name.lower() if name in set(LATIN.upper()) else KEYS_BY_HINT.get(name)
        column -= cell_len(hint + HINT_GAP)
    return None
