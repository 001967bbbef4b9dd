"""The docs' example runs, and their links and lists are true."""

import os
import re
import subprocess
import sys
from dataclasses import fields

import pytest
from click.testing import CliRunner

from domain.game import Game
from server.cli import main
from server.cli.operating.serve import serve
from server.net.ops import OPS
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
NAMED_BLOCK = re.compile(r"^`(nim/[\w.]+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
TRANSCRIPT = re.compile(r"^\$ bunker-server ([^\n]+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_worked_example_passes_the_conformance_suite(tmp_path):
    (tmp_path / "nim").mkdir()
    for name, text in NAMED_BLOCK.findall(page("adding-a-game.md")):
        (tmp_path / name).write_text(text, encoding="utf-8")

    command = [sys.executable, "-m", "pytest", "tests/domain/conformance", "--game", "nim", "-q"]
    command += ["-p", "no:cacheprovider"]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False)
    assert run.returncode == 0, run.stdout.decode()


def anchors_in(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", sorted(PAGES), ids=lambda path: path.name)
def test_links_lead_to_files_and_headings(path):
    for file, anchor in LINK.findall(path.read_text(encoding="utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        assert not anchor or anchor in anchors_in(target), f"{file}#{anchor}"


def test_every_field_of_the_game_contract_is_documented():
    text = page("adding-a-game.md")
    names = [field.name for field in fields(Game)]
    assert [name for name in names if f"`{name}`" not in text and f" {name}=" not in text] == []


def test_the_commands_for_debugging_print_what_is_shown(monkeypatch):
    monkeypatch.chdir(ROOT / "tests" / "reports")
    transcripts = TRANSCRIPT.findall(page("debugging.md"))
    assert transcripts

    for command, shown in transcripts:
        printed = CliRunner().invoke(main, command.split()).output.splitlines()
        assert [line for line in shown.splitlines() if line not in [*printed, "…"]] == []


def test_every_op_command_and_flag_is_documented():
    protocol = "".join(page(path.name) for path in PAGES if path.name.startswith("protocol"))
    assert [op for op in OPS if f"| `{op}` |" not in protocol] == []

    flags = [option.opts[0] for option in serve.params]
    assert [name for name in [*main.commands, *flags] if f"`{name}" not in page("server.md")] == []
