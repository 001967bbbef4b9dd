"""A small world that uses all of the contract, for testing the core, the server and the clients."""

from domain.worlds.game import world_game
from domain.worlds.simulation import Simulation
from tests.support.paddock import rules, shown

SIMULATION = Simulation(
    world_type=rules.Paddock,
    begin=rules.begin,
    check=rules.check,
    obey=rules.obey,
    systems=(rules.walk_hero, rules.drive_goats),
    faults=rules.faults,
    picture=shown.picture,
    panel=shown.panel,
    legal=shown.legal,
    scene=shown.scene,
    summary=shown.summary,
    atlas=shown.atlas,
)
GAME = world_game(__name__, SIMULATION)
