"""A whole run, since random play seldom leaves the cradle; and what lasts after one."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import msgspec
import pytest
from rich.cells import cell_len

from domain.actions import is_template
from domain.games.synthesis import GAME
from domain.games.synthesis.ouroboros import loop
from domain.games.synthesis.ouroboros.arena import ATTACKS, enter_arena
from domain.games.synthesis.play.mycelium import MOST_LINKS, leave_memory
from domain.games.synthesis.play.plague import break_out
from domain.games.synthesis.study import player
from domain.messages import LANGUAGES
from domain.scene.parts import ids_in
from domain.scene.plain import plain_text
from domain.stage import Stage
from domain.worlds.geometry import SECOND
from tests.support.synthesis import BOOK, CHEMISTRY, SIMULATION, Sandbox

PROMPT_COLUMNS = 78


def assert_is_sound(world):
    panel = SIMULATION.panel(world)
    legal = SIMULATION.legal(panel)
    assert len(set(legal)) == len(legal)
    for action in legal:
        if not is_template(action):
            stored = SIMULATION.check(world, action.split())
            assert SIMULATION.check(world, stored.split()) == stored

    for language in LANGUAGES:
        say = GAME.speaker(language)
        scene = SIMULATION.scene(panel, Stage(0, legal, (), say))
        ids = list(ids_in(scene.table))
        assert len(set(ids)) == len(ids) and all(set(move.path) <= set(ids) for move in scene.moves)
        assert len(scene.prompt) <= PROMPT_COLUMNS and "{" not in plain_text(scene)

    picture, atlas = SIMULATION.picture(world), SIMULATION.atlas_for(say)
    assert {sprite.look for sprite in picture.sprites} <= atlas.sprites.keys()
    assert {cue.effect for cue in picture.cues} <= atlas.effects.keys()


def test_a_player_who_follows_the_guide_wins_and_every_page_on_the_way_is_sound():
    seen, sizes = {}, []

    def check(world, words):
        panel = SIMULATION.panel(world)
        moment = panel.page, panel.card, panel.notice and panel.notice.key, panel.goal.step
        if moment not in seen:
            seen[moment] = world
            assert_is_sound(world)
            assert not list(SIMULATION.faults(world))
            sizes.append(len(msgspec.json.encode(world)))
        return SIMULATION.check(world, words)

    life = player.live(BOOK, replace(SIMULATION, check=check), 5, "observation")
    assert life.fate == "victory"
    assert {page for page, *_ in seen} >= {
        "cradle",
        "field",
        "bench",
        "card",
        "node",
        "gate",
        "riddle",
    }
    assert max(sizes) < 45_000


def test_the_pages_of_a_player_who_knows_everything_are_sound():
    sandbox = Sandbox(Na=2, H2O=1, NaCl=1)
    legacy = sandbox.world.legacy
    legacy.reactions, legacy.substances = list(CHEMISTRY.reactions), list(CHEMISTRY.substances)
    legacy.lore, legacy.sightings = list(BOOK.lore), ["reagent:egg"]

    actions = ["open bench", "add na", "close", "open bag", "open codex", "track c6h12o6"]
    actions += ["open codex", "open dissolve", "confirm", "wake", "close", "open codex"]
    for action in [*actions, "open erase", "confirm"]:
        assert_is_sound(sandbox.act(action).world)
    assert sandbox.panel.codex.reactions == ()


def test_nothing_moves_or_hurts_while_a_page_is_open():
    sandbox = Sandbox()
    break_out(BOOK, sandbox.world)
    sandbox.run.poison = 100
    for action in (None, "open bag"):
        before = msgspec.json.encode((sandbox.act(action) if action else sandbox).run)
        assert msgspec.json.encode(sandbox.wait(10 * SECOND).run) == before
        sandbox.act("close")
    assert sandbox.wait(10 * SECOND).panel.health < 100


def test_the_panel_seldom_changes_on_a_walk():
    sandbox = Sandbox()
    gate = next(each for each, kind in sandbox.run.things.fixtures.items() if kind == "gate")
    sandbox.act(f"approach {gate}")
    panels = [sandbox.wait(1).panel for _ in range(10 * SECOND)]
    assert sum(before != after for before, after in pairwise(panels)) < 25


def test_the_mycelium_stays_a_small_graph_whose_links_share_a_substance():
    sandbox, random = Sandbox().stand_by("node"), Random(1)
    memories = sandbox.world.legacy.memories
    for _ in range(400):
        reaction = random.choice(list(CHEMISTRY.reactions.values()))
        leave_memory(BOOK, sandbox.world, reaction)
        assert list(memories)[-1] == reaction.id

    assert not list(SIMULATION.faults(sandbox.world))
    assert len(memories) == BOOK.numbers.mycelium.memories
    assert max(len(memory.links) for memory in memories.values()) == MOST_LINKS
    for key, memory in memories.items():
        assert all(_substances(key) & _substances(other) for other in memory.links)


def _substances(key):
    return {*CHEMISTRY.reactions[key].reagents, *CHEMISTRY.reactions[key].products}


def in_arena(seed):
    sandbox = Sandbox()
    sandbox.world.luck.position, sandbox.run.phase = seed, "resolution"
    enter_arena(BOOK, sandbox.world)
    return sandbox.read_cards()


@pytest.mark.parametrize("seed", range(4))
def test_a_player_who_takes_a_second_to_react_dodges_even_the_fastest_loop(seed):
    sandbox = in_arena(seed)
    serpent, dodged = sandbox.run.serpent, set()
    serpent.cycle = 50

    while serpent.cycle < 54:
        if loop.is_in_danger(sandbox.wait(1).run):
            dodged.add(serpent.move)
            sandbox.wait(SECOND).act("guide").wait(serpent.until - sandbox.run.clock)
    assert sandbox.panel.health == 100 and dodged == set(ATTACKS)


def test_each_cycle_of_the_loop_is_the_same_but_quicker_and_harder():
    sandbox = in_arena(1)
    run, cycles = sandbox.run, {}
    while run.serpent.cycle < 4:
        move, left, run.health = run.serpent.move, run.serpent.until - run.clock, 100
        sandbox.wait(left)
        if move:
            cycles.setdefault(run.serpent.cycle, []).append((move, left, 100 - run.health))

    for earlier, later in pairwise(list(zip(*each, strict=True)) for each in cycles.values()):
        assert later[0] == earlier[0]
        assert sum(later[1]) < sum(earlier[1]) and max(later[2]) > max(earlier[2])
    assert len({tuple(in_arena(seed).run.serpent.loop) for seed in range(6)}) > 3


def test_every_glyph_is_made_of_narrow_characters():
    atlas = SIMULATION.atlas_for(GAME.speaker("en"))
    assert all(
        cell_len(look.glyph) == len(look.glyph) <= 2
        for look in (atlas.tiles | atlas.sprites).values()
    )


def test_the_loop_cannot_be_named_before_it_has_repeated():
    sandbox = in_arena(1)
    serpent, pages = sandbox.run.serpent, []
    while len(pages) < 2:
        sandbox.run.health = 100
        sandbox.wait(serpent.until - sandbox.run.clock).act("observe")
        if serpent.move == "swallow":
            pages.append(sandbox.panel.page)
    assert pages == ["field", "riddle"]
