"""What all content has in common."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, Struct

from domain.messages import Language

Id: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]*\Z", max_length=24)]
Line: TypeAlias = Annotated[str, Meta(pattern=r"\S")]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10_000_000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=10_000_000)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Share: TypeAlias = Annotated[int, Meta(ge=1, le=99)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Words(Section, frozen=True):
    en: Line
    ru: Line

    def said(self, language: Language) -> str:
        return self.ru if language == "ru" else self.en


class Entry(Words, frozen=True, kw_only=True):
    """A named thing. A `retired` one keeps its name in old saves, but no new one appears."""

    id: Id
    retired: bool = False


EntryT = TypeVar("EntryT", bound=Entry)


def current(entries: Iterable[EntryT]) -> list[EntryT]:
    return [entry for entry in entries if not entry.retired]


def find(entries: Iterable[EntryT], wanted: str) -> EntryT | None:
    return next((entry for entry in entries if entry.id == wanted), None)


def rounded_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)
