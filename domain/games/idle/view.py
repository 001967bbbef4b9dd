"""What the player is shown. An `obstacle` is empty when nothing prevents the action."""

from msgspec import Struct

from domain.games.idle.events import Note
from domain.games.idle.shapes import Bonus, Kind
from domain.games.idle.state import Legacy
from domain.units import Millis


class Activity(Struct, frozen=True):
    """`elapsed` is the part of the present cycle's `millis` that has passed."""

    task: str
    kind: Kind
    done: int
    goal: int
    millis: int
    elapsed: int
    is_banking: bool


class SkillRow(Struct, frozen=True):
    """`needed` is 0 at the top level."""

    level: int
    xp: int
    needed: int
    bonuses: dict[str, int]


class TaskRow(Struct, frozen=True, omit_defaults=True):
    """One cycle. `haul` is in hundredths; `worth` is coins a minute, less the inputs' prices.

    `lasts` is the cycles that the inputs, or else health and food, allow.
    """

    kind: Kind
    skill: str
    level: int
    zone: str
    millis: int
    xp: int
    haul: int
    coins: int
    damage: int
    inputs: dict[str, int]
    drops: dict[str, int]
    worth: int
    lasts: int | None
    obstacle: str = ""


class ItemRow(Struct, frozen=True, omit_defaults=True):
    """It sells at `price`, and is bought at `cost` if it is stocked.

    `drift` and `sag` are percents. `spare` is what no quest or active recipe has a use for.
    """

    price: int
    drift: int
    trend: int
    sag: int = 0
    cost: int = 0
    spare: int = 0
    heals: int = 0
    boost: Bonus | None = None
    can_use: bool = False


class UpgradeRow(Struct, frozen=True, omit_defaults=True):
    price: int
    bonuses: tuple[Bonus, ...]
    obstacle: str = ""


class PerkRow(Struct, frozen=True, omit_defaults=True):
    price: int
    rank: int
    obstacle: str = ""


class Goal(Struct, frozen=True):
    """Cycles of a task to complete, or else items to hand over."""

    subject: str
    is_delivery: bool
    have: int
    need: int

    @property
    def tally(self) -> str:
        return f"{min(self.have, self.need)}/{self.need}"


class QuestRow(Struct, frozen=True):
    goals: tuple[Goal, ...]

    @property
    def unmet(self) -> list[Goal]:
        return [goal for goal in self.goals if goal.have < goal.need]


class View(Struct, frozen=True):
    """`boosts` have the milliseconds that are left. `sundries` is what `sell all` would fetch.

    `news` is the end of the `journal` that no event has yet settled.
    """

    now: Millis
    zone: str
    zones: tuple[str, ...]
    activity: Activity | None
    health: int
    most_health: int
    boosts: dict[str, int]

    coins: int
    earned: int
    capacity: int
    pack: dict[str, int]
    bank: dict[str, int]
    sundries: int | None

    skills: dict[str, SkillRow]
    tasks: dict[str, TaskRow]
    items: dict[str, ItemRow]
    upgrades: dict[str, UpgradeRow]
    owned: tuple[str, ...]
    quests: dict[str, QuestRow]
    finished: tuple[str, ...]

    legacy: Legacy
    perks: dict[str, PerkRow]
    embers_due: int
    can_prestige: bool
    journal: tuple[Note, ...]
    news: tuple[Note, ...]

    @property
    def load(self) -> int:
        return sum(self.pack.values())

    @property
    def room(self) -> int:
        return max(self.capacity - self.load, 0)

    @property
    def claimable(self) -> list[str]:
        return [name for name, quest in self.quests.items() if not quest.unmet]

    @property
    def affordable(self) -> list[str]:
        return [name for name, upgrade in self.upgrades.items() if not upgrade.obstacle]

    @property
    def learnable(self) -> list[str]:
        return [name for name, perk in self.perks.items() if not perk.obstacle]

    @property
    def last_stop(self) -> Note | None:
        """Why nothing is being done, if work has stopped on this island."""
        for note in reversed(() if self.activity else self.journal):
            if note.kind in ("stopped", "begun"):
                return note if note.cause else None
        return None

    def held(self, item: str) -> int:
        return self.pack.get(item, 0) + self.bank.get(item, 0)

    def has_learnt(self, task: str) -> bool:
        row = self.tasks[task]
        return self.skills[row.skill].level >= row.level
