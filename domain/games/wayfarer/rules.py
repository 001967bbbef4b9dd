"""The deeds of each screen. `legal` lists them and `decide` runs them, so the two agree."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from domain.game import Context
from domain.games.wayfarer import career
from domain.games.wayfarer.combat import rounds
from domain.games.wayfarer.economy import bank, trading
from domain.games.wayfarer.encounters import meeting
from domain.games.wayfarer.environment import mining
from domain.games.wayfarer.events import Page, Tab, Turned, WayfarerEvent
from domain.games.wayfarer.galaxy import travel
from domain.games.wayfarer.quests import contracts, playing
from domain.games.wayfarer.reading import read_action
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.state import Options, State
from domain.games.wayfarer.turn import Deed, Turn
from domain.games.wayfarer.world import World
from domain.messages import Message
from domain.units import Millis, Seat

TABS: tuple[Tab, ...] = get_args(Tab)


def initial(options: Options, seats: int) -> State:
    return State()


def start(world: World, state: State, context: Context) -> list[WayfarerEvent]:
    turn = Turn(world, state, context.random)
    career.launch(turn)
    return _settled(turn)


def decide(
    world: World, state: State, seat: Seat, action: str, context: Context
) -> list[WayfarerEvent]:
    deed, amounts = read_action(world, state, list(deeds(world, state)), action)
    turn = Turn(world, state, context.random)
    deed.run(turn, *amounts)
    return _settled(turn)


def legal(world: World, state: State, seat: Seat, now: Millis) -> list[str]:
    return [deed.listed for deed in deeds(world, state) if deed.obstacle is None]


def deeds(world: World, state: State) -> Iterator[Deed]:
    if state.fight:
        yield from rounds.deeds(world, state, state.fight)
    elif state.tale:
        yield from playing.deeds(world, state)
    elif state.page in ("retire", "reset"):
        yield Deed("no", partial(_turn_to, "journal"))
        yield Deed("yes", career.launch if state.page == "reset" else partial(_turn_to, "retired"))
    elif state.page == "retired":
        yield Deed("continue", partial(_turn_to, "port"))
        yield Deed("reset", partial(_turn_to, "reset"))
    elif state.is_docked:
        yield from _page_deeds(world, state)
        yield from _ways_out(world, state)
        yield from (Deed(tab, partial(_turn_to, tab)) for tab in TABS)


def _page_deeds(world: World, state: State) -> Iterator[Deed]:
    match state.page:
        case "port":
            yield from playing.quest_deeds(world, state)
            yield _hunt_deed(state)
            yield from yard.fuel_deeds(world, state)
            yield yard.repair_deed(world, state)
            yield mining.deed(world, state)
            yield from bank.deeds(world, state)
        case "market":
            yield from trading.deeds(world, state)
        case "jobs":
            yield from contracts.deeds(world, state)
        case "map":
            yield from travel.plot_deeds(world, state)
        case "yard":
            yield from yard.deeds(world, state)
        case "journal":
            yield Deed("retire", partial(_turn_to, "retire"))
            yield Deed("reset", partial(_turn_to, "reset"))


def _ways_out(world: World, state: State) -> Iterator[Deed]:
    """A jump that lacks fuel brings the fuel pump to whatever page is open."""
    jump = travel.jump_deed(world, state)
    yield jump
    if jump.obstacle and state.course and state.page != "port":
        pumps = list(yard.fuel_deeds(world, state))
        yield next((deed for deed in pumps if deed.obstacle is None), pumps[0])


def _hunt_deed(state: State) -> Deed:
    is_wanted = any(each.kind == "bounty" and each.to == state.here for each in state.contracts)
    return Deed("hunt", _hunt, None if is_wanted else Message("nobody-to-hunt"))


def _hunt(turn: Turn) -> None:
    turn.emit(Turned("port"))
    meeting.hunt(turn)


def _turn_to(page: Page, turn: Turn) -> None:
    turn.emit(Turned(page))


def _settled(turn: Turn) -> list[WayfarerEvent]:
    if not turn.state.fight and not turn.state.tale:
        if not turn.state.is_docked:
            travel.dock(turn)
        career.promote(turn)
    return turn.events
