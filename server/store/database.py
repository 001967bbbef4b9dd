"""What the store asks of a database engine. All SQL is written once, with `$1` for values."""

from collections.abc import Awaitable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

Value: TypeAlias = str | int | float | None


class Step(NamedTuple):
    """A statement of a write. One that is `required` conflicts unless it changes a row."""

    sql: str
    values: tuple[Value, ...] = ()
    required: bool = False


class Database(Protocol):
    """Every method may raise StoreError."""

    async def read(self, sql: str, *values: Value) -> list[tuple[Any, ...]]: ...

    def write(self, steps: Sequence[Step]) -> Awaitable[None]:
        """Ends once all of the steps are on disk. Raises Conflict if a unique value is taken."""

    async def close(self) -> None: ...


def placeholders(count: int, first: int = 1) -> str:
    return ", ".join(f"${number}" for number in range(first, first + count))
