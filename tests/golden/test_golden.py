"""Logs that earlier code wrote, which today's must replay to the same end."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from domain.registry import installed_games
from server.cli import main

FOLDER = Path(__file__).parent
LOGS = [FOLDER / f"{game}.jsonl" for game in installed_games()]
EARLIER_LOGS = sorted((FOLDER / "earlier").glob("*.jsonl"))


def holds(new, old):
    """Whether everything in the old view is still there. A view may gain fields."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def replay(log, *flags):
    answer = CliRunner().invoke(main, ["replay", str(log), "--json", *flags])
    assert answer.exit_code == 0, answer.output
    return json.loads(answer.stdout)


@pytest.mark.parametrize("log", LOGS + EARLIER_LOGS, ids=lambda log: str(log.relative_to(FOLDER)))
def test_the_golden_log_replays_to_its_recorded_end(log):
    assert log.exists(), "record it with: python -m tests.golden.record"

    update = replay(log, "--seat", "0")
    last_row = json.loads(log.read_bytes().splitlines()[-1])
    assert (update["version"], update["result"]) == (
        last_row["version"],
        last_row["event"].get("result"),
    )
    assert holds(update["view"], json.loads(log.with_suffix(".view.json").read_bytes()))


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
def test_todays_rules_decide_the_golden_log_alike(log):
    """After a deliberate change of rules, move the log to `earlier` and record a new one."""
    found = replay(log, "--redecide")
    assert found["events"] == len(log.read_bytes().splitlines()) - 1
