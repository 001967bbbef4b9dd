"""Who is waiting at the end of a jump."""

from domain.games.wayfarer.combat.engaging import engage
from domain.games.wayfarer.economy.prices import contraband
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.quests import facts, playing
from domain.games.wayfarer.turn import Turn


def on_arrival(turn: Turn) -> None:
    if not hunt(turn) and turn.random.chance(_chance(turn)):
        _meet(turn)


def hunt(turn: Turn) -> bool:
    """Opens fire on an outlaw whom the captain has a contract for here, if there is one."""
    for contract in turn.state.contracts:
        foe = find(turn.world.numbers.foes, contract.subject)
        if contract.kind == "bounty" and contract.to == turn.state.here and foe:
            engage(turn, foe, contract=contract.number)
            return True
    return False


def _chance(turn: Turn) -> int:
    world, state = turn.world, turn.state
    numbers = world.numbers.encounters
    chance = numbers.percent + numbers.per_danger * state.system.danger

    government = find(world.numbers.governments, state.system.government)
    if government and contraband(world, state):
        chance += government.searches
    return chance


def _meet(turn: Turn) -> None:
    world, state = turn.world, turn.state
    tickets = [
        name
        for name, script in world.encounters.items()
        if name not in state.met_lately and facts.is_open(world, state, script)
        for _ in range(script.weight)
    ]
    if tickets:
        playing.begin(turn.random.choice(tickets), turn)
