"""Every stream verifies, and heads, listings and ratings are what `rebuild` makes of them."""

import sqlite3
from contextlib import closing

from click.testing import CliRunner

from server.cli.upkeep import rebuild
from server.store.sqlite import DATABASE_FILE

CACHES = ("listings", "members", "ratings", "standings")


def check_caches(ledger, disk):
    folder = disk.path.parent / "rebuilt"
    disk.copy_to(folder)

    with closing(sqlite3.connect(folder / DATABASE_FILE, isolation_level=None)) as copy:
        copy.execute("UPDATE streams SET updated = 0, turn = 0, wake_at = NULL")
        for table in CACHES:
            copy.execute(f"DELETE FROM {table}")

        # It checks every checksum on its way, as `verify` does.
        outcome = CliRunner().invoke(rebuild, ["--data", folder], catch_exceptions=False)
        ledger.require(outcome.exit_code == 0, "a stream does not verify", outcome.output)

        for table in ("streams", *CACHES):
            query = f"SELECT * FROM {table}"
            differing = set(disk.sql(query)) ^ set(copy.execute(query))
            ledger.require(not differing, f"{table} differ from a rebuild", *differing)

    ledger.counts["ratings"] += len(disk.sql("SELECT * FROM ratings"))
