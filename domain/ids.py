"""The ids by which entries of content files name each other."""

from collections.abc import Container, Iterable, Iterator
from typing import Protocol, TypeAlias, TypeVar

from domain.content import ContentError


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Kind = TypeVar("Kind", bound=HasId)

# Each entry after the name of its file.
Filed: TypeAlias = Iterable[tuple[str, HasId]]


def by_id(filed: Filed, kind: type[Kind]) -> dict[str, Kind]:
    return {entry.id: entry for _, entry in filed if isinstance(entry, kind)}


def require_own_ids(filed: Filed, reserved: Iterable[str]) -> None:
    """`reserved` are the words that mean something else where an id may stand."""
    taken = set(reserved)
    for file, entry in filed:
        if entry.id in taken:
            raise ContentError(file, f"{entry.id}: this `id` is taken")
        taken.add(entry.id)


def unknown_names(field: str, names: Iterable[str], known: Container[str]) -> Iterator[str]:
    """A cause for each name that leads nowhere."""
    for name in names:
        if name not in known:
            yield f"`{field}` names the unknown {name!r}"
