"""A run, as every seat may see it. It names content by id only."""

from typing import Literal, TypeAlias

from msgspec import Struct

from domain.games.guild.shapes import SLOTS, Difficulty
from domain.units import Seat

ActName: TypeAlias = Literal["prologue", "road"]
Ending: TypeAlias = Literal["triumph", "shattered", "abandoned"]

# A tick, a deed's place in `combat.arena.DEEDS`, who does it, whom or where, and how much.
Stroke: TypeAlias = tuple[int, int, int, int, int]

ROAD = "road"


class Record(Struct, frozen=True, omit_defaults=True):
    pass


class Relic(Record, frozen=True, order=True):
    kind: str
    rank: int

    @property
    def token(self) -> str:
        return f"{self.kind}{self.rank}"


class Vessel(Record, frozen=True):
    square: int
    relic: Relic | None = None
    preset: str = ""
    items: tuple[str, ...] = ()
    cracks: int = 0

    @property
    def kind(self) -> str:
        return self.relic.kind if self.relic else ""


class Stop(Record, frozen=True):
    """A node of the map. Its `topic` is an encounter or a tale, where that is known beforehand."""

    id: str
    floor: int
    lane: int
    node: str
    leads_to: tuple[str, ...] = ()
    topic: str = ""


class Change(Record, frozen=True):
    """What the guild gains and loses. `cracked`, `mended` and `tempered` are slots."""

    gold: int = 0
    relic: Relic | None = None
    item: str = ""
    banner: str = ""
    room: int = 0
    lost_relic: Relic | None = None
    lost_item: str = ""
    cracked: tuple[int, ...] = ()
    mended: tuple[int, ...] = ()
    tempered: tuple[int, ...] = ()


class Troop(Record, frozen=True):
    """A fighter before a battle. One that `is_late` is summoned in the course of it."""

    kind: str
    square: int
    health: int
    is_late: bool = False


class Battle(Record, frozen=True):
    """All that is needed to show a battle again, whatever has become of the balance.

    The vessels come first among the troops, in the order of their slots.
    """

    troops: tuple[Troop, ...]
    strokes: tuple[Stroke, ...]
    ticks: int
    outcome: Literal["won", "lost", "timeout"]
    fallen: tuple[int, ...]
    dealt: tuple[int, ...]
    taken: tuple[int, ...]


class Halt(Record, frozen=True):
    """The step that the party is at. Each step's module says what the other fields mean to it."""

    step: str = ROAD
    topic: str = ""
    count: int = 0
    goods: tuple[Change, ...] = ()
    foes: tuple[Troop, ...] = ()
    strength: int = 0
    battle: Battle | None = None


class Tally(Record, frozen=True):
    won: int = 0
    lost: int = 0
    dealt: tuple[int, ...] = (0,) * SLOTS
    taken: tuple[int, ...] = (0,) * SLOTS


class Party(Record, frozen=True):
    """`commanders` have a say, and `holders` gives each slot's commander.

    `following` are those whose seat a bot holds: they go along with this question's votes.
    """

    seats: int
    commanders: tuple[Seat, ...] = ()
    holders: tuple[Seat, ...] = ()
    host: Seat = Seat(0)
    left: tuple[Seat, ...] = ()
    is_unmanned: bool = False
    votes: dict[Seat, str] = {}
    following: tuple[Seat, ...] = ()

    def slots_of(self, seat: Seat | None) -> list[int]:
        return [slot for slot, holder in enumerate(self.holders) if holder == seat]


class Run(Struct, frozen=True):
    """`trail` has the stops visited in this act, and `met` the encounters and tales of the run."""

    difficulty: Difficulty
    party: Party
    act: ActName = "prologue"
    stops: tuple[Stop, ...] = ()
    trail: tuple[str, ...] = ()
    halt: Halt = Halt()
    vessels: tuple[Vessel, ...] = ()
    gold: int = 0
    spares: tuple[Relic, ...] = ()
    capacity: int = 0
    stash: tuple[str, ...] = ()
    banners: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    tally: Tally = Tally()
    cleared: tuple[ActName, ...] = ()
    ending: Ending | None = None

    @property
    def here(self) -> Stop | None:
        return self.stop(self.trail[-1]) if self.trail else None

    @property
    def ahead(self) -> tuple[str, ...]:
        if here := self.here:
            return here.leads_to
        return tuple(stop.id for stop in self.stops if stop.floor == 1)

    @property
    def relics(self) -> list[Relic]:
        return [*(vessel.relic for vessel in self.vessels if vessel.relic), *self.spares]

    @property
    def items(self) -> list[str]:
        return [*self.stash, *(item for vessel in self.vessels for item in vessel.items)]

    @property
    def cracked(self) -> tuple[int, ...]:
        return tuple(slot for slot, vessel in enumerate(self.vessels) if vessel.cracks)

    def stop(self, name: str) -> Stop:
        return next(stop for stop in self.stops if stop.id == name)
