"""The game contract. docs/adding-a-game.md walks through it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from domain.bots import LEVELS, BotTurn, Expert, Level
from domain.content import Content
from domain.icons import Icon
from domain.messages import Language, Speaker, speaker
from domain.randomness import Random
from domain.records import RecordFormat
from domain.result import Result
from domain.saves import Errand, Save
from domain.scene import Scene
from domain.stage import Stage
from domain.studies import Study
from domain.units import ID_COUNT, MatchId, Millis, Seat, match_id
from domain.worlds.simulation import AnySimulation


class Event(Struct, frozen=True, tag_field="type"):
    """Something that happened. Each subclass names itself for good: `tag="game.name.v1"`."""


class GameOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """Choices made before a match. Every field has a default and a message `option-NAME`."""


class Context(Struct, frozen=True):
    """What a decision may use besides the state.

    `people` are the seats that neither bots nor leavers hold. `from_record` is set while another
    program's record is taken in: such a game goes on past our automatic draws. Only the start
    is given `host_seat`, and `marks`: what each seat's player has earned in earlier matches.
    """

    now: Millis
    random: Random
    people: frozenset[Seat]
    from_record: bool = False
    host: str = ""
    host_seat: Seat | None = None
    marks: tuple[frozenset[str], ...] = ()

    def new_match_id(self) -> MatchId:
        """Mixed with the host's id, since two players may be given the same seed."""
        return match_id(Random(self.host, self.random.below(ID_COUNT)).below(ID_COUNT))


OptionsT = TypeVar("OptionsT", bound=GameOptions)
StateT = TypeVar("StateT", bound=Struct)
EventT = TypeVar("EventT", bound=Event)
ViewT = TypeVar("ViewT", bound=Struct)

Group: TypeAlias = Literal["board", "cards", "solo", "long", "featured"]
Upcaster: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Setup(Generic[StateT, EventT]):
    """A start from a given position, for `--dev` servers and imported records."""

    shape: type[Struct]
    start: Callable[[StateT, Any, Context], Sequence[EventT]]


@dataclass(frozen=True, slots=True)
class Timekeeping(Generic[StateT, EventT]):
    """`tick` runs once the time given by `due` has come, and must move `due` on."""

    due: Callable[[StateT], Millis | None]
    tick: Callable[[StateT, Context], Sequence[EventT]]


@dataclass(frozen=True, slots=True)
class Dispatch(Generic[StateT, EventT]):
    """How a save uses other games, which it knows only by their ids and results.

    `settle` is told how the `current` errand ended, with None if it was given up, and must clear
    it. That is what makes each result count once.
    """

    current: Callable[[StateT], Errand | None]
    settle: Callable[[StateT, Result | None, Context], Sequence[EventT]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[OptionsT, StateT, EventT, ViewT]):
    """Everything that Bunker needs to store, serve, draw and replay one game."""

    # The package holds en.ftl, ru.ftl, rules.en.md and rules.ru.md. Its last name is the id.
    package: str
    group: Group
    seats: tuple[int, int]
    icon: Icon | None = None

    options_type: type[OptionsT]
    state_type: type[StateT]
    event_type: Any  # The union of the stored events.

    # `initial` is the table before anything is dealt; it refuses options that do not fit together.
    initial: Callable[[OptionsT, int], StateT]
    start: Callable[[StateT, Context], Sequence[EventT]] | None = None
    decide: Callable[[StateT, Seat, str, Context], Sequence[EventT]]
    evolve: Callable[[StateT, EventT], StateT]
    legal: Callable[[StateT, Seat, Millis], list[str]]
    result: Callable[[StateT], Result | None]

    # The only ways out for data. A seat of None is a spectator.
    view: Callable[[StateT, Seat | None, Millis], ViewT]
    reveal: Callable[[EventT, Seat | None], Event | None]

    # `narrate` turns a revealed event into a line of the log.
    scene: Callable[[ViewT, Stage], Scene]
    narrate: Callable[[Any, Stage], str | None]

    # A game without levels has a bot all the same: it gives hints and plays simulations.
    bot: Callable[[BotTurn[ViewT]], str]
    levels: tuple[Level, ...] = LEVELS
    expert: Expert[ViewT] | None = None
    hints: bool = True

    # Redeals all that a seat cannot see. The leak tests need it of any game that hides something.
    disguise: Callable[[StateT, Seat | None, Random], StateT] | None = None
    keeps_secrets_after_end: bool = False

    # The events that deal, draw or roll. Between people no take-back crosses one.
    chance: tuple[type[Event], ...] = ()

    # Whether a seat that may act holds nobody up. Then its clock stands, and it is not called.
    may_wait: Callable[[StateT, Seat], bool] | None = None

    # For two seats: running out of time against a seat that could never win is only a draw.
    can_win: Callable[[StateT, Seat], bool] | None = None

    # Without `depart`, a seat that resigns or leaves loses at once to all the others.
    depart: Callable[[StateT, Seat, Context], Sequence[EventT]] | None = None
    endless: bool = False  # Play can go on until somebody leaves.
    cashes_out: bool = False  # A player may leave with their running score.
    timekeeping: Timekeeping[StateT, EventT] | None = None

    # Whether deciding this action (None for the start) is slow enough to need a worker process.
    heavy: Callable[[StateT, str | None], bool] | None = None

    setup: Setup[StateT, EventT] | None = None
    record_format: RecordFormat[OptionsT, EventT] | None = None

    # All seats are on one side. Its first level of bot soon holds a dropped player's seat.
    cooperative: bool = False

    # What the match so far has earned its players for good. Later starts find it in the context.
    marks: Callable[[StateT], frozenset[str]] | None = None

    study: Study | None = None  # What `bunker-server sim` runs in place of bots.
    save: Save[ViewT] | None = None
    world: AnySimulation | None = None  # Set by `world_game`.
    dispatch: Dispatch[StateT, EventT] | None = None

    # The same game with other content files: all of them, shipped ones too. Raises ContentError.
    with_content: "Callable[[Content], AnyGame] | None" = None

    # By the stored name of a retired event: lifts its JSON to the next version.
    upcasters: Mapping[str, Upcaster] = field(default_factory=dict)

    @cached_property
    def id(self) -> str:
        return self.package.rpartition(".")[2]

    def speaker(self, language: Language) -> Speaker:
        return speaker(language, self.package, "domain")

    def rules(self, language: Language) -> str:
        return files(self.package).joinpath(f"rules.{language}.md").read_text(encoding="utf-8")


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


def in_the_open(event: Event, seat: Seat | None) -> Event:
    """The `reveal` of a game that hides nothing."""
    return event


def never_ends(state: object) -> None:
    """The `result` of a saved game."""
    return
