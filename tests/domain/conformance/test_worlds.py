"""A real-time world is a function of its log, and shows only what its atlas has."""

import os
import pickle
import subprocess
import sys

import msgspec
import pytest

from domain.bots import random_action
from domain.match.codec import decode_event, encode
from domain.match.pausing import PAUSE, RESUME
from domain.match.state import fold
from domain.messages import LANGUAGES
from domain.randomness import Random
from domain.scene.worlds import Atlas
from domain.worlds.game import checked
from domain.worlds.log import Checkpoint
from domain.worlds.running import world_at
from tests.support.rules import Table
from tests.support.servers import ROOT

pytestmark = pytest.mark.worlds

RUN_ELSEWHERE = """
import pickle, sys, msgspec
from domain.registry import game_in
from domain.worlds.running import world_at
package, state = pickle.load(sys.stdin.buffer)
sys.stdout.buffer.write(msgspec.json.encode(world_at(game_in(package).world, state, state.tick)))
"""


def roamed(game, seconds):
    """With its invariants checked, and a last input but no checkpoint at the end."""
    table, random = Table(checked(game), seed="roam"), Random("roam")
    table.switch(RESUME)
    while table.now < seconds * 1000:
        table.act(0, random_action(table.legal(0), random), pace=random.below(600))
    return table


def stored(game, state, tick):
    return msgspec.json.encode(world_at(game.world, state, tick))


def test_another_process_with_another_hash_seed_reaches_the_same_world(game):
    table = roamed(game, 15)
    job = pickle.dumps((game.package, table.state))
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    command = [sys.executable, "-c", RUN_ELSEWHERE]
    run = subprocess.run(
        command, input=job, env=environment, cwd=ROOT, capture_output=True, check=True
    )
    assert run.stdout == stored(table.game, table.state, table.state.tick)


def test_a_checkpoint_holds_all_of_the_world(game):
    """A world that is stored and loaded after every action ends as one that never is."""
    table, random = Table(game, manual=True), Random("store")
    unbroken = game.world.load(table.state.base.world)

    for _ in range(25):
        action = random_action([each for each in table.legal(0) if ".." not in each], random)
        table.play(action, "step 8").switch(PAUSE)
        game.world.obey(unbroken, game.world.check(unbroken, action.split()).split())
        for _ in range(8):
            game.world.step(unbroken)
        assert bytes(table.state.base.world) == msgspec.json.encode(unbroken)


def test_replay_reaches_each_checkpoint_exactly(played):
    game, match, compared = played.game, None, 0
    for entry in played.entries:
        event = decode_event(game, encode(entry.event))
        if isinstance(event, Checkpoint) and match.state.base:
            assert stored(game, match.state, event.tick) == bytes(event.world)
            compared += 1
        match = fold(game, [event], match)
    assert compared


def test_checking_an_action_and_showing_the_world_change_nothing(played):
    game, simulation = played.game, played.game.world
    for step in played.sample(10):
        tick = step.before.state.tick_at(step.now)
        before = stored(game, step.before.state, tick)
        game.view(step.before.state, 0, step.now)

        if not step.action.startswith("step"):
            world = world_at(simulation, step.before.state, tick)
            text = simulation.check(world, step.action.split())
            assert simulation.check(world, text.split()) == text
        assert stored(game, step.before.state, tick) == before


def test_the_atlas_names_every_look_in_both_languages(game):
    for language in LANGUAGES:
        atlas = game.world.atlas(game.speaker(language))
        assert msgspec.json.decode(msgspec.json.encode(atlas), type=Atlas) == atlas
        assert all(look.name and look.glyph for look in (atlas.tiles | atlas.sprites).values())
        assert all(len(tile) == 1 and look.ground for tile, look in atlas.tiles.items())
