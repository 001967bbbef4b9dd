"""Every message exists in both languages."""

import re
from importlib import import_module

import pytest

from domain.catalogue import describe
from domain.messages import LANGUAGES, variables_by_key
from tests.support.catalogues import keys_used_in, source_files


def test_both_catalogues_have_the_same_messages_and_values(game):
    assert variables_by_key(game.package, "en") == variables_by_key(game.package, "ru")


def test_every_key_in_the_code_has_a_message(game):
    say = game.speaker("en")
    shared_rules = import_module(game.state_type.__module__).__package__
    paths = {*source_files(game.package), *source_files(shared_rules)}

    used = keys_used_in(paths) | {"action-examples"}
    assert {key for key in used if not say.knows(key)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menu_entry_and_rules_are_written(game, language):
    info = describe(game, language, list(game.levels))
    rules = game.rules(language)

    assert len(info.blurb) <= 52
    assert rules.startswith(f"# {info.title}\n")
    assert bool(re.search("[а-я]", rules)) == (language == "ru")


@pytest.mark.parametrize("language", LANGUAGES)
def test_rules_keep_to_the_markdown_that_both_clients_draw(game, language):
    """Headings, one-line paragraphs, flat bullets, bold and code."""
    for block in game.rules(language).strip().split("\n\n"):
        lines = block.split("\n")
        assert len(lines) == 1 or all(line.startswith("- ") for line in lines)
        assert not re.match(r"###|\||>|```|\d+\. ", block)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_short_cut_past_fluent_says_what_fluent_would(game, language):
    say = game.speaker(language)
    variables = {**variables_by_key("domain", language), **variables_by_key(game.package, language)}
    for key in filter(say._templates.get, variables):
        values = {name: f"{{{name}}} $1" for name in variables[key]}
        assert say(key, **values) == say._format_afresh(key, **values)
