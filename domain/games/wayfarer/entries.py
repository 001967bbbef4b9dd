"""What all content has in common."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta

from domain.content import Id, Words

Count: TypeAlias = Annotated[int, Meta(ge=0, le=10_000_000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=10_000_000)]
Share: TypeAlias = Annotated[int, Meta(ge=1, le=99)]


class Entry(Words, frozen=True, kw_only=True):
    """A named thing. A `retired` one keeps its name in old saves, but no new one appears."""

    id: Id
    retired: bool = False


EntryT = TypeVar("EntryT", bound=Entry)


def current(entries: Iterable[EntryT]) -> list[EntryT]:
    return [entry for entry in entries if not entry.retired]


def find(entries: Iterable[EntryT], wanted: str) -> EntryT | None:
    return next((entry for entry in entries if entry.id == wanted), None)
