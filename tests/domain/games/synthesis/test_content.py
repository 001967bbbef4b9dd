"""Content is refused by file and cause, and an old checkpoint opens under new content."""

import re

import msgspec
import pytest

from domain.content import ContentError
from domain.games.synthesis import with_content
from domain.games.synthesis.state import Notice
from domain.stage import Stage
from tests.support.synthesis import CONTENT, SIMULATION, Sandbox

MAIN, RUNS, SALTS = "synthesis.toml", "synthesis/runs.toml", "synthesis/reactions/salts.toml"


def edited(*edits):
    content = dict(CONTENT)
    for file, old, new in edits:
        assert old in content[file]
        content[file] = content[file].replace(old, new)
    return content


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (SALTS, "Na + Cl ->", "2Na + Cl ->", "'salt': the equation does not balance in Na"),
        (SALTS, "K + Cl -> KCl", "K + Br -> KBr", "there is no substance 'Br'"),
        (SALTS, "K + Cl -> KCl", "2Na + 2Cl -> 2NaCl", "'salt' has the same reagents"),
        (SALTS, 'id = "sylvite"', 'id = "salt"', "it is there twice"),
        ("synthesis/compounds.toml", '"sylvite"', '"water"', "might mean H2O"),
        ("synthesis/compounds.toml", '"KCl"', '"kcl"', "is not a formula"),
        (RUNS, '["ZnO", "CuO"]', '["MgO"]', "no reaction has just H2S and MgO"),
        (RUNS, "ZnO = 3", "ZnO2 = 3", "`kit` names the unknown 'ZnO2'"),
        (RUNS, 'at = "node"', 'at = "nod"', "`at` names the unknown 'nod'"),
        (
            "synthesis/species.toml",
            'food = "puddle"',
            'food = "rock"',
            "`food` names the unknown 'rock'",
        ),
        (MAIN, "fixtures = { spire = 4 }", "", "`fixtures` must include 'spire'"),
        (MAIN, '["acid", 6]', '["acid", 26]', "of the map solid"),
        (MAIN, '["Na", "H2O", "O", "H"]', '["O", "H"]', "enough to make a base"),
        (MAIN, "He = 1", "Xe = 1", "`deposits` names the unknown 'Xe'"),
        (MAIN, "rifts = 3", "rifts = 0", "crisis.rifts"),
    ],
)
def test_content_that_cannot_be_played_is_refused(file, old, new, cause):
    with pytest.raises(ContentError, match=re.escape(cause)) as refused:
        with_content(edited((file, old, new)))
    assert refused.value.file == file


def test_a_substance_that_the_world_does_not_provide_is_refused():
    with pytest.raises(ContentError, match="'Sn': the world neither holds it"):
        with_content(edited((MAIN, "Sn = 2, ", "")))


def test_its_own_checkpoint_is_left_as_it_is():
    world = Sandbox(Na=1, Cl=1).act("mix na cl").world
    before = msgspec.json.encode(world)
    SIMULATION.adapt(world)
    assert msgspec.json.encode(world) == before


def test_a_checkpoint_opens_under_content_that_lacks_what_it_names():
    sandbox = Sandbox(K=2, Cl=2, Au=4).act("mix k cl", "close").stand_by("node")
    sandbox.act("interact").wait(1).act("remember sylvite", "open bench", "add kcl")
    sandbox.run.gas, sandbox.run.wishes = "NH3", ["sylvite"]
    sandbox.world.show(Notice("crisis", "NH3"))

    without = {"sylvite": "reactions", "KCl": "compounds", "NH3": "plagues", "alchemist": "schools"}
    content = edited(
        (MAIN, "capacity = 1200", "capacity = 300"), (MAIN, "health = 100", "health = 50")
    )
    for file, text in content.items():
        for key, kind in (without | {"crystallid": "species"}).items():
            text = re.sub(rf'(?s)\[\[{kind}\]\]\n\w+ = "{key}".*?(?=\n\[\[|\Z)', "", text)
        content[file] = text

    game = with_content(content)
    simulation, world = game.world, sandbox.world
    simulation.adapt(world)
    assert not list(simulation.faults(world))
    assert world.run.bag == {"K": 1, "Cl": 1, "Au": 1} and world.run.health == 50
    assert "sylvite" in world.legacy.reactions and "sylvite" in world.legacy.memories

    for action in ("close", "open bag", "open codex", "close", "guide"):
        simulation.obey(world, simulation.check(world, action.split()).split())
        simulation.step(world)
        looks = {sprite.look for sprite in simulation.picture(world).sprites}
        assert looks <= simulation.atlas_for(game.speaker("en")).sprites.keys()
        assert simulation.scene(
            simulation.panel(world), Stage(0, [], (), game.speaker("en"))
        ).prompt
