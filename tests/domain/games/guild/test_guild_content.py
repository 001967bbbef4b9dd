"""Content files, runs that outlive them, and the balance that they give."""

import pytest
from msgspec.structs import replace

from domain.content import ContentError
from domain.games.guild import GAME, nodes, with_content
from domain.games.guild.bot.outfit import Taste
from domain.games.guild.run import Halt, Troop
from domain.games.guild.study import playing
from domain.messages import LANGUAGES
from domain.studies import Brief
from tests.domain.games.guild.hall import BOOK, Hall, edited


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("guild/relics.toml", "health = 190", "health = 0", "relics[0].stats.health"),
        ("guild/relics.toml", '"hold" }', '"dither" }', "presets[1].tactics.stance"),
        ("guild/relics.toml", 'id = "kite"', 'id = "dive"', "dive: this `id` is taken"),
        ("guild/foes.toml", 'summons = "capling"', 'summons = "imp"', "`ability.summons`"),
        ("guild/encounters.toml", "{ goblin", "{ gremlin", "`foes` names the unknown 'gremlin'"),
        ("guild/encounters.toml", '"g2"', '"a2"', "'a2' is not a square from g1 to j6"),
        ("guild/encounters.toml", '"g2"', '"g4"', "`foes` uses a square twice"),
        ("guild/gear.toml", "price", "prize", "unknown field `prize`"),
        ("guild/tales.toml", 'item = "glaze"', 'item = "oak"', "widow: `item`"),
        ("guild/tales.toml", "luck = 60\n", "", "barrow: `luck` and `mishap`"),
        ("guild.toml", '["boss"]', '["dragon"]', "`act.floors` names the unknown 'dragon'"),
        ("guild.toml", '["boss"]', '["battle"]', "the battle of floor 10 lacks an encounter"),
        ("guild.toml", '"widow"', '"widower"', "lacks the tale 'widower'"),
        ("guild.toml", "[88, 12, 0]", "[0, 0, 0]", "`spoils.battle.ranks`"),
        ("guild.toml", "crack = 8", "crack = 40", "`vessels.crack`"),
    ],
)
def test_bad_content_is_refused_by_file_and_field(file, old, new, cause):
    with pytest.raises(ContentError) as refused:
        with_content(edited(file, old, new))
    assert refused.value.file == file and cause in refused.value.cause


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_node_and_step_has_its_words(language):
    keys = [f"{kind}-{name}" for name in nodes.NODES for kind in ("node", "about")]
    keys += [f"{kind}-{name}" for name in nodes.STEPS for kind in ("tab", "prompt")]
    assert [key for key in keys if not GAME.speaker(language).knows(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_foes_that_meet_have_different_signs(language):
    for encounter in BOOK.encounters.values():
        kinds = [BOOK.foes[name] for name in encounter.foes]
        assert len({(kind.name.said(language)[0], kind.large) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize(
    "halt",
    [
        Halt("prepare", "lost-cave", foes=(Troop("gremlin", 9, 50),), strength=100),
        Halt("tale", "lost-tale"),
        Halt("lost-step"),
    ],
)
def test_a_run_that_names_what_is_gone_can_be_shown_and_finished(halt):
    hall = Hall().at("kiln").having(["bard2", "archer1", None, None], ["monk1"], halt=halt)
    first = replace(hall.run.vessels[0], preset="sing", items=("lute",))
    stops = tuple(replace(stop, node="lost-node") for stop in hall.run.stops)
    hall.having(vessels=(first, *hall.run.vessels[1:]), banners=("moon",), stops=stops)

    assert hall.play_until(lambda hall: not hall.scene(0, "ru")).result


def test_a_sensible_player_wins_about_half_of_medium_runs_and_a_random_one_hardly_any():
    def wins(player, runs):
        return sum(playing.play(BOOK, str(seed), player, "medium").is_won for seed in range(runs))

    assert 0.4 <= wins(playing.sensible(BOOK, Taste()), 50) / 50 <= 0.7
    assert wins(playing.at_random, 8) / 8 < 0.15


def test_the_study_has_a_line_for_every_difficulty_and_relic():
    by_difficulty, by_relic, *by_battle = GAME.study.run(Brief("test", runs=1)).tables.values()
    assert {row["difficulty"] for row in by_difficulty} == {"easy", "medium", "hard"}
    assert [row["relic"] for row in by_relic] == list(BOOK.relics)
    assert len(by_battle) == 3 and all(by_battle)


def test_there_is_enough_of_everything():
    bosses = [each for each in BOOK.encounters.values() if each.node == "boss"]
    assert len(BOOK.relics) == 7 and {"assassin", "defender"} <= set(BOOK.relics)
    assert all(len(relic.presets) in (2, 3) for relic in BOOK.relics.values())
    assert len(BOOK.foes) >= 6 and len(BOOK.encounters) >= 12 and len(bosses) >= 2
    assert len(BOOK.items) >= 8 and len(BOOK.banners) >= 4 and len(BOOK.tales) >= 8
