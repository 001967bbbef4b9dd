"""Content that is not sound is refused, by file and by what is wrong."""

import json

import pytest
from rich.cells import cell_len

from domain.content import ContentError
from domain.games.meadows import GAME, with_content
from domain.games.meadows.lore.reading import Lore
from domain.messages import LANGUAGES
from server.content import games_with_content
from tests.domain.games.meadows import palette
from tests.domain.games.meadows.arena import content_with, repainted

NUMBERS, LOOKS = "meadows.toml", "meadows/looks.toml"
FLOWERS, PLACES = "meadows/story/1-flowers.toml", "meadows/story/places.toml"
PONDS, VILLAGE = "meadows/maps/ponds.tmj", "meadows/maps/village.tmj"
FOUNDRY = "meadows/maps/foundry.tmj"


def refusal(content):
    with pytest.raises(ContentError) as refused:
        with_content(content)
    return str(refused.value)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (NUMBERS, "hearts = 5", "hearts = 0", "hero.hearts"),
        (NUMBERS, "{ sand = 4 }", "{ snad = 4 }", 'foes.crust: there is no item "snad"'),
        (NUMBERS, "house/bed", "house/sofa", 'beginning: there is no "house/sofa"'),
        (NUMBERS, '"asked", ', '"asked", "unasked", ', 'nothing sets "unasked"'),
        (LOOKS, "[effects.swing]", "[effects.swish]", "effects.swing is missing"),
        (LOOKS, "letter = '~'", "letter = '.'", "tiles.water: its letter is taken by ash"),
        (FLOWERS, "then = 'knees'", "then = 'knee'", 'irwin: request: there is no node "knee"'),
        (FLOWERS, "then = 'fire'", "then = 'book'", "talks.irwin: fire: nothing leads to it"),
        (FLOWERS, "do = 'play leaving'", "", "cutscenes.leaving: nothing leads to it"),
        (FLOWERS, "to = 'onlooker'", "to = 'audience'", "played in meadows: step 1: there is no"),
        (FLOWERS, "'set green-1'", "'give tea'", 'step 4: "give" is none of set, clear'),
        (FLOWERS, "at = 'bellflower'", "at = 'rose'", 'picking: at: there is no thing "rose"'),
        (PLACES, "talks.hat.found", "talks.irwin.found", "talks.irwin is in meadows/story/1-"),
        (PONDS, '"sluice-sign"\n', '"no-sign"\n', '"sluice-sign": talk: there is no talk'),
        (PONDS, "meadows\\/to-ponds", "meadows", 'object "to-meadows": to: there is no'),
        (PONDS, '"name":"once"', '"name":"ones"', "unknown field `ones`"),
        (PONDS, '"name":"clot-2"', '"name":"Clot-1"', "another object has that name"),
        (
            VILLAGE,
            '"value":"key"',
            '"value":"clapper"',
            'object "hatch": its conditions never hold',
        ),
    ],
)
def test_a_fault_is_named(file, old, new, cause):
    message = refusal(content_with((file, old, new)))
    assert message.startswith(f"{file}: ") and cause in message


@pytest.mark.parametrize(
    ("area", "cells", "cause"),
    [
        ("meadows", [(19, 1), (20, 1), (21, 1)], '"to-village": the way to it is blocked'),
        ("foundry", [(3, 9), (4, 9)], '"first-lever": the way to it is blocked'),
        (
            "meadows",
            [(8, 23), (7, 23), (9, 23), (8, 22), (8, 24)],
            '"irwin": the way to it is blocked',
        ),
    ],
)
def test_what_is_walled_off_is_refused(area, cells, cause):
    message = refusal(repainted(content_with(), area, "wall", *cells))
    assert message == f'meadows/maps/{area}.tmj: layer "things", object {cause}'


def test_a_lever_behind_its_own_gate_is_refused():
    content = content_with((FOUNDRY, '"set gate-one"', '"set pen-open"'))
    content[FOUNDRY] = content[FOUNDRY].replace("set gate-two", "set gate-one, set gate-two")
    assert refusal(content).endswith('"second-lever": the way to it is blocked')


def test_an_operators_map_takes_the_place_of_a_shipped_one(tmp_path):
    text = content_with((VILLAGE, '"Zvenets"', '"Belltown"'))[VILLAGE]
    (tmp_path / "meadows" / "maps").mkdir(parents=True)
    (tmp_path / "meadows" / "maps" / "Village.TMJ").write_text(text, encoding="utf-8-sig")

    simulation = games_with_content(tmp_path)["meadows"].world
    world = simulation.begin(1)
    world.area = "village"
    assert simulation.summary(simulation.panel(world), GAME.speaker("en")).startswith("Belltown")


def test_the_palette_for_tiled_is_drawn_from_todays_looks():
    looks = palette.shipped_looks()
    tileset = palette.tileset(looks)
    assert json.loads(palette.TILESET.read_text(encoding="utf-8")) == tileset
    assert palette.PICTURE.read_text(encoding="utf-8") == palette.picture(looks, tileset)


def test_every_look_is_one_cell_wide_and_has_something_to_draw():
    atlas = GAME.world.atlas_for(GAME.speaker("en"))
    assert {cell_len(look.glyph) for look in (atlas.tiles | atlas.sprites).values()} == {1}
    assert all(look.art for look in atlas.sprites.values())
    assert all(look.art or look.height for look in atlas.tiles.values() if look.solid)


@pytest.mark.parametrize("language", LANGUAGES)
def test_lines_answers_and_goals_fit_a_small_terminal(language):
    lore = Lore(content_with())
    nodes = [node for talk in lore.talks.values() for node in talk.values()]
    goals = [stage.goal for quest in lore.quests.values() for stage in quest.stages if stage.goal]

    assert max(len(node.said(language)) for node in nodes) <= 4 * 50
    assert max(len(each.said(language)) for node in nodes for each in node.choices) <= 46
    assert max(len(goal.said(language)) for goal in goals) <= 46
