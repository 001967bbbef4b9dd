"""The golden logs, and long streams, for tests that need a past to look into."""

from functools import cache

from domain.registry import installed_games
from server.exchange.logfile import FORMAT, FORMAT_VERSION, Header, header_line, row_line
from server.matches.rows import Cause, rows_after
from server.replay.opening import open_file
from tests.support.rules import Table
from tests.support.servers import ROOT

GOLDEN = ROOT / "tests" / "golden"


@cache
def golden(game):
    return open_file(GOLDEN / f"{game}.jsonl", installed_games()).logs[0]


def log_text(game, rows, match="written"):
    header = Header(FORMAT, FORMAT_VERSION, match, game, "dev", len(rows), {}, [])
    return header_line(header) + "".join(map(row_line, rows))


@cache
def long_rows(count):
    """Minesweeper in which a flag comes and goes.

    Its actions hold seven events each, so that some straddle every kind of boundary.
    """
    table = Table(installed_games()["minesweeper"])
    rows = rows_after(None, [entry.event for entry in table.entries], Cause(None, "create"), 0)
    while len(rows) < count:
        events = [event for _ in range(7) for event in table.act(0, "flag 1 1")]
        rows += rows_after(rows[-1], events, Cause("player-0", "flag 1 1"), table.now)
    return rows
