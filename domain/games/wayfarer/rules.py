"""What can be done now. `legal` lists them and `decide` runs them, so the two agree."""

from collections.abc import Iterator
from functools import partial

from domain.game import Context
from domain.games.wayfarer import career
from domain.games.wayfarer.combat import rounds
from domain.games.wayfarer.economy import bank, trading
from domain.games.wayfarer.encounters import meeting
from domain.games.wayfarer.environment import mining
from domain.games.wayfarer.events import Asked, Question, WayfarerEvent
from domain.games.wayfarer.galaxy import travel
from domain.games.wayfarer.quests import contracts, playing
from domain.games.wayfarer.reading import read_action
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.state import Options, State
from domain.games.wayfarer.turn import Deed, Turn
from domain.games.wayfarer.world import World
from domain.messages import Message
from domain.units import Millis, Seat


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
    elif state.question == "retired":
        yield Deed("continue", partial(_ask, None))
        yield Deed("reset", partial(_ask, "reset"))
    elif state.question:
        yield Deed("no", partial(_ask, None))
        yield Deed("yes", career.launch if state.question == "reset" else partial(_ask, "retired"))
    elif state.is_docked:
        yield from _port_deeds(world, state)


def _port_deeds(world: World, state: State) -> Iterator[Deed]:
    yield travel.jump_deed(world, state)
    yield from yard.fuel_deeds(world, state)
    yield yard.repair_deed(world, state)
    yield from playing.quest_deeds(world, state)
    yield _hunt_deed(state)
    yield mining.deed(world, state)
    yield from bank.deeds(world, state)

    yield from trading.deeds(world, state)
    yield from contracts.deeds(world, state)
    yield from travel.plot_deeds(world, state)
    yield from yard.deeds(world, state)
    yield Deed("retire", partial(_ask, "retire"))
    yield Deed("reset", partial(_ask, "reset"))


def _hunt_deed(state: State) -> Deed:
    is_wanted = any(each.kind == "bounty" and each.to == state.here for each in state.contracts)
    return Deed("hunt", meeting.hunt, None if is_wanted else Message("nobody-to-hunt"))


def _ask(question: Question | None, turn: Turn) -> None:
    turn.add(Asked(question))


def _settled(turn: Turn) -> list[WayfarerEvent]:
    if not turn.state.fight and not turn.state.tale:
        if not turn.state.is_docked:
            travel.dock(turn)
        career.promote(turn)
    return turn.events
