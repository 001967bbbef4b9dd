"""A saved game's own tools for agents. They only turn arguments into its ordinary actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from domain.messages import Speaker

ViewT = TypeVar("ViewT")

Answer: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Outcome(Generic[ViewT]):
    """The view after a call, and the log's lines for what the call did."""

    view: ViewT
    happened: Sequence[str]
    say: Speaker


@dataclass(frozen=True, slots=True, kw_only=True)
class Tool(Generic[ViewT]):
    """`arguments` is the input schema. The functions below are given a value of that type.

    A tool with no `action` only reads, and so does a call for which `action` gives None. It may
    raise a Refusal. `skips` gives seconds to move the clock first, which needs a `--dev` server.
    """

    name: str
    description: str
    arguments: type[Struct]
    answer: Callable[[Outcome[ViewT], Any], Answer]
    action: Callable[[ViewT, Any], str | None] | None = None
    skips: Callable[[Any], int] | None = None
    is_destructive: bool = False


@dataclass(frozen=True, slots=True)
class Resource(Generic[ViewT]):
    uri: str
    description: str
    read: Callable[[Outcome[ViewT]], Answer]


@dataclass(frozen=True, slots=True)
class Prompt(Generic[ViewT]):
    name: str
    description: str
    write: Callable[[Outcome[ViewT]], str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Toolkit(Generic[ViewT]):
    """`state` is also what the HTTP routes for scripts reply with."""

    state: Callable[[Outcome[ViewT]], Answer]
    tools: Sequence[Tool[ViewT]]
    resources: Sequence[Resource[ViewT]] = ()
    prompts: Sequence[Prompt[ViewT]] = ()
