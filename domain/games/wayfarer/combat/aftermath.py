"""What a fight leaves: loot, a ransom, or an escape pod."""

from msgspec.structs import replace

from domain.games.wayfarer import days
from domain.games.wayfarer.combat.model import Ending, Fight
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.events import Disengaged, Wrecked
from domain.games.wayfarer.quests import contracts, playing
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Turn
from domain.games.wayfarer.world import World


def ransom(world: World, state: State) -> int:
    return state.credits * world.numbers.combat.ransom_percent // 100


def finish(fight: Fight, ending: Ending, turn: Turn) -> None:
    turn.add(Disengaged(fight.foe, ending))
    match ending:
        case "won":
            _plunder(fight, turn)
        case "bribed":
            turn.pay("bribe", -fight.bribe)
        case "surrendered":
            _give_up(turn)
        case "lost":
            _abandon_ship(turn)

    if turn.state.tale:
        playing.enter(turn, fight.won if ending == "won" else fight.lost)


def _plunder(fight: Fight, turn: Turn) -> None:
    if foe := find(turn.world.numbers.foes, fight.foe):
        turn.pay("bounty", foe.bounty)
        for good, most in foe.loot.items():
            turn.stow(good, turn.random.between(0, most))
        for faction, change in foe.standing.items():
            turn.esteem(faction, change)

    for contract in turn.state.contracts:
        if contract.number == fight.contract:
            contracts.close(contract, "done", turn)


def _give_up(turn: Turn) -> None:
    turn.pay("ransom", -ransom(turn.world, turn.state))
    for good, tonnes in sorted(turn.state.cargo.items()):
        turn.stow(good, -tonnes)
    for contract in turn.state.contracts:
        if contract.kind == "delivery":
            contracts.close(contract, "lost", turn)


def _abandon_ship(turn: Turn) -> None:
    """The tug saves what gear the first hull can mount, so that a wreck is no spiral.

    Insurance goes to the new ship first, or wrecks would be a way to draw cash.
    """
    world, numbers, wreck = turn.world, turn.world.numbers.yard, turn.state.ship
    ship = yard.starter(world)
    saved = {slot: gear for slot, gear in wreck.gear.items() if gear.grade <= ship.mounts}
    lost = {slot: gear for slot, gear in wreck.gear.items() if slot not in saved}
    ship = replace(ship, gear=ship.gear | saved)

    worth = yard.ship_worth(world, replace(wreck, gear=lost))
    insured = max(worth, 0) * numbers.insurance_percent // 100
    bill = ship.price + ship.fuel * numbers.fuel_price - insured
    turn.add(Wrecked(ship, max(bill, 0)))
    turn.pay("insurance", max(-bill, 0))

    for contract in turn.state.contracts:
        contracts.close(contract, "lost", turn)
    days.pass_days(turn, numbers.rescue_days)
