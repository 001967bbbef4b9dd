"""Everything that happens to a captain. Events hold outcomes, never the rules that gave them."""

from typing import Literal, TypeAlias

from domain.game import Event
from domain.games.wayfarer.combat.model import Act, Ending, Fight
from domain.games.wayfarer.economy.model import Market, Story
from domain.games.wayfarer.environment.model import Hazard, Spell
from domain.games.wayfarer.galaxy.model import Galaxy
from domain.games.wayfarer.quests.model import Closing, Contract, Progress
from domain.games.wayfarer.ship.model import Ship

Question: TypeAlias = Literal["retire", "reset", "retired"]
Reason: TypeAlias = Literal["tale", "bounty", "bribe", "ransom", "insurance"]


class Launched(Event, frozen=True, tag="wayfarer.launched.v1"):
    """A career begins, and any earlier one is forgotten."""

    galaxy: Galaxy
    ship: Ship
    credits: int
    rank: str


class Asked(Event, frozen=True, tag="wayfarer.asked.v1"):
    """A question stands in the place of the port until it is answered."""

    question: Question | None


class Plotted(Event, frozen=True, tag="wayfarer.plotted.v1"):
    course: tuple[str, ...]
    is_automatic: bool = False


class Jumped(Event, frozen=True, tag="wayfarer.jumped.v1"):
    to: str
    fuel: int
    days: int


class DaysPassed(Event, frozen=True, tag="wayfarer.days-passed.v1"):
    day: int
    debt: int
    weather: tuple[Spell, ...]


class NewsBroke(Event, frozen=True, tag="wayfarer.news-broke.v1"):
    story: Story


class Docked(Event, frozen=True, tag="wayfarer.docked.v1"):
    market: Market
    offers: tuple[Contract, ...]


class Surveyed(Event, frozen=True, tag="wayfarer.surveyed.v1"):
    markets: dict[str, Market]


class Traded(Event, frozen=True, tag="wayfarer.traded.v1"):
    """Both amounts are changes aboard: a purchase has positive tonnes and negative credits."""

    good: str
    tonnes: int
    credits: int


class Serviced(Event, frozen=True, tag="wayfarer.serviced.v1"):
    service: Literal["refuel", "repair", "work", "hull", "gear"]
    cost: int
    ship: Ship
    item: str = ""


class Banked(Event, frozen=True, tag="wayfarer.banked.v1"):
    borrowed: int
    is_forced: bool = False


class Mined(Event, frozen=True, tag="wayfarer.mined.v1"):
    fuel: int


class Paid(Event, frozen=True, tag="wayfarer.paid.v1"):
    reason: Reason
    credits: int


class Stowed(Event, frozen=True, tag="wayfarer.stowed.v1"):
    good: str
    tonnes: int


class Fuelled(Event, frozen=True, tag="wayfarer.fuelled.v1"):
    fuel: int


class Plated(Event, frozen=True, tag="wayfarer.plated.v1"):
    points: int
    causes: tuple[Hazard, ...] = ()


class Esteemed(Event, frozen=True, tag="wayfarer.esteemed.v1"):
    faction: str
    change: int


class Promoted(Event, frozen=True, tag="wayfarer.promoted.v1"):
    rank: str


class Signed(Event, frozen=True, tag="wayfarer.signed.v1"):
    contract: Contract


class Closed(Event, frozen=True, tag="wayfarer.closed.v1"):
    contract: Contract
    closing: Closing
    credits: int


class Opened(Event, frozen=True, tag="wayfarer.opened.v1"):
    tale: str


class Chose(Event, frozen=True, tag="wayfarer.chose.v1"):
    tale: str
    number: int
    variables: dict[str, int]


class Reached(Event, frozen=True, tag="wayfarer.reached.v1"):
    tale: str
    progress: Progress


class Parted(Event, frozen=True, tag="wayfarer.parted.v1"):
    is_for_good: bool = False


class Engaged(Event, frozen=True, tag="wayfarer.engaged.v1"):
    fight: Fight


class Acted(Event, frozen=True, tag="wayfarer.acted.v1"):
    act: Act
    fight: Fight
    damage: int = 0


class FoeActed(Event, frozen=True, tag="wayfarer.foe-acted.v1"):
    """`pierced` is the part of the damage that got past the shield."""

    act: Act
    fight: Fight
    damage: int = 0
    pierced: int = 0


class Disengaged(Event, frozen=True, tag="wayfarer.disengaged.v1"):
    foe: str
    ending: Ending


class Wrecked(Event, frozen=True, tag="wayfarer.wrecked.v1"):
    ship: Ship
    bill: int


Voyage: TypeAlias = Asked | Plotted | Jumped | DaysPassed | NewsBroke | Docked | Surveyed
Business: TypeAlias = Traded | Serviced | Banked | Mined | Signed | Closed
Fortune: TypeAlias = Paid | Stowed | Fuelled | Plated | Esteemed | Promoted
Telling: TypeAlias = Opened | Chose | Reached | Parted
Fighting: TypeAlias = Engaged | Acted | FoeActed | Disengaged | Wrecked
WayfarerEvent: TypeAlias = Launched | Voyage | Business | Fortune | Telling | Fighting

# What the screen repeats until the captain's next step.
Report: TypeAlias = Jumped | Business | Fortune | Reached | Acted | FoeActed | Disengaged | Wrecked
