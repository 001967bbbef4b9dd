"""Playing a script, node by node."""

from collections.abc import Iterator
from functools import partial

from domain.games.wayfarer.combat.engaging import engage
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.events import Chose, Opened, Parted, Plotted, Reached
from domain.games.wayfarer.galaxy.routes import routes
from domain.games.wayfarer.quests import facts
from domain.games.wayfarer.quests.model import Progress
from domain.games.wayfarer.quests.script import START, Choice, Node, Script
from domain.games.wayfarer.quests.terms import changed
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed, Turn
from domain.games.wayfarer.world import World
from domain.messages import Message
from domain.randomness import Random


def quest_sites(world: World, state: State) -> dict[str, str]:
    """The system where each quest can be begun or taken up again."""
    sites = {}
    for name, script in world.quests.items():
        progress = state.tales.get(name)
        if progress is None and facts.is_open(world, state, script):
            sites[name] = _first_site(state, name, script)
        elif progress and not progress.is_over:
            sites[name] = progress.at or state.here
    return sites


def quest_deeds(world: World, state: State) -> Iterator[Deed]:
    for name, site in quest_sites(world, state).items():
        obstacle = None if site == state.here else Message("quest-elsewhere")
        yield Deed(f"quest {name}", partial(begin, name), obstacle)


def open_node(world: World, state: State) -> Node | None:
    """None too if today's content has lost the node that the save stands on."""
    script, progress = world.tales.get(state.tale), state.tales.get(state.tale)
    return script.nodes.get(progress.node) if script and progress else None


def shown_choices(world: World, state: State) -> list[Choice]:
    node = open_node(world, state)
    choices = node.choices if node else ()
    return [each for each in choices if each.is_shown(state.tales[state.tale].variables)]


def deeds(world: World, state: State) -> Iterator[Deed]:
    has_way_on = False
    for number, choice in enumerate(shown_choices(world, state), start=1):
        obstacle = Message("choice-locked") if facts.unmet(world, state, choice.needs) else None
        has_way_on = has_way_on or obstacle is None
        yield Deed(f"choose {number}", partial(_choose, number, choice), obstacle)

    yield Deed("continue", _leave, Message("choose-first") if has_way_on else None)


def begin(name: str, turn: Turn) -> None:
    turn.add(Opened(name))
    if name not in turn.state.tales:
        enter(turn, START)


def enter(turn: Turn, name: str) -> None:
    tale = turn.state.tale
    script = turn.world.tales.get(tale)
    if script is None or name not in script.nodes:
        _leave(turn)
        return

    node = script.nodes[name]
    variables = changed(_variables(turn.state, script), node.effects)
    site = _nearest(turn, node.at) if node.at else ""
    turn.add(Reached(tale, Progress(name, variables, site, is_over=not node.choices)))
    facts.apply(turn, node.effects)

    if site:
        turn.add(Parted())
        if not turn.state.course:
            turn.add(Plotted(routes(turn.world, turn.state)[site].stops, is_automatic=True))


def _choose(number: int, choice: Choice, turn: Turn) -> None:
    tale = turn.state.tale
    variables = changed(_variables(turn.state, turn.world.tales[tale]), choice.effects)
    turn.add(Chose(tale, number, variables))
    facts.apply(turn, choice.effects)

    if foe := find(turn.world.numbers.foes, choice.fight):
        engage(turn, foe, won=choice.to, lost=choice.otherwise)
    elif choice.chance is None or turn.random.chance(choice.chance):
        enter(turn, choice.to)
    else:
        enter(turn, choice.otherwise)


def _leave(turn: Turn) -> None:
    turn.add(Parted(is_for_good=True))


def _variables(state: State, script: Script) -> dict[str, int]:
    progress = state.tales.get(state.tale)
    return dict.fromkeys(script.variables, 0) | (progress.variables if progress else {})


def _first_site(state: State, name: str, script: Script) -> str:
    systems = state.galaxy.systems
    fitting = sorted(each for each in systems if systems[each].economy == script.where)
    return Random(f"{state.galaxy.key}/{name}").choice(fitting or [state.galaxy.home])


def _nearest(turn: Turn, economy: str) -> str:
    others = list(routes(turn.world, turn.state))
    systems = turn.state.galaxy.systems
    return next((name for name in others if systems[name].economy == economy), others[0])
