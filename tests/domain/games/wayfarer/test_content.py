"""An operator's own files."""

import re
from pathlib import Path

import pytest

from domain.content import ContentError
from domain.games.wayfarer.quests.loader import load_script
from domain.games.wayfarer.world import World
from server.content import games_with_content
from server.errors import OperatorError
from tests.domain.games.wayfarer.cockpit import CONTENT, NUMBERS, Captain, captain

DOCS = Path(__file__).parents[4] / "docs" / "wayfarer.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
FILE = "wayfarer/quests/cat.toml"

SPARE_NODE = '\n[nodes.attic]\nen = "a"\nru = "а"\nending = { en = "a", ru = "а" }\n'


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def save_as(folder, name, data):
    path = folder / "wayfarer" / "quests" / name
    path.parent.mkdir(parents=True)
    path.write_bytes(data)


def test_the_docs_example_plays_when_saved_with_a_byte_order_mark_and_crlf(tmp_path):
    save_as(tmp_path, "Ship Cat.TOML", EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"))
    game = games_with_content(tmp_path)["wayfarer"]

    pilot = Captain(captain().state, game=game).play("quest ship-cat", "1")
    pilot.fly(pilot.state.tales["ship-cat"].at).play("quest the stowaway", "1")
    assert pilot.state.tales["ship-cat"].is_over
    assert pilot.state.credits == 1000 - 20 + 300


def test_a_bad_quest_stops_the_server_by_path_and_node(tmp_path):
    save_as(tmp_path, "cat.toml", (EXAMPLE + SPARE_NODE).encode())
    with pytest.raises(OperatorError, match=r"quests.cat\.toml: node `attic`: unreachable"):
        games_with_content(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('ending = { en = "Ship’s cat", ru = "Судовой кот" }', "", "node `stays`: a dead end"),
        ('to = "stays"', 'to = "start"', "node `stays`: unreachable"),
        ('if = "trust >= 1"', 'if = "trust >= 2"', "node `home`: unreachable"),
        ('to = "stays"', 'to = "stays", if = "credits > 5"', "node `farm`: a dead end"),
        ('to = "stays"', 'to = "stays", do = "ore -1"', "node `farm`: a dead end"),
        ('to = "stays"', 'to = "stays", chance = 50', "node `farm`: a dead end"),
        ('to = "stays"', 'to = "styas"', "node `farm`: `to` names 'styas'"),
        ('ru = "Кот остаётся."', "", "node `stays`: .*missing required field `ru`"),
        ('en = "The cat stays."', 'en = " "', "node `stays`: .*`en`"),
        ('ru = "Покормить", ', "", "node `start`: .*`ru`.*choices"),
        ("trust +1", "turst +1", "node `start`: `do` names 'turst'"),
        ("trust +1", "trust up", "node `start`: cannot read 'trust up'"),
        ("trust +1", "days -1", "node `start`: `days`"),
        ('at = "farming"', 'at = "farm"', "node `farm`: `at` names 'farm'"),
        ('at = "farming"', 'att = "farming"', "node `farm`: .*unknown field `att`"),
        ("[nodes.start]", "[nodes.begin]", "there is no node `start`"),
        ('["trust"]', '["trust", "fuel"]', "'fuel' already means"),
        ("[nodes.home]", "[nodes.home", "line"),
    ],
)
def test_a_faulty_quest_is_refused_by_file_and_node(old, new, cause):
    with pytest.raises(ContentError, match=f"^{FILE}: .*{cause}"):
        load_script({FILE: changed(EXAMPLE, old, new)}, FILE, NUMBERS, is_quest=True)


def test_letter_case_and_spacing_in_a_quest_do_not_matter():
    loose = changed(EXAMPLE, "credits -20, trust +1", " Credits-20 ,TRUST\u00a0+ 1, ")
    loose = changed(loose, 'to = "stays"', 'to = "Stays "')
    scripts = [load_script({FILE: text}, FILE, NUMBERS, is_quest=True) for text in (EXAMPLE, loose)]
    assert scripts[0] == scripts[1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("price = 40", "price = 0", r"goods\[0\].price"),
        ("spread_percent = 3", "spread_percent = 0", "market.spread_percent"),
        ("trade_in_percent = 70", "trade_in_percent = 100", "yard.trade_in_percent"),
        ("tank = 28", "tank = 5", r"hulls\[0\].tank"),
        ('makes = ["grain"', 'makes = ["corn"', "economies.farming.*'corn'"),
        ('id = "ice"', 'id = "grain"', "`goods`.*'grain'"),
    ],
)
def test_bad_numbers_are_refused_by_file_and_field(old, new, cause):
    with pytest.raises(ContentError, match=f"^wayfarer.toml: .*{cause}"):
        World({"wayfarer.toml": changed(CONTENT["wayfarer.toml"], old, new)})


def test_there_is_enough_of_everything():
    assert len(NUMBERS.hulls) >= 5 and len(NUMBERS.goods) >= 10 and len(NUMBERS.factions) == 3
