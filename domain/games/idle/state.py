"""A save, and how events change it."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from domain.game import GameOptions
from domain.games.idle import events
from domain.games.idle.events import Change, IdleEvent, Note
from domain.games.idle.journal import LONGEST_JOURNAL, notes_of
from domain.games.idle.shapes import COMBAT
from domain.games.idle.terms import Boost, Job, Skill, Terms
from domain.units import Millis

NOVICE = Skill()


class Options(GameOptions, frozen=True):
    pass


class Legacy(Struct, frozen=True):
    """What a prestige keeps. `embers` are unspent, and `won` is all that there ever were."""

    beacons: int = 0
    embers: int = 0
    won: int = 0
    perks: dict[str, int] = field(default_factory=dict)


class State(Struct, frozen=True):
    """`earned` is this island's income, less goods bought. `done` counts each task's cycles."""

    at: Millis = Millis(0)
    luck: int = 0
    terms: Terms = Terms()
    job: Job | None = None
    zone: str = ""
    health: int = 1
    boosts: dict[str, Boost] = field(default_factory=dict)

    coins: int = 0
    earned: int = 0
    pack: dict[str, int] = field(default_factory=dict)
    bank: dict[str, int] = field(default_factory=dict)
    gluts: dict[str, Millis] = field(default_factory=dict)

    skills: dict[str, Skill] = field(default_factory=dict)
    done: dict[str, int] = field(default_factory=dict)
    upgrades: tuple[str, ...] = ()
    quests: tuple[str, ...] = ()
    legacy: Legacy = Legacy()
    journal: tuple[Note, ...] = ()

    def skill(self, name: str) -> Skill:
        return self.skills.get(name, NOVICE)

    def held(self, item: str) -> int:
        return self.pack.get(item, 0) + self.bank.get(item, 0)

    @property
    def room(self) -> int:
        return max(self.terms.capacity - sum(self.pack.values()), 0)

    @property
    def most_health(self) -> int:
        return self.terms.most_health(self.skill(COMBAT).level)


def added(amounts: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    """Sorted and with no zeros, so that equal stocks are stored alike."""
    total = dict(amounts)
    for name, amount in more.items():
        total[name] = total.get(name, 0) + amount
    return {name: amount for name, amount in sorted(total.items()) if amount}


def evolve(state: State, event: IdleEvent) -> State:
    if isinstance(event, events.Working):
        state = _after_work(state, event)
    elif isinstance(event, events.Dealing):
        state = _after_dealing(state, event)
    else:
        state = _after_advancing(state, event)

    journal = (*state.journal, *notes_of(event))[-LONGEST_JOURNAL:]
    return replace(state, at=event.at, journal=journal)


def _after_work(state: State, event: events.Working) -> State:
    match event:
        case events.Settled():
            return _settled(state, event)
        case events.Rated(terms=terms, job=job) | events.Started(terms=terms, job=job):
            return _with_job(replace(state, terms=terms), job)
        case events.Stopped():
            return _with_job(state, None)
        case events.Travelled(zone=zone):
            return replace(state, zone=zone)


def _settled(state: State, event: events.Settled) -> State:
    if gains := event.gains:
        skills = state.skills | {gains.skill: gains.reached}
        state = replace(state, skills=skills, done=added(state.done, {gains.task: gains.cycles}))

    boosts = {item: boost for item, boost in state.boosts.items() if item not in event.expired}
    state = replace(_changed(state, event.change), health=event.health, boosts=boosts)
    return _with_job(state, event.job)


def _with_job(state: State, job: Job | None) -> State:
    return replace(state, job=job, terms=state.terms if job else replace(state.terms, work=None))


def _after_dealing(state: State, event: events.Dealing) -> State:
    if isinstance(event, events.Used):
        boosts = state.boosts | ({event.item: event.boost} if event.boost else {})
        state = replace(state, health=state.health + event.healed, boosts=boosts)
        return _changed(state, Change(pack={event.item: -1}))

    if isinstance(event, events.Sold):
        lasting = {item: until for item, until in state.gluts.items() if until > event.at}
        state = replace(state, gluts=lasting | event.gluts)

    # There may be room in the pack again.
    job = state.job and replace(state.job, is_banking=False)
    return replace(_changed(state, event.change), job=job)


def _after_advancing(state: State, event: events.Advancing) -> State:
    legacy = state.legacy
    match event:
        case events.Begun(at, luck, zone, terms):
            fresh = State(at, luck, terms, zone=zone, health=terms.health)
            return replace(fresh, legacy=legacy, journal=state.journal)
        case events.Upgraded(upgrade=upgrade, price=price):
            return replace(state, coins=state.coins - price, upgrades=(*state.upgrades, upgrade))
        case events.Claimed(quest=quest, change=change):
            return replace(_changed(state, change), quests=(*state.quests, quest))
        case events.Sailed(embers=embers):
            more = Legacy(legacy.beacons + 1, legacy.embers + embers, legacy.won + embers)
            return replace(state, legacy=replace(more, perks=legacy.perks))
        case events.Learned(perk=perk, rank=rank, embers=embers):
            wiser = replace(legacy, embers=legacy.embers - embers)
            return replace(state, legacy=replace(wiser, perks=legacy.perks | {perk: rank}))


def _changed(state: State, change: Change) -> State:
    return replace(
        state,
        coins=state.coins + change.coins,
        earned=state.earned + change.coins,
        pack=added(state.pack, change.pack) if change.pack else state.pack,
        bank=added(state.bank, change.bank) if change.bank else state.bank,
    )
