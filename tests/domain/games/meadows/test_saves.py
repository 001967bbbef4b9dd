"""What a checkpoint holds, and what becomes of it when the content changes."""

import json
from functools import cache
from itertools import pairwise

import msgspec
import pytest

from domain.games.meadows import GAME, with_content
from domain.games.meadows.pilot import action_for
from domain.messages import LANGUAGES
from domain.randomness import Random
from domain.refusal import Refusal
from domain.scene.plain import plain_text
from domain.stage import Stage
from domain.worlds.game import checked
from domain.worlds.running import world_at
from tests.domain.games.meadows.arena import content_with, repainted
from tests.support.rules import Table

FLOWERS = "meadows/story/1-flowers.toml"


@cache
def checkpoints():
    """After each action of a scripted player, up to the end of the first side quest."""
    table, found = Table(checked(GAME), manual=True), []
    while (view := table.view(0)).panel.quests.get("bell") != "done" or view.panel.talk:
        assert view.tick < 6000
        table.play(action_for(view, "dodges"), "step 10")
        found.append(msgspec.json.encode(world_at(table.game.world, table.state, table.state.tick)))
    return found


def opened(game, checkpoint):
    world = game.world.load(checkpoint)
    game.world.adapt(world)
    return world


def first(game, condition):
    return opened(game, next(each for each in checkpoints() if condition(GAME.world.load(each))))


def scene_of(game, world, language):
    panel = game.world.panel(world)
    stage = Stage(0, game.world.legal(panel), (), game.speaker(language))
    return game.world.scene(panel, stage)


def renamed(content, *pairs):
    for old, new in pairs:
        content = {file.replace(old, new): text.replace(old, new) for file, text in content.items()}
    return content


@cache
def much_changed():
    """Other names for an area, a lair, a talk, a node, a cutscene, an item and an effect."""
    content = content_with(
        ("meadows.toml", "hearts = 5", "hearts = 3"),
        ("meadows.toml", "health = 8", "health = 4"),
        (FLOWERS, "# The planting\n", "[[cutscenes.planting]]\nwait = 100\n"),
    )
    names = [("foundry", "forge"), ("scout-1", "scout"), ("mila-road", "mila-cart")]
    names += [("request", "plea"), ("leaving", "going"), ("cloth", "scarf"), ("splash", "plop")]
    content = renamed(content, *names)
    return checked(
        with_content(repainted(content, "ponds", "water", *[(x, 16) for x in range(5, 30)]))
    )


def test_a_checkpoint_is_small_and_holds_no_map():
    assert max(map(len, checkpoints())) < 6000
    assert not any(b"....." in each or b"^^^" in each for each in checkpoints())


def test_its_own_checkpoints_open_as_they_are():
    for checkpoint in checkpoints():
        assert msgspec.json.encode(opened(GAME, checkpoint)) == checkpoint


def test_every_checkpoint_opens_under_changed_content_and_keeps_its_story():
    game = much_changed()
    atlas = game.world.atlas_for(game.speaker("en"))

    for checkpoint in checkpoints()[::2]:
        world = opened(game, checkpoint)
        assert json.loads(checkpoint).get("facts", {}).keys() <= world.facts.keys()
        assert {cue.effect for cue in game.world.picture(world).cues} <= atlas.effects.keys()
        assert scene_of(game, world, "en").prompt
        game.world.step(world)


def test_a_hero_whose_area_is_gone_is_back_at_the_beginning():
    world = first(much_changed(), lambda world: world.area == "foundry")
    assert (world.area, world.hero.body.cell) == ("meadows", (8, 23))


def test_a_cutscene_that_was_edited_starts_again_and_none_of_it_is_lost():
    world = first(much_changed(), lambda world: "green-2" in world.facts)
    assert (world.show.name, world.show.playing.step) == ("planting", 0)

    much_changed().world.obey(world, ["skip"])
    assert {"green-1", "green-2", "green-3", "planted"} <= world.facts.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_is_always_a_goal_with_a_marker_and_a_prompt_that_fits(language):
    for checkpoint in checkpoints():
        world = opened(GAME, checkpoint)
        scene = scene_of(GAME, world, language)
        assert 0 < len(scene.prompt) <= 78
        assert world.show or world.talk or "▼ " in plain_text(scene)


def test_random_play_from_all_through_the_story_breaks_no_invariant():
    simulation, random = checked(GAME).world, Random("meadows")
    for checkpoint in checkpoints()[::12]:
        world = opened(GAME, checkpoint)
        for _ in range(20):
            listed = simulation.legal(simulation.panel(world))
            sprite = random.choice(simulation.picture(world).sprites)
            action = random.choice([*listed, *[f"approach {sprite.id}"] * 8])
            try:
                simulation.obey(world, simulation.check(world, action.split()).split())
            except Refusal:
                assert action not in listed or "<" in action

            for _ in range(random.below(12)):
                simulation.step(world)


def test_the_panel_changes_seldom_even_in_a_fight():
    world = first(GAME, lambda world: world.area == "ponds")
    GAME.world.obey(world, ["goto", "35", "21"])
    panels = []
    while world.hero.hearts:
        GAME.world.step(world)
        panels.append(GAME.world.panel(world))
        assert len(panels) < 2000

    changes = sum(before != after for before, after in pairwise(panels))
    assert 0 < changes < len(panels) / 10
