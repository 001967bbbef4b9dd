import asyncio
import json
from importlib import import_module

from structlog.testing import capture_logs

from tests.support.servers import LocalHost
from tests.support.wire import seat_two


async def assert_filters_work(server, command, tmp_path, *place):
    anna, boris = await server.guest("Анна"), await server.guest("Boris")
    done = await seat_two(anna, boris)
    await anna.act(done, "resign")
    await server.wait(24 * 3600)
    waiting = await boris.create("chess", ["me", "open"])

    (tmp_path / "old.pgn").write_text('[White "АННА"]\n[Result "1-0"]\n\n1. e4 1-0\n', "utf-8")
    imported = (await command("import", tmp_path / "old.pgn", *place)).stdout.strip()

    for flags, expected in [
        ([], [imported, waiting, done]),
        (["--game", " Chess"], [imported, waiting]),
        (["--status", "Finished"], [imported, done]),
        (["--player", "анна "], [imported, done]),
        (["--player", boris.player], [waiting, done]),
        (["--player", "Nobody' OR 1=1 --"], []),
        (["--origin", "played", "--date", "2027-01-15"], [done]),
        (["--origin", "played", "--since", "2027-01-16"], [waiting]),
        (["--origin", "played", "--until", "2027-01-14"], []),
        (["--limit", 1], [imported]),
    ]:
        listed = (await command("streams", "--json", *flags, *place)).stdout.splitlines()
        assert [json.loads(line)["match"] for line in listed] == expected, flags

    row = (await command("streams", *place)).stdout.splitlines()[-1]
    assert (
        " ".join(row.split()) == f"{done} tictactoe finished played 2027-01-15 08:00 6 Анна, Boris"
    )
    assert "Sound matches: 3" in (await command("verify", *place)).stdout


async def test_streams_are_filtered(server, command, tmp_path):
    await assert_filters_work(server, command, tmp_path)


async def test_streams_are_filtered_on_postgresql(database, command, tmp_path):
    server = await LocalHost(tmp_path, database).start()
    try:
        await assert_filters_work(server, command, tmp_path, "--database", database)
    finally:
        await server.stop()


async def test_tail_follows_a_match_to_its_end(server, command, monkeypatch):
    first, second = await server.guest("First"), await server.guest("Second")
    match = await first.create("tictactoe", ["me", "open"])

    loop, has_begun = asyncio.get_running_loop(), asyncio.Event()
    tail = import_module("server.cli.tail")
    monkeypatch.setattr(
        tail, "warn_of_secrets", lambda *_: loop.call_soon_threadsafe(has_begun.set)
    )
    following = asyncio.create_task(command("tail", match, "--last", 1, "--json"))
    await has_begun.wait()

    # The command has taken over standard output, where the server would log.
    with capture_logs():
        await second.ok("join", match=match)
        await first.act(match, "b2")
        await second.act(match, "resign")

    steps = [json.loads(line) for line in (await following).stdout.splitlines()]
    assert [step["version"] for step in steps] == [2, 3, 4, 5, 6, 7]
    assert [step["text"] for step in steps if "text" in step] == ["First: b2", "Second resigns."]
