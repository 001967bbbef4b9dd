"""How an op is declared, and the fields that many requests have."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeAlias, get_type_hints

from msgspec import Meta, Struct

from domain.refusal import invalid
from server.core import Core
from server.net.session import Session

Text = Annotated[str, Meta(max_length=200)]
Version = Annotated[int, Meta(ge=0, le=2**53)]
Limit = Annotated[int, Meta(ge=1, le=100)]

PAGE = 20
PAST_THE_END = 2**62

# The fields that an `ok` adds.
Reply: TypeAlias = dict[str, Any]
Handler: TypeAlias = Callable[[Core, Session, Any], Awaitable[Reply]]


class Empty(Struct):
    pass


class AboutGame(Struct):
    game: Text


class AboutMatch(Struct):
    match: Text


class Op(Struct, frozen=True):
    request_type: type[Struct]
    handle: Handler
    only_reads: bool


OPS: dict[str, Op] = {}


def op(handler: Handler) -> Handler:
    """Serves a function under its name, with the request that its annotation gives."""
    OPS[handler.__name__] = Op(get_type_hints(handler)["request"], handler, only_reads=False)
    return handler


def reading_op(handler: Handler) -> Handler:
    """An op that a key with the `read` scope may use too."""
    OPS[handler.__name__] = Op(get_type_hints(handler)["request"], handler, only_reads=True)
    return handler


def cursor_of(*numbers: int | None) -> str:
    return ".".join(map(str, numbers))


def read_cursor(after: str | None, *first_page: int) -> tuple[int, ...]:
    if after is None:
        return first_page

    parts = after.split(".")
    if len(parts) != len(first_page) or not all(map(_is_small_number, parts)):
        raise invalid("bad-cursor")
    return tuple(map(int, parts))


def _is_small_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and int(text) <= PAST_THE_END
