"""A save, and how events and time change it.

There are two clocks. Output follows the wall clock. Quotas, callers, meals and expeditions follow
the shift clock, which stops a few minutes after the player's last action.
"""

from msgspec import Struct, field
from msgspec.structs import replace

from domain.game import GameOptions
from domain.games.corpsestarch import events
from domain.games.corpsestarch.events import Answered, Change, Lot, Output, StarchEvent
from domain.games.corpsestarch.shapes import Currency, Path, Slot
from domain.units import Millis

# Stocks are in millionths, so that thousandths a second times milliseconds need no rounding.
WHOLE = 1_000_000
MOST_SUSPICION = 100

# What came of an answer stays at the door this long, even if somebody else knocks.
READING_MILLIS = 30_000

# The timers that the rules name. A deck's and an expedition's go by their ids.
FED, HURT, QUOTA = "#fed", "#hurt", "#quota"


class Options(GameOptions, frozen=True):
    pass


class Reading(Struct, frozen=True):
    """The clock and the totals at the player's last action."""

    at: Millis = Millis(0)
    made: int = 0
    favour: int = 0


class State(Struct, frozen=True):
    """`known` is what has appeared. `marks` are upgrades, callers dealt with, and what they grant.

    `counts` holds producers, tallies, and how often each deck has been drawn from.
    """

    at: Millis = Millis(0)
    shift: int = 0
    is_off_shift: bool = False
    last_action: Reading = Reading()
    lever_at: Millis = Millis(0)
    output: Output = Output()

    bars: int = 0
    favour: int = 0
    made: int = 0
    quota: int = 0

    counts: dict[str, int] = field(default_factory=dict)
    known: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    worn: dict[Slot, str] = field(default_factory=dict)
    timers: dict[str, int] = field(default_factory=dict)
    callers: tuple[str, ...] = ()

    is_asked_to_reset: bool = False
    lot: Lot = "1"
    answer: Answered | None = None
    ending: Path | None = None
    endings: tuple[Path, ...] = ()

    @property
    def shift_ends(self) -> Millis:
        return Millis(self.last_action.at + self.output.shift_millis)

    def count(self, name: str) -> int:
        return self.counts.get(name, 0)

    def stock(self, currency: Currency) -> int:
        return (self.bars if currency == "bars" else self.favour) // WHOLE


def settled(state: State, now: Millis) -> State:
    """The state at a later time, if nothing happens in between."""
    elapsed = now - state.at
    if elapsed <= 0:
        return state

    on_shift = 0 if state.is_off_shift else max(min(now, state.shift_ends) - state.at, 0)
    made = state.output.bars * elapsed
    return replace(
        state,
        at=now,
        shift=state.shift + on_shift,
        bars=state.bars + made,
        made=state.made + made,
        favour=state.favour + state.output.favour * elapsed,
    )


def absence(state: State) -> events.Returned:
    """What has been made since the last action. Only an action can spend favour."""
    last = state.last_action
    bars, favour = (state.made - last.made) // WHOLE, (state.favour - last.favour) // WHOLE
    return events.Returned(state.at, state.at - last.at, bars, favour)


def evolve(state: State, event: StarchEvent) -> State:
    state = settled(state, event.at)
    if isinstance(event, events.Changing):
        state = _evolve_business(_changed(state, event.change), event)
    elif isinstance(event, events.Handling):
        state = _evolve_handling(state, event)
    else:
        state = _evolve_passing(state, event)

    if isinstance(event, events.Deed):
        reading = Reading(state.at, state.made, state.favour)
        return replace(state, last_action=reading, is_off_shift=False)
    return state


def _evolve_handling(state: State, event: events.Handling) -> State:
    match event:
        case events.Begun(at, output):
            return State(at=at, output=output, endings=state.endings)
        case events.Pressed(_, count, bars, favour, lever_at):
            state = _changed(state, Change(bars, favour, {"presses": count}))
            return replace(state, made=state.made + bars * WHOLE, lever_at=lever_at)
        case events.MovedOn():
            return replace(state, answer=None)
        case events.Hesitated(_, is_asked):
            return replace(state, is_asked_to_reset=is_asked)
        case events.LotChosen(_, lot):
            return replace(state, lot=lot)
    return state


def _evolve_business(state: State, event: events.Changing) -> State:
    match event:
        case events.QuotaSet(_, bars):
            return replace(state, quota=bars)
        case events.Delivered() | events.QuotaDue():
            return replace(state, quota=0)
        case events.Knocked(_, caller, urgent):
            others = _without(state.callers, caller)
            queue = (caller, *others) if urgent else (*others, caller)
            answer = state.answer if _may_be_unread(state) else None
            return replace(state, callers=queue, known=_with(state.known, caller), answer=answer)
        case Answered(caller=caller, ending=ending):
            if ending:
                state = replace(
                    state, ending=ending, endings=tuple(sorted({*state.endings, ending}))
                )
            return replace(state, callers=_without(state.callers, caller), answer=event)
    return state


def _may_be_unread(state: State) -> bool:
    answer = state.answer
    return answer is not None and (bool(answer.ending) or state.at - answer.at < READING_MILLIS)


def _evolve_passing(state: State, event: events.Passing) -> State:
    match event:
        case events.Revealed(_, entry):
            return replace(state, known=_with(state.known, entry))
        case events.Expired(_, timer):
            timers = {name: due for name, due in state.timers.items() if name != timer}
            return replace(state, timers=timers)
        case events.Rated(_, output):
            return replace(state, output=output)
        case events.ClockedOff():
            return replace(state, is_off_shift=True)
    return state


def _changed(state: State, change: Change) -> State:
    counts = {name: state.count(name) + more for name, more in change.counts.items()}
    return replace(
        state,
        bars=state.bars + change.bars * WHOLE,
        favour=state.favour + change.favour * WHOLE,
        counts=state.counts | counts,
        marks=_with(state.marks, *change.marks),
        worn=state.worn | change.worn,
        timers=state.timers | change.timers,
    )


def _with(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return names + tuple(name for name in dict.fromkeys(more) if name not in names)


def _without(names: tuple[str, ...], unwanted: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != unwanted)
