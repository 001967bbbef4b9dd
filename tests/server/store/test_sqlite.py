import asyncio
import sqlite3
from contextlib import closing

import pytest

from server.errors import StoreError
from server.store import Store, schema
from server.store.shapes import Append, Row, Stream
from server.store.sqlite import Sqlite


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


async def test_it_syncs_fully_and_commits_waiting_writes_together(tmp_path):
    store = Store(Sqlite.open(tmp_path / "db"))
    writing = store.database._writing
    assert writing.execute("PRAGMA synchronous").fetchall() == [(2,)]
    assert writing.execute("PRAGMA journal_mode").fetchall() == [("wal",)]

    statements = []
    writing.set_trace_callback(statements.append)
    first_row = Row(1, 0, None, None, None, None, "{}", "")
    streams = [Stream(f"s{number}", "game", "played") for number in range(40)]
    await asyncio.gather(
        *(store.streams.append(Append(each.id, [first_row], each)) for each in streams)
    )

    assert statements.count("COMMIT") == 1
    assert len(await store.streams.page("", 100)) == 40
    await store.close()


async def test_a_later_migration_runs_once_and_keeps_the_data(tmp_path, monkeypatch):
    store = Store(Sqlite.open(tmp_path / "db"))
    await store.settings.set("kept", "yes")
    await store.close()

    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (x);"))
    for _ in range(2):
        store = Store(Sqlite.open(tmp_path / "db"))
        assert await store.settings.get("kept") == "yes"
        await store.close()


async def test_a_newer_schema_is_refused_by_name(tmp_path):
    await Store(Sqlite.open(tmp_path / "db")).close()
    run_sql(tmp_path / "db", "PRAGMA user_version = 99")

    with pytest.raises(StoreError, match="schema version 99"):
        Sqlite.open(tmp_path / "db")


async def test_other_files_are_refused_and_left_alone(tmp_path):
    run_sql(tmp_path / "foreign", "CREATE TABLE recipes (name)")
    (tmp_path / "text").write_text("not a database at all, " * 20)

    for name, cause in [("foreign", "not a Bunker database"), ("text", "not a database")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StoreError, match=cause):
            Sqlite.open(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
