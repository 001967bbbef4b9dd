"""The docs' example runs, and their links and lists are true."""

import os
import re
import subprocess
import sys

from server.cli import main
from server.cli.operating.serve import serve
from server.net.ops import OPS
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
NAMED_BLOCK = re.compile(r"^`(nim/[\w.]+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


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


def test_links_lead_to_files():
    for path in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text(encoding="utf-8")):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"


def test_every_op_command_and_flag_is_documented():
    protocol = "".join(page(path.name) for path in PAGES if path.name.startswith("protocol"))
    assert [op for op in OPS if f"| `{op}` |" not in protocol] == []

    flags = [option.opts[0] for option in serve.params]
    assert [name for name in [*main.commands, *flags] if f"`{name}" not in page("server.md")] == []
