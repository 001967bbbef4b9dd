"""A career as it stands."""

from msgspec import Struct

from domain.game import GameOptions
from domain.games.wayfarer.combat.model import Fight
from domain.games.wayfarer.economy.model import Market, Story
from domain.games.wayfarer.environment.model import Spell
from domain.games.wayfarer.events import Question, Report
from domain.games.wayfarer.galaxy.model import Galaxy, System
from domain.games.wayfarer.quests.model import Contract, Progress
from domain.games.wayfarer.ship.model import Ship


class Options(GameOptions, frozen=True):
    pass


class Tally(Struct, frozen=True):
    jumps: int = 0
    tonnes_sold: int = 0
    contracts: int = 0
    victories: int = 0
    wrecks: int = 0


class State(Struct, frozen=True):
    galaxy: Galaxy = Galaxy()
    day: int = 0
    here: str = ""
    is_docked: bool = False
    course: tuple[str, ...] = ()
    visited: tuple[str, ...] = ()
    weather: tuple[Spell, ...] = ()

    ship: Ship = Ship()
    credits: int = 0
    debt: int = 0
    cargo: dict[str, int] = {}
    outlay: dict[str, int] = {}  # What the cargo aboard cost.
    markets: dict[str, Market] = {}
    news: tuple[Story, ...] = ()

    offers: tuple[Contract, ...] = ()
    contracts: tuple[Contract, ...] = ()
    tale: str = ""
    tales: dict[str, Progress] = {}
    met_lately: tuple[str, ...] = ()
    fight: Fight | None = None

    standing: dict[str, int] = {}
    rank: str = ""
    tally: Tally = Tally()
    question: Question | None = None
    latest: tuple[Report, ...] = ()

    @property
    def system(self) -> System:
        return self.galaxy.systems[self.here]

    @property
    def market(self) -> Market:
        return self.markets.get(self.here) or Market()

    @property
    def room(self) -> int:
        parcels = sum(each.size for each in self.contracts if each.kind == "delivery")
        return self.ship.hold - parcels - sum(self.cargo.values())

    @property
    def passengers(self) -> int:
        return sum(each.size for each in self.contracts if each.kind == "passenger")
