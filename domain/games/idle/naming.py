"""Finding what a player named, and naming it back in any language."""

from collections.abc import Collection
from functools import lru_cache

from domain.games.idle.book import Book
from domain.messages import Message
from domain.refusal import illegal
from domain.text import quoted, spelling

EVERYTHING = ("all", "max", "everything")
OFTEN_EMPTY = ("held", "packed", "banked", "usable", "quest")


def look_up(book: Book, typed: str) -> str:
    """The id that has this spelling, or whose name on the screen has, in the plural too."""
    ids, spelt = _ids_by_spelling(book), spelling(typed)
    return ids.get(spelt) or ids.get(spelt.removesuffix("s")) or typed


def choose(
    book: Book, typed: str, what: str, allowed: Collection[str], offered: Collection[str]
) -> str:
    """An id that is `allowed`. Anything else is refused with what is `offered` now."""
    for name in (typed, look_up(book, typed)):
        if name in allowed:
            return name

    choices = Message("choices", ids=", ".join(offered))
    if not offered:
        choices = Message(f"no-{what}" if what in OFTEN_EMPTY else "no-choices")
    if not typed:
        raise illegal("name-missing", choices=choices)
    raise illegal(f"not-{what}", name=quoted(typed), choices=choices)


def named(book: Book, name: str) -> Message:
    """An id that the content no longer has stands for itself."""
    if entry := book.entries.get(name):
        return Message("named", en=entry.name.en, ru=entry.name.ru)
    return Message("named", en=name, ru=name)


@lru_cache(maxsize=4)
def _ids_by_spelling(book: Book) -> dict[str, str]:
    entries = book.entries.values()
    names = {spelling(name): each.id for each in entries for name in (each.name.en, each.name.ru)}
    return names | {spelling(each.id): each.id for each in entries}
