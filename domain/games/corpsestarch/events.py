"""What happens at the plant. Every event holds its time and its whole outcome."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from domain.game import Event
from domain.games.corpsestarch.shapes import Path, Slot
from domain.units import Millis

Lot: TypeAlias = Literal["1", "10", "max"]


class Output(Struct, frozen=True):
    """Rates are in thousandths a second. `steady` is `bars` without a meal or the night shift."""

    bars: int = 0
    steady: int = 0
    favour: int = 0
    bars_a_press: int = 1
    favour_a_press: int = 0
    shift_millis: int = 0


class Change(Struct, frozen=True, omit_defaults=True):
    """Amounts and counts are added. `timers` are set, to times of the shift clock."""

    bars: int = 0
    favour: int = 0
    counts: dict[str, int] = field(default_factory=dict)
    marks: tuple[str, ...] = ()
    worn: dict[Slot, str] = field(default_factory=dict)
    timers: dict[str, int] = field(default_factory=dict)


class Timed(Event, frozen=True):
    at: Millis


class Deed(Timed, frozen=True):
    """The player's own doing, which keeps the shift going."""


class Begun(Deed, frozen=True, tag="corpsestarch.begun.v1"):
    output: Output


class Pressed(Deed, frozen=True, tag="corpsestarch.pressed.v1"):
    """`lever_at` is the time up to which the allowance of presses is now used."""

    count: int
    bars: int
    favour: int
    lever_at: Millis


class Ate(Deed, frozen=True, tag="corpsestarch.ate.v1"):
    change: Change


class Bought(Deed, frozen=True, tag="corpsestarch.bought.v1"):
    ware: str
    change: Change


class Wore(Deed, frozen=True, tag="corpsestarch.wore.v1"):
    gear: str
    change: Change


class MovedOn(Deed, frozen=True, tag="corpsestarch.moved-on.v1"):
    """From what came of the last answer to the next caller."""


class Hesitated(Deed, frozen=True, tag="corpsestarch.hesitated.v1"):
    """The question whether to start again is put, or withdrawn."""

    is_asked: bool


class LotChosen(Deed, frozen=True, tag="corpsestarch.lot-chosen.v1"):
    lot: Lot


class SetOut(Deed, frozen=True, tag="corpsestarch.set-out.v1"):
    expedition: str
    change: Change


class Answered(Deed, frozen=True, tag="corpsestarch.answered.v1"):
    """`choice` counts from 1."""

    caller: str
    choice: int
    won: bool
    change: Change
    ending: Path | None = None


class Delivered(Deed, frozen=True, tag="corpsestarch.delivered.v1"):
    change: Change


class Returned(Deed, frozen=True, tag="corpsestarch.returned.v1"):
    millis: int
    bars: int
    favour: int


class QuotaSet(Timed, frozen=True, tag="corpsestarch.quota-set.v1"):
    bars: int
    change: Change


class QuotaDue(Timed, frozen=True, tag="corpsestarch.quota-due.v1"):
    met: bool
    change: Change


class Revealed(Timed, frozen=True, tag="corpsestarch.revealed.v1"):
    entry: str


class Knocked(Timed, frozen=True, tag="corpsestarch.knocked.v1"):
    """An `urgent` caller goes to the head of the queue."""

    caller: str
    urgent: bool
    change: Change = Change()


class Scheduled(Timed, frozen=True, tag="corpsestarch.scheduled.v1"):
    change: Change


class Expired(Timed, frozen=True, tag="corpsestarch.expired.v1"):
    timer: str


class Rated(Timed, frozen=True, tag="corpsestarch.rated.v1"):
    output: Output


class ClockedOff(Timed, frozen=True, tag="corpsestarch.clocked-off.v1"):
    pass


class Passed(Timed, frozen=True, tag="corpsestarch.passed.v1"):
    """Nothing but time, so that a player who only watches is shown what they can now afford."""


Changing: TypeAlias = (
    Ate | Bought | Wore | SetOut | Answered | Delivered | QuotaSet | QuotaDue | Knocked | Scheduled
)
Handling: TypeAlias = Begun | Pressed | MovedOn | Hesitated | LotChosen | Returned
Passing: TypeAlias = Revealed | Expired | Rated | ClockedOff | Passed
StarchEvent: TypeAlias = Changing | Handling | Passing
