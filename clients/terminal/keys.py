"""Keys that work on a Russian layout too, where the Q key types й."""

from rich.cells import cell_len
from textual.binding import Binding

LATIN = "qwertyuiopasdfghjklzxcvbnm"
RUSSIAN = "йцукенгшщзфывапролдячсмить"

TO_LATIN = str.maketrans(RUSSIAN + RUSSIAN.upper(), LATIN + LATIN.upper())
TO_RUSSIAN = str.maketrans(LATIN, RUSSIAN)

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


def hinted_key(hints: str, column: int) -> str | None:
    """The key whose hint, such as "Esc back", is at a column of a line of hints."""
    for hint in hints.split(HINT_GAP):
        if 0 <= column < cell_len(hint):
            name = hint.split()[0].rstrip(":")
            return name.lower() if name in set(LATIN.upper()) else KEYS_BY_HINT.get(name)
        column -= cell_len(hint + HINT_GAP)
    return None
