"""What `bunker-server sim` asks of a game that has a script of its own, and what it prints."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from domain.content import Content

Rows: TypeAlias = Sequence[Mapping[str, str | int | float]]
Curves: TypeAlias = Mapping[str, Sequence[int]]


@dataclass(frozen=True, slots=True)
class Brief:
    """Where the operator gave no `runs` or `hours`, the game chooses."""

    seed: str
    runs: int | None = None
    hours: float | None = None


@dataclass(frozen=True, slots=True)
class Findings:
    """Each kind is keyed by its title. `figures` are for programs, so only JSON has them."""

    tables: Mapping[str, Rows]
    plots: Mapping[str, Curves] = field(default_factory=dict)
    figures: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Study:
    """`run` plays the game's own rules. `tune` gives the content files that it would change."""

    run: Callable[[Brief], Findings]
    tune: Callable[[Brief], Content] | None = None
