"""Finding the next event of a type, or the next one that changes a field."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple, TypeAlias

from msgspec import UNSET

from domain.refusal import invalid
from domain.text import quoted
from server.matches.history import MILESTONE_EVERY
from server.replay.changes import value_at
from server.replay.reel import Reel, type_of

LONGEST_SEARCH = 20_000

# The versions that fit, past the first bound and up to the second, in rising order.
Search: TypeAlias = Callable[[int, int], AsyncIterator[int]]


class Found(NamedTuple):
    version: int | None
    reached: int


def by_type(reel: Reel, typed: str) -> Search:
    wanted = typed.strip().lower()

    async def search(after: int, up_to: int) -> AsyncIterator[int]:
        async for row in reel.rows(after, up_to):
            if wanted in type_of(row):
                yield row.version

    return search


def by_field(reel: Reel, typed: str) -> Search:
    path = field_path(reel, typed)

    async def search(after: int, up_to: int) -> AsyncIterator[int]:
        history = await reel.wound_to(after)
        value = value_at(history.match, path) if after else UNSET

        async for row in reel.rows(after, up_to):
            history.read(row)
            before, value = value, value_at(history.match, path)
            if value != before:
                yield row.version

    return search


async def find_next(reel: Reel, search: Search, after: int) -> Found:
    reached = min(after + LONGEST_SEARCH, reel.last)
    async for version in search(min(after, reached), reached):
        return Found(version, version)
    return Found(None, reached)


async def find_previous(reel: Reel, search: Search, before: int) -> Found:
    """States only fold forwards, so it goes back one milestone at a time."""
    up_to = min(before - 1, reel.last)
    floor = max(up_to - LONGEST_SEARCH, 0)

    while up_to > floor:
        after = max(up_to - MILESTONE_EVERY, floor)
        if versions := [version async for version in search(after, up_to)]:
            return Found(versions[-1], versions[-1])
        up_to = after
    return Found(None, floor + 1)


def field_path(reel: Reel, typed: str) -> list[str]:
    """`hands.0` will do for `state.hands.0`."""
    path = [name.strip() for name in typed.strip().split(".")]
    if path[0].lower() not in reel.latest.__struct_fields__:
        path.insert(0, "state")
    path[:2] = [name.lower() for name in path[:2]]

    known = reel.latest.state.__struct_fields__
    if path[0] == "state" and path[1:] and path[1] not in known:
        raise invalid("no-such-field", field=quoted(typed), known=", ".join(known))
    return path
