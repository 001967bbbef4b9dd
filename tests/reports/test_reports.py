"""Every report in this folder is of a fault that has been mended. Drop one in to keep it so."""

from pathlib import Path

import pytest

from domain.registry import installed_games
from server.replay.opening import open_file
from server.replay.reproducing import outcome_of

REPORTS = sorted(Path(__file__).parent.glob("*.jsonl"))


@pytest.mark.parametrize("path", REPORTS, ids=lambda path: path.stem)
async def test_the_reported_fault_does_not_come_back(path):
    opened = open_file(path, installed_games())
    assert opened.report is not None, "this is a log, not a report"
    assert [log.damage for log in opened.logs if log.damage] == []

    outcome = await outcome_of(opened)
    if not outcome.is_mended:
        raise outcome.error
