"""What goes into the store and comes out of it."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from domain.match.state import Occupant
from domain.result import Result
from domain.units import MatchId, Millis, PlayerId, Seat
from domain.wire import Status, TimeControl

Origin: TypeAlias = Literal["played", "imported", "forked", "dev"]
Role: TypeAlias = Literal["playing", "invited", "done", "owner"]
Scope: TypeAlias = Literal["read", "play"]
CredentialKind: TypeAlias = Literal["device", "key", "agent", "default"]


class Row(Struct, frozen=True, array_like=True, gc=False):
    """One event. The first row of an action names it, and `span` counts the action's rows."""

    version: int
    at: Millis
    actor: str | None
    action: str | None
    key: str | None
    span: int | None
    event: str
    checksum: str


class Stream(Struct, frozen=True):
    """`names` are those that came with an import, whose players have no account here.

    `version` is the last that was written, as of reading. It shows when events have gone missing.
    """

    id: MatchId
    game: str
    origin: Origin
    names: dict[PlayerId, str] | None = None
    version: int = 0


class Writer(Struct, frozen=True):
    """A release and content version that wrote to a stream, and the version it began at."""

    release: str
    content: str
    since: int


class Head(Struct, frozen=True):
    """What changes with every action. `turn` has a bit for each seat that is waited for."""

    version: int
    updated: Millis
    turn: int = 0
    wake_at: Millis | None = None


class Member(Struct, frozen=True):
    player: PlayerId
    role: Role
    seat: Seat | None = None


class Summary(Struct, frozen=True, omit_defaults=True):
    """What a list shows of a match."""

    occupants: tuple[Occupant, ...]
    options: dict[str, Any]
    host: PlayerId | None = None
    clock: TimeControl | None = None
    rated: bool = False
    result: Result | None = None
    marks: tuple[str, ...] = ()


class Listing(Struct, frozen=True):
    """What must be known of a match without loading it. A cache: `rebuild` makes it again.

    Public tables with equal `terms` are the same offer. Only what `earns` is rated or timed.
    """

    game: str
    status: Status
    summary: Summary
    members: tuple[Member, ...] = ()
    public: bool = False
    terms: str | None = None
    ended: Millis | None = None
    earns: bool = False


class Listed(Struct, frozen=True):
    """A row of a list. `number` rises with each new stream."""

    match: MatchId
    number: int
    game: str
    status: Status
    public: bool
    updated: Millis
    ended: Millis | None
    turn: int
    summary: Summary


class Snapshot(Struct, frozen=True):
    """A cache, valid only for the `code` that made it. Milestones outlast later snapshots."""

    version: int
    code: str
    state: str
    is_milestone: bool = False


class Append(Struct, frozen=True):
    """Stored whole or not at all. `new` opens the stream. With no `head`, the rows give it."""

    stream: MatchId
    rows: Sequence[Row]
    new: Stream | None = None
    writers: Sequence[Writer] = ()
    head: Head | None = None
    listing: Listing | None = None
    snapshots: Sequence[Snapshot] = ()


class Player(Struct, frozen=True):
    id: PlayerId
    name: str


class Credential(Struct, frozen=True):
    """A device's token or an API key, of which only the hash and a short prefix are kept.

    The operator makes a `key`, which can be a person's way in. An `agent` key only plays or looks.
    """

    hash: str
    player: PlayerId
    kind: CredentialKind
    scope: Scope
    label: str
    prefix: str
    created: Millis
    seen: Millis

    @property
    def id(self) -> str:
        return self.hash[:12]

    @property
    def manages(self) -> bool:
        """Whether it may change the player's name, devices, codes and keys."""
        return self.scope == "play" and self.kind != "agent"


class Skill(Struct, frozen=True):
    """A rating, how uncertain it is, and the number of games behind it."""

    mean: float
    deviation: float
    games: int
