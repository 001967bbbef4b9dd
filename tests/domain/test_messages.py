"""The catalogues of the core, the server and the clients."""

import re

import pytest

from clients.terminal.wording import terminal_speaker
from domain.messages import speaker, variables_by_key
from server.wording import CATALOGUES
from tests.support.catalogues import keys_used_in, source_files
from tests.support.servers import ROOT


@pytest.mark.parametrize("package", [*CATALOGUES, "clients.text", "clients.terminal"])
def test_both_languages_have_the_same_messages_and_values(package):
    assert variables_by_key(package, "en") == variables_by_key(package, "ru")


def test_every_key_that_the_core_and_the_server_use_has_a_message():
    # The conformance suite checks these against each game's own catalogue.
    paths = [path for path in source_files("domain") if not {"games", "track"} & set(path.parts)]
    from_each_game = {"title", "blurb", "side-0", "side-1", "action-examples"}
    used = keys_used_in(paths + source_files("server")) - from_each_game

    say = speaker("en", *CATALOGUES)
    assert {key for key in used if not say.knows(key)} == set()


def test_every_key_that_a_client_uses_has_a_message():
    say = terminal_speaker("en")
    assert {key for key in keys_used_in(source_files("clients")) if not say.knows(key)} == set()

    used = set()
    for script in (ROOT / "clients" / "web").rglob("*.js"):
        used.update(re.findall(r'say\("([\w-]+)"', script.read_text(encoding="utf-8")))
    assert used <= set(variables_by_key("clients.text", "en"))


@pytest.mark.parametrize(
    ("count", "words"), [(1, "1 место"), (3, "3 места"), (5, "5 мест"), (21, "21 место")]
)
def test_russian_plurals(count, words):
    assert speaker("ru", "domain")("seat-count-exact", most=count).endswith(f"{words}.")
