"""What happens on the island. Every event holds its time and its whole outcome."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from domain.game import Event
from domain.games.idle.terms import Boost, Job, Skill, Terms
from domain.units import Millis

Cause: TypeAlias = Literal["done", "inputs", "room", "health", "told"]


class Note(Struct, frozen=True, omit_defaults=True):
    """A line of the journal. A stop has a `cause`, lasted `millis`, and may `lack` an item."""

    at: Millis
    kind: str
    subject: str = ""
    amount: int = 0
    coins: int = 0
    millis: int = 0
    cause: Cause | None = None
    lack: str = ""


class Change(Struct, frozen=True, omit_defaults=True):
    """Amounts to add."""

    coins: int = 0
    pack: dict[str, int] = field(default_factory=dict)
    bank: dict[str, int] = field(default_factory=dict)


class Gains(Struct, frozen=True):
    """What some cycles of a task brought. `reached` is where they left its `skill`."""

    task: str
    cycles: int
    xp: int
    skill: str
    reached: Skill


class Timed(Event, frozen=True):
    at: Millis


class Begun(Timed, frozen=True, tag="idle.begun.v1"):
    luck: int
    zone: str
    terms: Terms


class Settled(Timed, frozen=True, omit_defaults=True, tag="idle.settled.v1"):
    """All that time did since the last event. `job` is what goes on."""

    health: int
    job: Job | None = None
    gains: Gains | None = None
    change: Change = Change()
    expired: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()


class Rated(Timed, frozen=True, tag="idle.rated.v1"):
    """The terms for the time to come."""

    terms: Terms
    job: Job | None


class Started(Timed, frozen=True, tag="idle.started.v1"):
    terms: Terms
    job: Job


class Stopped(Timed, frozen=True, tag="idle.stopped.v1"):
    note: Note


class Travelled(Timed, frozen=True, tag="idle.travelled.v1"):
    zone: str


class Sold(Timed, frozen=True, tag="idle.sold.v1"):
    """`gluts` are the times at which the prices will have recovered."""

    change: Change
    gluts: dict[str, Millis]


class Bought(Timed, frozen=True, tag="idle.bought.v1"):
    change: Change


class Banked(Timed, frozen=True, tag="idle.banked.v1"):
    change: Change


class Used(Timed, frozen=True, tag="idle.used.v1"):
    item: str
    healed: int
    boost: Boost | None


class Upgraded(Timed, frozen=True, tag="idle.upgraded.v1"):
    upgrade: str
    price: int


class Claimed(Timed, frozen=True, tag="idle.claimed.v1"):
    quest: str
    change: Change


class Sailed(Timed, frozen=True, tag="idle.sailed.v1"):
    embers: int


class Learned(Timed, frozen=True, tag="idle.learned.v1"):
    perk: str
    rank: int
    embers: int


Working: TypeAlias = Settled | Rated | Started | Stopped | Travelled
Dealing: TypeAlias = Sold | Bought | Banked | Used
Advancing: TypeAlias = Begun | Upgraded | Claimed | Sailed | Learned
IdleEvent: TypeAlias = Working | Dealing | Advancing
