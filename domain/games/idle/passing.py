"""How time passes: one pure function of a state and a time.

Work goes in cycles. What a cycle takes and gives is fixed when it begins, and changes hands when
it ends. Cycles that must be alike are counted as one stretch, which ends before anything that
could change them. So the outcome is that of going cycle by cycle, however the time is split.
"""

from collections import Counter

from msgspec.structs import replace

from domain.games.idle.events import Cause, Change, Gains, Note, Settled
from domain.games.idle.luck import drops_within
from domain.games.idle.shapes import COMBAT
from domain.games.idle.state import State, added, evolve
from domain.games.idle.terms import Boost, Cycle, Job, Skill, Work, cycle_of
from domain.units import Millis, rounded_up


def advance(state: State, now: Millis) -> State:
    return evolve(state, passage(state, now))


def passage(state: State, now: Millis) -> Settled:
    """The event that brings a state up to `now`."""
    now = max(now, state.at)
    if state.job and state.terms.work:
        settled = Shift(state, state.job, state.terms.work).until(now)
    else:
        settled = Settled(now, _rested(state, state.health, state.most_health, state.at, now))

    # A boost lasts to the end of the cycle in which it runs out.
    cutoff = settled.job.began if settled.job else now
    expired = {item: boost.until for item, boost in state.boosts.items() if boost.until <= cutoff}
    if not expired:
        return settled

    notes = [*settled.notes, *(Note(at, "faded", item) for item, at in expired.items())]
    notes.sort(key=lambda note: note.at)
    return replace(settled, expired=tuple(expired), notes=tuple(notes))


def boosts_at(state: State, moment: Millis) -> list[Boost]:
    return [boost for boost in state.boosts.values() if boost.until > moment]


def present_cycle(state: State) -> Cycle | None:
    job, work = state.job, state.terms.work
    if job is None or work is None:
        return None
    return cycle_of(state.terms, work, state.skill(work.skill).level, boosts_at(state, job.began))


def healing(heals: int, damage: int, most_health: int) -> int:
    """A fighter eats only when the next fight would be the last, and never past full health."""
    return min(heals, most_health - damage)


def _rested(state: State, health: int, most: int, since: Millis, now: Millis) -> int:
    pace = state.terms.rest_millis
    return min(health + now // pace - since // pace, most)


class Shift:
    """A job as it runs on. Used once."""

    def __init__(self, state: State, job: Job, work: Work) -> None:
        self.state, self.terms, self.work, self.job = state, state.terms, work, job
        self.skill = state.skill(work.skill)
        self.health = state.health
        self.pack = Counter(state.pack)
        self.free = state.terms.capacity - self.pack.total()
        self.banked: Counter[str] = Counter()
        self.cycles = self.xp = self.coins = 0
        self.notes: list[Note] = []

    def until(self, now: Millis) -> Settled:
        while True:
            boosts = boosts_at(self.state, self.job.began)
            cycle = cycle_of(self.terms, self.work, self.skill.level, boosts)
            if cause := self._prepare(cycle):
                return self._stopped(cause, now)

            count = self._stretch(cycle, boosts, now)
            if count == 0:
                return self._settled(self.job, self.state.at, now)
            self._complete(cycle, count)

    @property
    def _moment(self) -> Millis:
        """When the present cycle began, unless the player has acted since."""
        return max(self.job.began, self.state.at)

    @property
    def _most_health(self) -> int:
        combat = self.skill if self.work.skill == COMBAT else self.state.skill(COMBAT)
        return self.terms.most_health(combat.level)

    def _prepare(self, cycle: Cycle) -> Cause | None:
        """Readies the next cycle, or says what prevents it."""
        if self.job.goal and self.job.done >= self.job.goal:
            return "done"
        if self._lacking():
            return "inputs"

        if cycle.room > max(self.free, 0) and not self.job.is_banking:
            if not self.terms.has_porter:
                return "room"
            self.job = replace(self.job, is_banking=True)
            self.notes.append(Note(self._moment, "overflow"))

        while self.health <= cycle.damage:
            food = self._food()
            if food is None or cycle.damage >= self._most_health:
                return "health"
            self._eat(food, 1, cycle)
        return None

    def _stretch(self, cycle: Cycle, boosts: list[Boost], now: Millis) -> int:
        """How many cycles are sure to be alike, to be possible and to be over by `now`."""
        job = self.job
        limits = [(now - job.began) // cycle.millis]
        limits += [rounded_up(boost.until - job.began, cycle.millis) for boost in boosts]
        limits += [self.pack[item] // amount for item, amount in self.work.inputs.items()]

        if job.goal:
            limits.append(job.goal - job.done)
        if cycle.xp and self.skill.level < self.terms.top_level:
            missing = self.terms.curve.to_leave(self.skill.level) - self.skill.xp
            limits.append(max(rounded_up(missing, cycle.xp), 1))
        if cycle.room > 0 and not job.is_banking:
            limits.append(self.free // cycle.room)
        if cycle.damage:
            food = self._food()
            reserve = self.pack[food] * self._healing(food, cycle) if food else 0
            limits.append((self.health + reserve - 1) // cycle.damage)
        return min(limits)

    def _complete(self, cycle: Cycle, count: int) -> None:
        job, work = self.job, self.work
        for item, amount in work.inputs.items():
            self._pack(item, -amount * count)

        made, carry = divmod(job.carry + cycle.haul * count, 100)
        self._receive(work.task, made)
        before = self.state.done.get(work.task, 0) + self.cycles
        for item, every in work.drops.items():
            odds = (self.state.luck, work.task, item, every)
            self._receive(item, drops_within(*odds, before + count) - drops_within(*odds, before))

        self.health -= cycle.damage * count
        if self.health < 1 and (food := self._food()):
            self._eat(food, rounded_up(1 - self.health, self._healing(food, cycle)), cycle)

        began = Millis(job.began + cycle.millis * count)
        self.job = replace(job, began=began, done=job.done + count, carry=carry)
        self.cycles += count
        self.coins += cycle.coins * count
        self._learn(cycle.xp * count)

    def _learn(self, gained: int) -> None:
        self.xp += gained
        level, xp = self.skill.level, self.skill.xp + gained
        while level < self.terms.top_level and xp >= (needed := self.terms.curve.to_leave(level)):
            level, xp = level + 1, xp - needed
            self.notes.append(Note(self.job.began, "level", self.work.skill, level))
        self.skill = Skill(level, xp)

    def _lacking(self) -> str:
        inputs = self.work.inputs.items()
        return next((item for item, amount in inputs if self.pack[item] < amount), "")

    def _food(self) -> str | None:
        return next((food for food in self.work.foods if self.pack[food]), None)

    def _healing(self, food: str, cycle: Cycle) -> int:
        return healing(self.work.foods[food], cycle.damage, self._most_health)

    def _eat(self, food: str, count: int, cycle: Cycle) -> None:
        self._pack(food, -count)
        self.health += count * self._healing(food, cycle)

    def _receive(self, item: str, count: int) -> None:
        if self.job.is_banking:
            self.banked[item] += count
        else:
            self._pack(item, count)

    def _pack(self, item: str, count: int) -> None:
        self.pack[item] += count
        self.free -= count

    def _stopped(self, cause: Cause, now: Millis) -> Settled:
        lack = self._lacking() if cause == "inputs" else ""
        self.notes.append(stop_note(self.job, self._moment, cause, lack))
        return self._settled(None, self._moment, now)

    def _settled(self, job: Job | None, fought_until: Millis, now: Millis) -> Settled:
        work, health = self.work, self.health
        if work.kind != "fight":
            health = _rested(self.state, health, self._most_health, self.state.at, now)
        elif job is None:
            health = _rested(self.state, health, self._most_health, fought_until, now)

        self.pack.subtract(self.state.pack)
        return Settled(
            at=now,
            health=health,
            job=job,
            gains=Gains(work.task, self.cycles, self.xp, work.skill, self.skill)
            if self.cycles
            else None,
            change=Change(self.coins, added({}, self.pack), added({}, self.banked)),
            notes=tuple(self.notes),
        )


def stop_note(job: Job, at: Millis, cause: Cause, lack: str = "") -> Note:
    return Note(at, "stopped", job.task, job.done, millis=at - job.since, cause=cause, lack=lack)
