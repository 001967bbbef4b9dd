"""Reading the names on the screen, in either language, as the ids that actions use."""

from collections.abc import Iterable
from functools import cache

from domain.games.guild.book import Book
from domain.games.guild.shapes import SLOTS, TOP_RANK
from domain.messages import LANGUAGES, speaker
from domain.refusal import illegal, require
from domain.text import quoted, spelling

ROOM = "room"
RESERVED = (ROOM, "any")
NUMERALS = ("I", "II", "III")


def slot_named(book: Book, typed: str) -> int:
    number = id_named(book, typed)
    if number not in [str(slot + 1) for slot in range(SLOTS)]:
        raise illegal("no-such-vessel", text=quoted(typed), last=SLOTS)
    return int(number) - 1


def id_named(book: Book, typed: str) -> str:
    """What is no known name is left as it is."""
    return typed if typed in book.names else _ids(book).get(spelling(typed), typed)


def with_rank(name: str, among: Iterable[str]) -> str:
    """A relic named without its rank means the only one of its class that is at hand."""
    ranked = {f"{name}{rank}" for rank in range(1, TOP_RANK + 1)}
    found = sorted(ranked.intersection(among))
    require(len(found) < 2, "which-rank", known=", ".join(found))
    return found[0] if found else name


@cache
def _ids(book: Book) -> dict[str, str]:
    ids = {}
    for language in LANGUAGES:
        say = speaker(language, __package__, "domain")
        ids[say("more-room")] = ROOM
        ids |= {say(f"vessel-{number}"): str(number) for number in range(1, SLOTS + 1)}
        ids |= {name.said(language): id for id, name in book.names.items()}
    ids |= {id: id for id in book.names}

    for name, id in list(ids.items()):
        if id in book.relics:
            for rank, numeral in enumerate(NUMERALS, start=1):
                ids[f"{name} {numeral}"] = ids[f"{name} {rank}"] = f"{id}{rank}"
    return {spelling(name): id for name, id in ids.items()}
