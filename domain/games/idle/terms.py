"""The numbers by which time passes. A save keeps its own copy, so time needs no content."""

from collections.abc import Iterable

from msgspec import Struct, field

from domain.games.idle.shapes import Bonus, Curve, Kind
from domain.units import Millis, rounded_up

SHORTEST_CYCLE = 250


class Work(Struct, frozen=True, omit_defaults=True):
    """One task with the player's lasting `bonuses` for it. Levels and boosts come on top."""

    task: str
    kind: Kind
    skill: str
    millis: int
    xp: int
    bonuses: dict[str, int] = field(default_factory=dict)
    inputs: dict[str, int] = field(default_factory=dict)
    drops: dict[str, int] = field(default_factory=dict)
    coins: int = 0
    damage: int = 0
    foods: dict[str, int] = field(default_factory=dict)


class Terms(Struct, frozen=True):
    capacity: int = 1
    has_porter: bool = False
    health: int = 1
    health_a_level: int = 0
    speed_a_level: int = 0
    rest_millis: int = 1000
    curve: Curve = Curve(1, 0)
    top_level: int = 1
    work: Work | None = None

    def most_health(self, combat_level: int) -> int:
        return self.health + self.health_a_level * (combat_level - 1)


class Skill(Struct, frozen=True):
    """`xp` is what has been gained since this level."""

    level: int = 1
    xp: int = 0


class Boost(Struct, frozen=True):
    """It helps every cycle that begins before `until`."""

    bonus: Bonus
    until: Millis


class Job(Struct, frozen=True, omit_defaults=True):
    """The active action. It started at `since`, and its present cycle at `began`.

    It stops at `goal` cycles, if that is set. `carry` is hundredths of the next item.
    """

    task: str
    since: Millis
    began: Millis
    goal: int = 0
    done: int = 0
    carry: int = 0
    is_banking: bool = False


class Cycle(Struct, frozen=True):
    """One round of a task. `haul` is in hundredths of an item; `room` is the most it can fill."""

    millis: int
    xp: int
    haul: int
    coins: int
    damage: int
    room: int


def cycle_of(terms: Terms, work: Work, level: int, boosts: Iterable[Boost]) -> Cycle:
    bonuses = dict(work.bonuses)
    for boost in boosts:
        if boost.bonus.skill in ("", work.skill):
            bonuses[boost.bonus.kind] = bonuses.get(boost.bonus.kind, 0) + boost.bonus.amount

    speed = 100 + terms.speed_a_level * (level - 1) + bonuses.get("speed", 0)
    bounty = 100 + bonuses.get("yield", 0)
    haul = 0 if work.kind == "fight" else bounty
    return Cycle(
        millis=max(work.millis * 100 // speed, SHORTEST_CYCLE),
        xp=work.xp * (100 + bonuses.get("xp", 0)) // 100,
        haul=haul,
        coins=work.coins * bounty // 100,
        damage=max(rounded_up(work.damage * 100, speed) - bonuses.get("armour", 0), 0),
        room=rounded_up(haul, 100) + len(work.drops) - sum(work.inputs.values()),
    )
