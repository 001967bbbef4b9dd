import pytest

from tests.support.logs import log_text, long_rows
from tests.support.wire import seat_two


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE events SET at = at + 1 WHERE version = 3", "event 3: it does not match"),
        ("UPDATE events SET event = '{}' WHERE version = 5", "event 5: it does not match"),
        ("DELETE FROM events WHERE version = 2", "event 2: missing"),
        ("DELETE FROM events WHERE version > 3", "event 4: missing"),
        ("DELETE FROM events WHERE version = 5", "event 5: missing"),
        ("DELETE FROM events", "event 1: missing"),
        ("UPDATE events SET version = 9 WHERE version = 3", "event 3: missing or out of order"),
    ],
)
async def test_verify_names_the_first_bad_event(server, command, damage, finding):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second)
    await first.act(match, "b2")
    assert (await command("verify")).exit_code == 0

    server.sql(damage)
    answer = await command("verify")
    assert answer.exit_code == 1
    assert f"match {match}, {finding}" in answer.stderr


async def test_rebuild_makes_the_same_lists_from_the_events(server, command):
    first, second = await server.guest(), await server.guest()
    await seat_two(first, second)
    await first.act(await seat_two(first, second), "resign")
    await server.stop()

    caches = {table: server.sql(f"SELECT * FROM {table}") for table in ("listings", "members")}
    for table in caches:
        server.sql(f"DELETE FROM {table}")

    assert (await command("rebuild")).exit_code == 0
    assert {table: server.sql(f"SELECT * FROM {table}") for table in caches} == caches


async def test_reading_commands_make_no_database_by_mistake(command, tmp_path):
    answer = await command("verify", data=tmp_path / "typo")
    assert answer.exit_code == 1 and "no Bunker database" in answer.stderr
    assert not (tmp_path / "typo").exists()


async def test_verify_names_the_first_bad_event_of_a_file(command, tmp_path):
    header, *rows = log_text("minesweeper", long_rows(600)).splitlines(keepends=True)
    for lines, finding in [
        (rows, None),
        ([*rows[:550], rows[551], rows[550], *rows[552:]], "event 551: missing or out of order"),
        ([*rows[:20], *rows[21:-1], "{oops\n"], "event 21: missing"),
        ([*rows[:9], rows[9].replace("true", "false"), *rows[10:]], "event 10: it does not match"),
        (rows[:-7], f"event {len(rows) - 6}: the file is cut off"),
    ]:
        (tmp_path / "log.jsonl").write_text("".join([header, *lines]))
        answer = await command("verify", tmp_path / "log.jsonl")
        assert answer.exit_code == bool(finding)
        assert finding in answer.stderr if finding else f"{len(rows)}. Damaged" in answer.stdout
