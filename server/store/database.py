"""What the store asks of a database engine. All SQL is written once, with `$1` for values."""

from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

from msgspec import Struct

if TYPE_CHECKING:
    from server.store.group_commit import GroupCommit

Value: TypeAlias = str | int | float | None

CHUNK_ROWS = 5000
MOST_VALUES = 500


class Step(Struct, frozen=True, gc=False):
    """A statement of a write. One that is `required` conflicts unless it changes a row."""

    sql: str
    values: tuple[Value, ...] = ()
    required: bool = False


class Chunk(NamedTuple):
    table: str
    rows: list[tuple[Any, ...]]


class Database(Protocol):
    """Every method may raise StoreError."""

    commits: "GroupCommit"

    async def read(self, sql: str, *values: Value) -> list[tuple[Any, ...]]: ...

    def write(self, steps: Sequence[Step]) -> Awaitable[None]:
        """Ends once all of the steps are on disk. Raises Conflict if a unique value is taken."""

    def dump(self) -> AsyncIterator[Chunk]:
        """Every table, as of one moment."""

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        """Fills an empty database, wholly or not at all."""

    async def close(self) -> None: ...


def placeholders(count: int, first: int = 1) -> str:
    return ", ".join(f"${number}" for number in range(first, first + count))


def in_lists(values: Sequence[str]) -> Iterator[tuple[str, Sequence[str]]]:
    """As many `IN (…)` lists as so many values need, each with its own."""
    for start in range(0, len(values), MOST_VALUES):
        some = values[start : start + MOST_VALUES]
        yield f"IN ({placeholders(len(some))})", some
