"""What a run's log holds."""

from typing import Literal, TypeAlias

from domain.game import Event
from domain.games.guild.run import ActName, Battle, Change, Ending, Halt, Relic, Stop, Vessel
from domain.units import Seat


class Seeded(Event, frozen=True, tag="guild.seeded.v1"):
    """Nobody is shown it."""

    seed: str


class Founded(Event, frozen=True, tag="guild.founded.v1"):
    """A run that `is_unmanned` was begun by bots alone, so they decide."""

    commanders: tuple[Seat, ...]
    holders: tuple[Seat, ...]
    host: Seat
    is_unmanned: bool
    vessels: tuple[Vessel, ...]
    gold: int
    capacity: int


class Charted(Event, frozen=True, tag="guild.charted.v1"):
    act: ActName
    stops: tuple[Stop, ...]


class Entered(Event, frozen=True, tag="guild.entered.v1"):
    stop: str
    node: str


class Halted(Event, frozen=True, tag="guild.halted.v1"):
    halt: Halt


class Changed(Event, frozen=True, tag="guild.changed.v1"):
    change: Change


class Voted(Event, frozen=True, tag="guild.voted.v1"):
    """With no action the vote is withdrawn."""

    seat: Seat
    action: str


class Followed(Event, frozen=True, tag="guild.followed.v1"):
    seat: Seat


class Decided(Event, frozen=True, tag="guild.decided.v1"):
    action: str
    tie_breaker: Seat | None = None


class Placed(Event, frozen=True, tag="guild.placed.v1"):
    """A vessel that stood on that square takes this one's."""

    slot: int
    square: int


class Ordered(Event, frozen=True, tag="guild.ordered.v1"):
    slot: int
    preset: str


class Refitted(Event, frozen=True, tag="guild.refitted.v1"):
    """A vessel and the satchel, as they are after a `thing` has passed between them."""

    slot: int
    how: Literal["given", "fused", "stowed"]
    thing: Relic | str
    vessel: Vessel
    spares: tuple[Relic, ...]
    stash: tuple[str, ...]


class Fought(Event, frozen=True, tag="guild.fought.v1"):
    battle: Battle


class Concluded(Event, frozen=True, tag="guild.concluded.v1"):
    """The party has watched the battle. Only now is its outcome spoken of."""

    is_won: bool
    dealt: tuple[int, ...]
    taken: tuple[int, ...]


class Cleared(Event, frozen=True, tag="guild.cleared.v1"):
    act: ActName


class Departed(Event, frozen=True, tag="guild.departed.v1"):
    seat: Seat
    holders: tuple[Seat, ...]
    host: Seat


class Ended(Event, frozen=True, tag="guild.ended.v1"):
    ending: Ending


PartyEvent: TypeAlias = Voted | Followed | Decided | Departed
RosterEvent: TypeAlias = Placed | Ordered | Refitted
RoadEvent: TypeAlias = Charted | Entered | Halted | Fought | Concluded | Cleared | Ended
GuildEvent: TypeAlias = Seeded | Founded | Changed | PartyEvent | RosterEvent | RoadEvent

CHANCE = (Seeded, Charted, Entered, Halted, Changed, Fought)
