"""Games of many rounds. A round's summary waits for `next` from people, never from bots."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Protocol

from msgspec import Struct

from domain.actions import words
from domain.game import Context, EventT, StateT
from domain.refusal import require, require_turn
from domain.scene import Move, Table
from domain.stage import Stage
from domain.units import Millis, Seat

NEXT = "next"
LONGEST_PAUSE = Millis(20_000)


class Pause(Struct, frozen=True):
    """`until` is None when one person plays alone, who may read for as long as they like."""

    waiting: tuple[Seat, ...]
    until: Millis | None = None

    def without(self, seat: Seat) -> "Pause":
        return Pause(tuple(other for other in self.waiting if other != seat), self.until)

    def legal(self, seat: Seat) -> list[str]:
        return [NEXT] if seat in self.waiting else []

    def require_next(self, seat: Seat, action: str) -> None:
        require_turn(seat in self.waiting)
        require(words(action) == [NEXT], "only-next")


class Pausing(Protocol):
    @property
    def pause(self) -> Pause | None: ...


def end_of_pause(state: Pausing) -> Millis | None:
    """The `due` of a game whose only deadline is the next round."""
    return state.pause.until if state.pause else None


def excused(pause: Pause | None, seat: Seat) -> Pause | None:
    return pause.without(seat) if pause else None


def pause_for(context: Context, playing: frozenset[Seat] | None = None) -> Pause:
    """Waits for the people at the table, or for those of them who are still `playing`.

    When it waits for nobody, deal again at once.
    """
    people = context.people if playing is None else context.people & playing
    until = Millis(context.now + LONGEST_PAUSE) if len(people) > 1 else None
    return Pause(tuple(sorted(people)), until)


def follow_through(
    state: StateT,
    step: Sequence[EventT],
    evolve: Callable[[StateT, EventT], StateT],
    next_step: Callable[[StateT], Sequence[EventT]],
) -> list[EventT]:
    """These events, and the dealer's after them, until somebody has a choice to make."""
    decided: list[EventT] = []
    while step:
        decided += step
        state = reduce(evolve, step, state)
        step = next_step(state)
    return decided


def pause_prompt(pause: Pause, stage: Stage) -> str:
    if stage.legal or not pause.waiting:
        return stage.say("round-over")
    return stage.turn_prompt(*pause.waiting)


def pause_moves(stage: Stage) -> tuple[Move, ...]:
    return (stage.button(NEXT),) if stage.legal else ()


def summary_table(
    stage: Stage, headings: Sequence[str], rows: Mapping[Seat, Sequence[str]]
) -> Table:
    """A row for each seat, after its name, with the viewer's picked out."""
    seats = list(rows)
    return Table(
        header=("", *headings),
        rows=tuple((stage.name(seat), *cells) for seat, cells in rows.items()),
        highlight=seats.index(stage.seat) if stage.seat in seats else None,
    )
