import subprocess
import sys

import pytest

from clients.terminal.profile import Profile, UnreadableProfile, system_language
from clients.terminal.wording import terminal_speaker
from domain.messages import LANGUAGES, variables_by_key
from tests.support.servers import ROOT


def bunker(*arguments):
    command = [sys.executable, "-m", "clients.terminal", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_rules_are_printed_in_either_language():
    assert bunker("rules", "Durak", "--lang", "RU").stdout.startswith("# Дурак\n")


def test_an_unknown_game_lists_the_known_ones():
    answer = bunker("rules", "quidditch", "--lang", "en")
    assert answer.returncode == 1
    assert "no game “quidditch”" in answer.stderr and "chess" in answer.stderr


@pytest.mark.parametrize(
    ("setting", "language"), [("ru_RU.UTF-8", "ru"), ("de_DE", "en"), ("C", "en")]
)
def test_the_first_language_is_the_systems(monkeypatch, setting, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", setting)
    assert system_language() == language


def test_two_clients_keep_each_others_tokens_in_a_private_file(tmp_path):
    path = tmp_path / "new" / "client.json"
    first, second = Profile(path), Profile(path)
    first.keep_token("one", "a")
    second.keep_token("two", "b")

    assert (second.token("one"), first.token("two")) == ("a", "b")
    assert path.stat().st_mode & 0o077 == 0


def test_a_damaged_profile_is_named_and_not_overwritten(tmp_path):
    path = tmp_path / "client.json"
    path.write_text('{"tokens": {"one": "a"')

    with pytest.raises(UnreadableProfile, match=r"client\.json"):
        Profile(path).keep_token("two", "b")
    assert path.read_text() == '{"tokens": {"one": "a"'


def test_a_replaced_token_is_not_lost(tmp_path):
    path = tmp_path / "client.json"
    for token in ("first", "second"):
        Profile(path).keep_token("one", token)
    assert Profile(path).token("one") == "second" and '"first"' in path.read_text()


def test_a_file_that_is_no_log_is_named(tmp_path):
    (tmp_path / "notes.txt").write_text("milk, eggs")
    answer = bunker("replay", str(tmp_path / "notes.txt"))
    assert answer.returncode == 1
    assert "notes.txt" in answer.stderr and "Traceback" not in answer.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_key_hints_fits_80_columns(language):
    say, keys = terminal_speaker(language), variables_by_key("clients.terminal", language)
    hints = [say(key) for key, values in keys.items() if key.startswith("keys-") and not values]
    assert hints and [hint for hint in hints if len(hint) > 78] == []
