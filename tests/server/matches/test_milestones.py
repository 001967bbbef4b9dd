"""Jumps into a long stream read little, and give what a fold from the start gives."""

import pytest

from domain.registry import installed_games
from server.matches.history import MILESTONE_EVERY, PAGE, RECENT, History, history_up_to
from server.place import Place, opened_store
from tests.server.cli.conftest import command
from tests.support.logs import log_text, long_rows

__all__ = ["command"]

GAME = installed_games()["minesweeper"]
EVENTS = 2300

# The ends of the actions that pass 1,000 and 2,000.
MILESTONES = [(1004,), (2005,)]
KEPT = "SELECT version FROM snapshots WHERE milestone = 1 AND code <> 'other' ORDER BY version"


@pytest.fixture
async def match(command, tmp_path):
    (tmp_path / "long.jsonl").write_text(log_text("minesweeper", long_rows(EVENTS)))
    return (await command("import", tmp_path / "long.jsonl")).stdout.strip()


async def jump(folder, match, version):
    """The history, and how many rows it took."""
    async with opened_store(Place(folder)) as store:
        read, rows = [], store.streams.rows

        async def counted(*arguments):
            read.extend(found := await rows(*arguments))
            return found

        store.streams.rows = counted
        stream = await store.streams.find(match)
        return await history_up_to(store, stream, GAME, version), len(read)


async def test_a_jump_equals_reading_one_row_at_a_time(match, host):
    slow = History(None, GAME)
    slow.stream = (await jump(host.data, match, 1))[0].stream

    for version in (1, PAGE, 1000, 1003, 1004, 1005, 2004, EVENTS):
        for row in long_rows(EVENTS)[slow.version : version]:
            slow.read(row)

        quick, rows = await jump(host.data, match, version)
        assert (quick.match, quick.entries, quick.at_rest) == (
            slow.match,
            slow.entries,
            slow.at_rest,
        )
        assert rows <= MILESTONE_EVERY + RECENT + 7


async def test_snapshots_of_other_code_are_slow_only_once(match, host):
    assert host.sql(KEPT) == MILESTONES
    host.sql("UPDATE snapshots SET code = 'other', state = '{}'")

    assert (await jump(host.data, match, 1500))[1] == 1500
    assert (await jump(host.data, match, 2100))[1] == 2100 - 1004 + RECENT
    assert (await jump(host.data, match, 2100))[1] == 2100 - 2005 + RECENT
    assert host.sql(KEPT) == MILESTONES


async def test_rebuild_remakes_milestones_and_an_imports_listing(match, host, command):
    kept = {table: host.sql(f"SELECT * FROM {table}") for table in ("snapshots", "listings")}
    host.sql("UPDATE snapshots SET version = version + 1, state = '{}'")
    host.sql("DELETE FROM listings")

    assert (await command("rebuild")).exit_code == 0
    assert (
        host.sql("SELECT * FROM snapshots WHERE milestone = 1 ORDER BY version")
        == kept["snapshots"]
    )
    assert host.sql("SELECT * FROM listings") == kept["listings"]
    assert host.sql("SELECT wake_at FROM streams") == [(None,)]
